"""The threads that work while the protocol's thread answers the editor."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

_T = TypeVar("_T")


class Threads:
    def __init__(self) -> None:
        self._engine = ThreadPoolExecutor(1, "engine")
        self._files = ThreadPoolExecutor(4, "files")
        self._jobs: set[Future[Any]] = set()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def with_engine(self, call: Callable[[], _T]) -> asyncio.Future[_T]:
        """The engine is for one thread, so its jobs take turns. A save waits for whichever has begun."""
        return self._submit(self._engine, call)

    def with_files(self, call: Callable[[], _T]) -> asyncio.Future[_T]:
        """For git and the disk, which may be slow, and for which no save should wait."""
        return self._submit(self._files, call)

    def _submit(self, executor: ThreadPoolExecutor, call: Callable[[], _T]) -> asyncio.Future[_T]:
        job = executor.submit(call)
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        return asyncio.wrap_future(job)
