"""Checks a snapshot of a document. This runs on the engine's thread."""

import gc
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from styleseam.formats import FORMATS, Format, format_for
from styleseam.formats.source import Source
from styleseam.lsp.faults import Fault
from styleseam.project.config import ConfigError
from styleseam.project.workspace import Workspace
from styleseam.rules.context import Context
from styleseam.rules.findings import Result
from styleseam.rules.page import Page
from styleseam.rules.settings import Settings

logger = logging.getLogger(__name__)

NOTEBOOK = "jupyter-notebook"
"""The protocol's type of notebook, which stands here as the language of its joined cells."""

_PLAIN = "The report was written by the committee, and it describes the colour of each of the samples. " * 6
_CHATTY = "Oh, you'll love it! Don't you think that's a really great color? Well, I sure do, so let's go! " * 4


@dataclass(frozen=True, slots=True)
class Snapshot:
    text: str
    language_id: str
    path: Path | None
    """None for a buffer that has no file. It takes its settings from the first folder."""
    committed: Source | None
    """The document at git's HEAD."""
    folders: Sequence[Path]
    defaults: Settings
    """The editor's options, which hold wherever the settings file is silent."""


@dataclass(frozen=True, slots=True)
class Analysis:
    text: str = ""
    page: Page | None = None
    """None where the text was not read. Only the engine's thread may ask it anything but its source."""
    context: Context = field(default_factory=Context)
    result: Result = field(default_factory=Result)
    fault: Fault | None = None


def analyse(workspace: Workspace, snapshot: Snapshot, previous: Analysis) -> Analysis:
    """Gives `previous` itself if nothing has changed. Never raises: one document must not stop the server."""
    try:
        return _analyse(workspace, snapshot, previous)
    except ConfigError as error:
        return Analysis(snapshot.text, fault=Fault.of(error))
    except Exception as error:
        logger.exception("The analysis failed")
        name = snapshot.path or "an unsaved document"
        return Analysis(snapshot.text, fault=Fault(f"could not check {name}: {error!r}"))


def warm_up(workspace: Workspace) -> None:
    """Loads the tokenizer and the networks, so that the first save waits for neither."""
    workspace.engine.check(Source("\n\n".join([_PLAIN, _PLAIN, _CHATTY, _CHATTY, _PLAIN]), FORMATS["markdown"]))
    # The libraries' objects live as long as the server. A full collection that walked them would stall a save.
    gc.freeze()
    # One analysis makes many thousands of objects. At the usual thresholds, every few saves would walk the house too.
    gc.set_threshold(20_000, 5, 5)


def _analyse(workspace: Workspace, snapshot: Snapshot, previous: Analysis) -> Analysis:
    text, path, engine = snapshot.text, snapshot.path, workspace.engine
    workspace.reread_settings(snapshot.defaults)
    workspace.folders = snapshot.folders
    form = _format(path, snapshot.language_id)
    if form is None:
        return Analysis(text, result=Result(skipped="not a format that styleseam reads"))
    if path and workspace.config.why_excluded(path):
        return Analysis(text, result=Result(skipped="excluded by the settings"))

    context = _context(workspace, snapshot, form, previous.context)
    page = previous.page
    if page is None or (page.source.text, page.source.form) != (text, form):
        page = engine.page(Source(text, form))
    elif _grounds(context) == _grounds(previous.context):
        return previous
    result = Result(engine.segments(page, context), engine.findings(page, context), page.skipped)
    return Analysis(text, page, context, result)


def _context(workspace: Workspace, snapshot: Snapshot, form: Format, previous: Context) -> Context:
    if snapshot.path is None:
        places = [folder / f"untitled{form.extensions[0]}" for folder in snapshot.folders]
        return Context(workspace.config.settings(places[0]) if places else snapshot.defaults)
    context = workspace.context(snapshot.path, snapshot.committed, wait=False)
    house = context.house
    # The committed page is parsed once, and the house stays the one that this analysis saw.
    same_commit = previous.earlier and previous.earlier.source is snapshot.committed
    return replace(context, find_house=lambda: house, earlier=previous.earlier if same_commit else context.earlier)


def _grounds(context: Context) -> object:
    """All that decides a page's findings besides its text."""
    return context.settings, context.name, context.house and context.house.digest, context.earlier


def _format(path: Path | None, language_id: str) -> Format | None:
    if language_id == NOTEBOOK:
        return FORMATS["notebook"]
    named = next((form for form in FORMATS.values() if language_id in form.language_ids), None)
    if path is None or not path.suffix:
        return named
    if by_name := format_for(path):
        return by_name if by_name.is_text else None
    # An editor calls any file that it does not know plain text, be it a log or a table.
    return None if named is FORMATS["text"] else named
