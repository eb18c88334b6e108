"""What every command shares in talking to a terminal: errors, colour, and text that stays text."""

import os
import re
import sys

import click

from styleseam.rules.findings import Severity

_CONTROL = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_COLOURS = {"warning": "yellow", "info": "blue", "hint": "cyan"}


class Refusal(click.ClickException):
    """The command cannot do what was asked. The message says why, and what to do."""

    exit_code = 2

    def format_message(self) -> str:
        return printable(self.message)


def printable(text: str) -> str:
    """The text with each character that would steer a terminal replaced. No character moves."""
    return _CONTROL.sub("\ufffd", text)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def per_thousand(count: int, words: int) -> str:
    rate = 1000 * count / max(words, 1)
    return f"{rate:.1f}" if 0 < rate < 10 else f"{rate:,.0f}"


def wanted_colour(choice: str) -> bool | None:
    """Whether to write colour. None leaves it to each stream: a terminal gets colour, and a pipe does not."""
    if choice != "auto":
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR", "0") not in ("", "0"):
        return True
    return False if os.environ.get("TERM") == "dumb" else None


def in_colour() -> bool:
    """Whether standard output gets colour."""
    wanted = click.get_current_context().color
    return sys.stdout.isatty() if wanted is None else wanted


def bold(text: str) -> str:
    return click.style(printable(text), bold=True)


def dim(text: str) -> str:
    return click.style(printable(text), dim=True)


def highlight(text: str) -> str:
    return click.style(printable(text), fg="magenta", bold=True, underline=True)


def label(severity: Severity, rule: str) -> str:
    return click.style(f"{severity}[{rule}]", fg=_COLOURS[severity], bold=True)


def show_error(path: str, reason: str) -> None:
    click.echo(f"{click.style('error', fg='red', bold=True)}: {printable(f'{path}: {reason}')}", err=True)
