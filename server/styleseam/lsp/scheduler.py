"""Does one kind of work on documents, now or after a pause. A newer request supersedes an older one."""

import asyncio
from collections.abc import Awaitable, Callable

from styleseam.lsp.document import OpenDocument


class Scheduler:
    def __init__(self, work: Callable[[OpenDocument], Awaitable[None]]) -> None:
        self._work = work
        self._pending: dict[OpenDocument, asyncio.Task[None]] = {}

    def request(self, document: OpenDocument, delay: float = 0) -> None:
        self.cancel(document)
        self._pending[document] = asyncio.create_task(self._run(document, delay))

    def cancel(self, document: OpenDocument) -> None:
        """Work that has not begun is dropped. Work that has begun runs on, and its result is dropped."""
        if task := self._pending.pop(document, None):
            task.cancel()

    def owes(self, document: OpenDocument) -> bool:
        return document in self._pending and not self._pending[document].done()

    async def refresh(self, document: OpenDocument) -> None:
        """Returns once the work has been done on the present text."""
        self.request(document)
        while self.owes(document):
            await asyncio.wait([self._pending[document]])

    async def _run(self, document: OpenDocument, delay: float) -> None:
        await asyncio.sleep(delay)
        await self._work(document)
