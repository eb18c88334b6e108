"""Checks a text for conventions alone, outside any project."""

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.project.config import DEFAULTS, apply_options
from styleseam.rules.context import Context
from styleseam.rules.fixes import fix_text
from styleseam.rules.registry import RULES

_ENGINE = Engine()


def hints(text, form="markdown", declared=None):
    rules = {name: "off" for name in RULES if name != "mixed-convention"}
    settings = apply_options(DEFAULTS, {"rules": rules, "conventions": declared or {}})
    return _ENGINE.findings(_ENGINE.page(Source(text, FORMATS[form])), Context(settings))


def fixed(text, form="markdown", declared=None, unsafe=True):
    """After the safe edits and, unless told otherwise, the suggestions."""
    return fix_text(text, lambda revised: hints(revised, form, declared), unsafe)


def flagged(text, form="markdown", declared=None):
    return [text[start:end] for hint in hints(text, form, declared) for start, end in (hint.span, *hint.related)]
