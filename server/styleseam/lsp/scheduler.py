"""Runs analyses one at a time, off the protocol's thread. A newer request supersedes an older one."""

import asyncio
import uuid
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.progress import Progress

from styleseam.engine import Engine
from styleseam.lsp.analysis import Analysis, Snapshot, analyse, warm_up
from styleseam.lsp.document import Document

_LONG_SECONDS = 0.5
_T = TypeVar("_T")


class Scheduler:
    def __init__(
        self, snapshot: Callable[[Document], Snapshot], finished: Callable[[Document, Analysis], None]
    ) -> None:
        self.progress: Progress | None = None
        """Where to report long work, if the client shows it."""
        self._snapshot, self._finished = snapshot, finished
        # The tokenizer and the core's caches are not made for two threads.
        self._engine = Engine()
        self._worker = ThreadPoolExecutor(1, "analysis")
        self._jobs: set[Future[Any]] = set()
        self._pending: dict[Document, asyncio.Task[None]] = {}
        self._reports: set[asyncio.Task[None]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def warm_up(self) -> None:
        self._submit(partial(warm_up, self._engine))

    def request(self, document: Document, delay: float = 0) -> None:
        self.cancel(document)
        self._pending[document] = asyncio.create_task(self._run(document, delay))

    def cancel(self, document: Document) -> None:
        """Work that has not begun is dropped. Work that has begun runs on, and its result is dropped."""
        if task := self._pending.pop(document, None):
            task.cancel()

    def owes(self, document: Document) -> bool:
        return document in self._pending

    async def refresh(self, document: Document) -> None:
        """Returns once the analysis is of the present text."""
        self.request(document)
        while self.owes(document):
            await asyncio.wait([self._pending[document]])

    def _submit(self, call: Callable[[], _T]) -> Future[_T]:
        job = self._worker.submit(call)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return job

    async def _run(self, document: Document, delay: float) -> None:
        await asyncio.sleep(delay)
        job = partial(analyse, self._engine, self._snapshot(document), document.analysis)
        work = asyncio.wrap_future(self._submit(job))
        if self.progress:
            report = asyncio.create_task(_report(self.progress, work))
            self._reports.add(report)
            report.add_done_callback(self._reports.discard)
        analysis = await work
        del self._pending[document]
        self._finished(document, analysis)


async def _report(progress: Progress, work: asyncio.Future[Analysis]) -> None:
    await asyncio.wait([work], timeout=_LONG_SECONDS)
    if work.done():
        return
    token = str(uuid.uuid4())
    try:
        await progress.create_async(token)
    except JsonRpcException:
        return
    progress.begin(token, types.WorkDoneProgressBegin(title="Checking the style"))
    await asyncio.wait([work])
    progress.end(token, types.WorkDoneProgressEnd())
