"""Shows long work in the editor, if the editor can show it."""

import asyncio
import uuid

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.progress import Progress

_ANSWER_SECONDS = 5


class ProgressBar:
    """Shows nothing until it has begun."""

    def __init__(self, progress: Progress | None, title: str) -> None:
        self._progress, self._title = progress, title
        self._token = str(uuid.uuid4())
        self._begun = False

    async def begin(self, percentage: int | None = None) -> None:
        if self._progress is None:
            return
        try:
            await asyncio.wait_for(self._progress.create_async(self._token), _ANSWER_SECONDS)
        except (JsonRpcException, TimeoutError):
            return
        self._progress.begin(self._token, types.WorkDoneProgressBegin(self._title, percentage=percentage))
        self._begun = True

    def report(self, message: str, percentage: int) -> None:
        if self._progress and self._begun:
            self._progress.report(self._token, types.WorkDoneProgressReport(message=message, percentage=percentage))

    def end(self) -> None:
        if self._progress and self._begun:
            self._progress.end(self._token, types.WorkDoneProgressEnd())
