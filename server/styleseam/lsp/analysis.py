"""Checks a snapshot of a document. This is all that runs on the worker thread."""

import gc
import logging
from dataclasses import dataclass, field
from pathlib import Path

from styleseam.engine import Engine
from styleseam.formats import FORMATS, Format, format_for
from styleseam.formats.source import Source
from styleseam.project.config import Config, ConfigError
from styleseam.rules.context import Context
from styleseam.rules.findings import Result
from styleseam.rules.settings import Settings

logger = logging.getLogger(__name__)

_PLAIN = "The report was written by the committee, and it describes the colour of each of the samples. " * 6
_CHATTY = "Oh, you'll love it! Don't you think that's a really great color? Well, I sure do, so let's go! " * 4


@dataclass(frozen=True, slots=True)
class Snapshot:
    text: str
    language_id: str
    path: Path | None
    """None for a buffer that has no file."""
    folder: Path | None
    """Where a buffer without a file takes its settings from."""
    defaults: Settings
    """The editor's options, which hold wherever the settings file is silent."""


@dataclass(frozen=True, slots=True)
class Analysis:
    text: str = ""
    form: Format | None = None
    """None where the text was not read."""
    settings: Settings = field(default_factory=Settings)
    result: Result = field(default_factory=Result)
    error: str | None = None


def analyse(engine: Engine, snapshot: Snapshot, previous: Analysis) -> Analysis:
    """Never raises: a failure in one document must not stop the server."""
    try:
        return _analyse(engine, snapshot, previous)
    except ConfigError as error:
        return Analysis(snapshot.text, error=str(error))
    except Exception as error:
        logger.exception("The analysis failed")
        return Analysis(snapshot.text, error=f"could not check {snapshot.path or 'an unsaved document'}: {error!r}")


def warm_up(engine: Engine) -> None:
    """Loads the tokenizer and the networks, so that the first save waits for neither."""
    engine.check(Source("\n\n".join([_PLAIN, _PLAIN, _CHATTY, _CHATTY, _PLAIN]), FORMATS["markdown"]))
    # The libraries' objects live as long as the server. A full collection that walked them would stall a save.
    gc.freeze()


def _analyse(engine: Engine, snapshot: Snapshot, previous: Analysis) -> Analysis:
    text, path, config = snapshot.text, snapshot.path, Config(snapshot.defaults)
    form = _format(path, snapshot.language_id)
    if form is None:
        return Analysis(text, result=Result(skipped="not a format that styleseam reads"))
    if path and config.excludes(path):
        return Analysis(text, result=Result(skipped="excluded by the settings"))
    place = path or (snapshot.folder and snapshot.folder / f"untitled{form.extensions[0]}")
    settings = config.settings(place) if place else snapshot.defaults
    if (text, form, settings) == (previous.text, previous.form, previous.settings):
        return previous
    return Analysis(text, form, settings, engine.check(Source(text, form), Context(settings)))


def _format(path: Path | None, language_id: str) -> Format | None:
    named = next((form for form in FORMATS.values() if language_id in form.language_ids), None)
    if path is None or not path.suffix:
        return named
    # An editor calls any file that it does not know plain text, be it a log or a table.
    return format_for(path) or (None if named is FORMATS["text"] else named)
