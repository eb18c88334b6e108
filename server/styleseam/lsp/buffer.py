"""What the editor holds under one URI: a text document, or a cell of a notebook."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from styleseam.lsp.positions import Positions


@dataclass(frozen=True)
class Buffer:
    uri: str
    version: int
    text: str
    encoding: str
    """The unit in which the client counts columns."""

    @cached_property
    def positions(self) -> Positions:
        return Positions(self.text, self.encoding)

    def changed(self, version: int, changes: Iterable[types.TextDocumentContentChangeEvent]) -> "Buffer":
        """The server asks for whole texts, but a cell's changes come as ranges all the same."""
        buffer = self
        for change in changes:
            text = change.text
            if isinstance(change, types.TextDocumentContentChangePartial):
                start, end = buffer.positions.offset(change.range.start), buffer.positions.offset(change.range.end)
                text = buffer.text[:start] + text + buffer.text[end:]
            buffer = replace(buffer, text=text)
        return replace(buffer, version=version)


def path_of(uri: str | None) -> Path | None:
    path = to_fs_path(uri) if uri else None
    # Neovim calls a buffer without a name `file://`.
    return Path(path) if path and Path(path).name else None
