"""Does one job for each document, on several cores where that pays, and shows the progress."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from styleseam.formats.source import Source
from styleseam.output.console import Refusal
from styleseam.project.books import read
from styleseam.project.config import ConfigError
from styleseam.project.files import Outcome, Target, Unreadable
from styleseam.project.workspace import Workspace
from styleseam.voice.errors import BrokenModel

T = TypeVar("T")
Job = Callable[[Workspace, Target, Source], T]

_ALONE_SECONDS = 0.5
"""Loading spaCy takes longer than this, so workers that are forked after it start with everything loaded."""
_WORKER_BYTES = 200_000
"""The least text that repays starting a worker."""
_MOST_IN_BATCH = 8


_work_of_this_worker: Callable[[Target], Any]


def run(
    job: Job[T], workspace: Workspace, targets: Sequence[Target], jobs: int | None, progress: bool = True
) -> Iterable[T | Outcome]:
    """The answer for each target in order, or an `Outcome` that says why there is none. Job and answers must pickle."""
    answers = _answers(job, workspace, targets, jobs or _cores())
    if not (progress and len(targets) > 1 and sys.stderr.isatty()):
        return answers
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its watching thread would make forking unsafe.
    bar: Iterable[T | Outcome] = tqdm(answers, total=len(targets), unit=" files", delay=1, leave=False, miniters=1)
    return bar


def attempt(job: Job[T], workspace: Workspace, target: Target) -> T | Outcome:
    try:
        return job(workspace, target, read(workspace, target))
    except Unreadable as problem:
        return problem.outcome(target)
    except ConfigError as error:
        return Outcome(target.path, "error", str(error))
    except BrokenModel:
        raise
    except Exception as error:  # A fault of ours in one file must not cost the user the results of the others.
        if os.environ.get("STYLESEAM_TRACEBACK"):
            raise
        return Outcome(target.path, "error", f"internal error: {error!r}; STYLESEAM_TRACEBACK=1 shows where")


def _answers(job: Job[T], workspace: Workspace, targets: Sequence[Target], jobs: int) -> Iterator[T | Outcome]:
    work = partial(attempt, job, workspace)
    sizes = [target.size for target in targets]
    bytes_left = sum(sizes)
    deadline = time.monotonic() + _ALONE_SECONDS
    for index, target in enumerate(targets):
        workers = min(jobs, len(targets) - index, bytes_left // _WORKER_BYTES)
        if workers > 1 and (time.monotonic() > deadline or sizes[index] > _WORKER_BYTES):
            workspace.prepare_to_share(each.path for each in targets[index:])
            yield from _in_parallel(work, targets[index:], workers)
            return
        yield work(target)
        bytes_left -= sizes[index]


def _in_parallel(work: Callable[[Target], T], targets: Sequence[Target], workers: int) -> Iterator[T]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # Neither numpy nor onnxruntime has started a thread, but macOS's own libraries never survive a fork.
    context = get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_start_worker, initargs=(work,))
    try:
        yield from pool.map(_do_work, targets, chunksize=max(1, min(_MOST_IN_BATCH, len(targets) // (8 * workers))))
    except BrokenProcessPool as error:
        raise Refusal("a worker process was killed, perhaps for lack of memory; try --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _do_work(target: Target) -> Any:
    return _work_of_this_worker(target)


def _start_worker(work: Callable[[Target], Any]) -> None:
    """A worker is handed the workspace once. It ends silently on Ctrl-C, and does not outlive a killed parent."""
    global _work_of_this_worker
    _work_of_this_worker = work
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
