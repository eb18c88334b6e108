"""Why a document could not be checked and, if a settings file is the cause, where in that file."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types

from styleseam.lsp.positions import Positions
from styleseam.project.config import Config, ConfigError
from styleseam.prose.text import LineIndex, Span


@dataclass(frozen=True, slots=True)
class Fault:
    message: str
    file: Path | None = None
    """The settings file that is at fault."""
    line: int = 0
    """Counts from 0."""
    line_text: str = ""

    @classmethod
    def of(cls, error: ConfigError) -> "Fault":
        text = ""
        with suppress(OSError):
            text = error.path.read_text("utf-8-sig", "replace") if error.path else ""
        lines = LineIndex(text)
        line = _line_of(error, lines)
        return cls(str(error), error.path, line, lines.line(line))

    @property
    def subject(self) -> Path | str:
        """The same for each of the errors that a settings file goes through while it is being edited."""
        return self.file or self.message

    def is_like(self, other: "Fault | None") -> bool:
        return other is not None and other.subject == self.subject

    def now(self) -> "Fault | None":
        """What is wrong with the settings file at present. Any other fault is taken to be over."""
        try:
            if self.file:
                Config().settings(self.file)
        except ConfigError as error:
            return Fault.of(error) if error.path == self.file else None
        return None

    def diagnostic(self, encoding: str) -> types.Diagnostic:
        end = Positions(self.line_text, encoding).range(Span(0, len(self.line_text))).end
        place = types.Range(types.Position(self.line, 0), types.Position(self.line, end.character))
        message = self.message.removeprefix(f"{self.file}: ")
        return types.Diagnostic(place, message, types.DiagnosticSeverity.Error, "settings", source="styleseam")


def _line_of(error: ConfigError, lines: LineIndex) -> int:
    """tomllib gives the line of a syntax error only in its message, and no line for a key."""
    if error.key:
        our_table = max(lines.text.find("[tool.styleseam"), 0)
        key = re.escape(error.key.rsplit(".", 1)[-1])
        found = re.compile(rf"^[^#\n]*(?<![\w-]){key}[\"']?\s*[=.\]]", re.MULTILINE).search(lines.text, our_table)
        return lines.position(found.start() if found else our_table)[0]
    if numbered := re.search(r"\(at line (\d+)", str(error)):
        return min(int(numbered[1]), len(lines.starts)) - 1
    return lines.position(len(lines.text.rstrip()))[0] if "end of document" in str(error) else 0
