"""The options that decide a document's findings, with their defaults. `project/config.py` reads them from a file."""

from dataclasses import dataclass
from typing import Literal

from styleseam.rules.findings import Severity
from styleseam.voice.sensitivity import Sensitivity

Run = Literal["onSave", "onType"]
Level = Literal["on", "off", Severity]
"""A rule that is `on` gives each finding the severity that its evidence earns."""


@dataclass(frozen=True, slots=True)
class Settings:
    """Its `repr` is part of the cache's keys, so it holds tuples, and no sets."""

    sensitivity: Sensitivity = "normal"
    run: Run = "onSave"
    """When an editor has the document analysed."""
    rules: tuple[tuple[str, Level], ...] = ()
    """The rules that were given a level."""
    house: str | None = None
    """The name of the page's house. None is the project's main one."""
    conventions: tuple[tuple[str, str], ...] = ()
    """The conventions, words and terms that were declared, each with its style or `off`."""
