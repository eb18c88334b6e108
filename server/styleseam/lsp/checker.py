"""Analyses documents, and keeps up with what surrounds them: their houses, and git's HEAD."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from styleseam.engine import Engine
from styleseam.lsp.analysis import Analysis, Snapshot, analyse, warm_up
from styleseam.lsp.document import OpenDocument
from styleseam.lsp.reporter import Reporter
from styleseam.lsp.threads import Threads
from styleseam.project.errors import ProjectError
from styleseam.project.workspace import Workspace
from styleseam.rules.settings import Settings

logger = logging.getLogger(__name__)

_LONG_SECONDS = 0.5
_POLL_SECONDS = 1
# How long an analysis waits for git. If git takes longer, the document is judged again when it has answered.
_GIT_SECONDS_ON_OPENING, _GIT_SECONDS = 0.5, 0.05
_GATHERING_SECONDS = 0.1
"""Changes to files come in bursts, and the editor has questions of its own just after a save."""
_FEW_PAGES = 10
_REST = 10
"""After listing a project's files, this many times as long passes before they are listed again."""


class Checker:
    def __init__(self, reporter: Reporter, documents: Callable[[], Collection[OpenDocument]]) -> None:
        self.defaults = Settings()
        self.threads = Threads()
        self._reporter, self._documents = reporter, documents
        self._workspace = Workspace(Engine())
        self._files_changed = asyncio.Event()
        self._asking_git: dict[OpenDocument, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self.threads.with_engine(partial(warm_up, self._workspace))
        self._tasks |= {asyncio.create_task(self._follow_files()), asyncio.create_task(self._follow_git())}

    def files_changed(self) -> None:
        """Has the houses brought up to date, in the background."""
        self._files_changed.set()

    async def analyse(self, document: OpenDocument) -> Analysis:
        """Waits for no other page: the house is the last one that was read to its end."""
        if asking := self._ask_git(document):
            await asyncio.wait([asking], timeout=_GIT_SECONDS if document.analysis.page else _GIT_SECONDS_ON_OPENING)
        work = self._analyse(document, document.text)
        showing = asyncio.create_task(self._show_if_long(work))
        self._tasks.add(showing)
        showing.add_done_callback(self._tasks.discard)
        return await work

    def _analyse(self, document: OpenDocument, text: str) -> asyncio.Future[Analysis]:
        committed = document.history.committed if document.history else None
        snapshot = Snapshot(text, document.language_id, document.path, committed, self._reporter.folders, self.defaults)
        return self.threads.with_engine(partial(analyse, self._workspace, snapshot, document.analysis))

    async def _show_if_long(self, work: asyncio.Future[Analysis]) -> None:
        await asyncio.wait([work], timeout=_LONG_SECONDS)
        if not work.done():
            bar = self._reporter.progress_bar("Checking the style")
            await bar.begin()
            await asyncio.wait([work])
            bar.end()

    async def _follow_git(self) -> None:
        """Editors do not watch git's folder, and many watch no files at all."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            for document in self._documents():
                self._ask_git(document)

    def _ask_git(self, document: OpenDocument) -> asyncio.Task[None] | None:
        """None if there is nothing to ask, or if the last question is still open."""
        if document.history is None or document in self._asking_git:
            return None
        update = document.history.update

        async def ask() -> None:
            try:
                if await self.threads.with_files(update):
                    self.files_changed()
            finally:
                del self._asking_git[document]

        self._asking_git[document] = asyncio.create_task(ask())
        return self._asking_git[document]

    async def _follow_files(self) -> None:
        while True:
            await self._files_changed.wait()
            await asyncio.sleep(_GATHERING_SECONDS)
            self._files_changed.clear()
            self._workspace.forget_files()
            listing_seconds = 0.0
            for document in self._documents():
                if document.path and document.analysis.page:
                    try:
                        listing_seconds += await self._read_house(document.path)
                    except ProjectError as error:
                        logger.warning("The project of %s could not be read: %s", document.path, error)
                    except Exception:
                        logger.exception("The project of %s could not be read", document.path)
                    await self._judge_again(document)
            await asyncio.sleep(_REST * listing_seconds)

    async def _read_house(self, path: Path) -> float:
        """Reads one page at a time, so that saves get their turn. Gives the processor time that the listing took."""
        seconds = await self.threads.with_files(partial(self._list_house, path))
        steps, bar = self._workspace.read_house(path), self._reporter.progress_bar("Reading the project")
        try:
            while step := await self.threads.with_engine(partial(next, steps, None)):
                done, total = step
                if done == 1 and total > _FEW_PAGES:
                    await bar.begin(percentage=0)
                bar.report(f"{done} of {total} pages", 100 * done // total)
        finally:
            bar.end()
        return seconds

    def _list_house(self, path: Path) -> float:
        """This runs git, and needs nothing of the engine."""
        start, workspace = time.thread_time(), self._workspace
        if root := workspace.root(path):
            workspace.house(root, workspace.config.settings(path).house)
        return time.thread_time() - start

    async def _judge_again(self, document: OpenDocument) -> None:
        """Judges the text that was last analysed, since any later edits have not been saved."""
        while True:
            previous = document.analysis
            analysis = await self._analyse(document, previous.text)
            if document.analysis is previous:
                break
        # A fault, or a page that is now left out, is for the next analysis to tell of.
        if analysis.page and previous.page and document in self._documents():
            document.revise(analysis)
            if analysis.result != previous.result:
                self._reporter.publish(document)
                self._reporter.send_status(document)
