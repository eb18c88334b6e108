"""Writes a fixed text back."""

from typing import NamedTuple

import click

from styleseam.project.files import Target, replacing


class Repair(NamedTuple):
    original: str
    fixed: str


def write(target: Target, repair: Repair | None) -> str | None:
    """Says what went wrong, if anything. Standard input always goes on to standard output, fixed or not."""
    if target.data is not None:
        click.echo(repair.fixed.encode() if repair else target.data, nl=False)
    elif repair:
        try:
            # The file may be fixed already, through a link to it.
            if target.path.read_bytes() not in (repair.original.encode(), repair.fixed.encode()):
                return "not fixed: it changed while it was being checked"
            with replacing(target.path) as stream:
                stream.write(repair.fixed.encode())
        except OSError as error:
            return f"not fixed: {error.strerror}"
    return None
