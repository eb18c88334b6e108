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
Batch = Sequence[Target]

_ALONE_SECONDS = 0.5
"""Loading spaCy takes longer than this, so workers that are forked after it start with everything loaded."""
_WORKER_BYTES = 200_000
"""The least text that repays starting a worker."""
_MOST_IN_BATCH, _MOST_BATCH_BYTES = 128, 1_000_000
_BATCHES_FOR_A_WORKER = 6
"""A larger batch is quicker, but each worker needs several, so that all of them finish at about the same time."""


_work_of_this_worker: Callable[[Batch], Any]


def run(
    job: Job[T],
    workspace: Workspace,
    targets: Sequence[Target],
    jobs: int | None,
    progress: bool = True,
    read_ahead: bool = False,
) -> Iterable[T | Outcome]:
    """The answer for each target in order, or an `Outcome` that says why there is none. Job and answers must pickle.

    To `read_ahead` speeds up a job that applies the rules, but suits no caller that edits the files as it goes.
    """
    jobs = jobs or _cores()
    answers = _answers(job, workspace, _batches(targets, _MOST_IN_BATCH if read_ahead else 1, jobs), jobs)
    if not (progress and len(targets) > 1 and sys.stderr.isatty()):
        return answers
    from tqdm import tqdm

    tqdm.monitor_interval = 0  # Its watching thread would make forking unsafe.
    bar: Iterable[T | Outcome] = tqdm(answers, total=len(targets), unit=" files", delay=1, leave=False, miniters=1)
    return bar


def attempt(job: Job[T], workspace: Workspace, target: Target) -> T | Outcome:
    return _guarded(target, lambda: job(workspace, target, read(workspace, target)))


def _attempt_batch(job: Job[T], workspace: Workspace, batch: Batch) -> list[T | Outcome]:
    if len(batch) == 1:
        return [attempt(job, workspace, batch[0])]
    sources = [(target, _guarded(target, partial(read, workspace, target))) for target in batch]
    with workspace.reading_ahead([(target.path, source) for target, source in sources if isinstance(source, Source)]):
        return [
            _guarded(target, partial(job, workspace, target, source)) if isinstance(source, Source) else source
            for target, source in sources
        ]


def _guarded(target: Target, work: Callable[[], T]) -> T | Outcome:
    try:
        return work()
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


def _batches(targets: Sequence[Target], most: int, jobs: int) -> list[tuple[Batch, int]]:
    """Runs of targets, each with its size in bytes."""
    sizes = [target.size for target in targets]
    most_bytes = min(max(sum(sizes) // (jobs * _BATCHES_FOR_A_WORKER), _WORKER_BYTES), _MOST_BATCH_BYTES)
    batches: list[tuple[Batch, int]] = []
    for target, size in zip(targets, sizes, strict=True):
        if batches and len(batches[-1][0]) < most and batches[-1][1] + size <= most_bytes:
            earlier, earlier_size = batches.pop()
            batches.append(([*earlier, target], earlier_size + size))
        else:
            batches.append(([target], size))
    return batches


def _answers(job: Job[T], workspace: Workspace, batches: list[tuple[Batch, int]], jobs: int) -> Iterator[T | Outcome]:
    work = partial(_attempt_batch, job, workspace)
    bytes_left = sum(size for _, size in batches)
    deadline = time.monotonic() + _ALONE_SECONDS
    for index, (batch, size) in enumerate(batches):
        workers = min(jobs, len(batches) - index, bytes_left // _WORKER_BYTES)
        is_one_large_file = len(batch) == 1 and size > _WORKER_BYTES
        if workers > 1 and (time.monotonic() > deadline or is_one_large_file):
            left = [batch for batch, _ in batches[index:]]
            workspace.prepare_to_share(target.path for batch in left for target in batch)
            yield from _in_parallel(work, left, workers)
            return
        yield from work(batch)
        bytes_left -= size


def _in_parallel(work: Callable[[Batch], list[T]], batches: Sequence[Batch], workers: int) -> Iterator[T]:
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import get_context

    # Neither numpy nor onnxruntime has started a thread, but macOS's own libraries never survive a fork.
    context = get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, initializer=_start_worker, initargs=(work,))
    try:
        for answers in pool.map(_do_work, batches):
            yield from answers
    except BrokenProcessPool as error:
        raise Refusal("a worker process was killed, perhaps for lack of memory; try --jobs 1") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _do_work(batch: Batch) -> Any:
    return _work_of_this_worker(batch)


def _start_worker(work: Callable[[Batch], Any]) -> None:
    """A worker is handed the workspace once. It ends silently on Ctrl-C, and does not outlive a killed parent."""
    global _work_of_this_worker
    _work_of_this_worker = work
    from multiprocessing import parent_process
    from threading import Thread

    def follow_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    # A script's background job ignores Ctrl-C, and so must its workers.
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=follow_parent, daemon=True).start()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
