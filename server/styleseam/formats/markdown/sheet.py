"""What the painters of Markdown's dialects share."""

from styleseam.formats.markdown.layout import Layout
from styleseam.formats.outline import Outline
from styleseam.formats.overlay import Canvas
from styleseam.formats.search import Search
from styleseam.prose.text import Span


class Sheet:
    """A text on its way to plain CommonMark."""

    def __init__(self, search: Search, outline: Outline) -> None:
        self.text = search.text
        self.search = search
        self.outline = outline
        self.layout = Layout(search, outline)
        self.canvas = Canvas(self.text)
        self.indented_prose: list[Span] = []
        """The containers in which an indent does not make code."""
        self.fenced_code: list[Span] = []
        self._retouches: dict[int, str] = {}

    def retouch(self, start: int, overlay: str) -> None:
        """Paints away from where the scan has got to, such as over the far end of a pair of marks."""
        self._retouches[start] = overlay

    def result(self) -> str:
        """A retouch gives way to any paint that is on its first character."""
        painted = self.canvas.result()
        canvas, done = Canvas(painted), 0
        for start, overlay in sorted(self._retouches.items()):
            if start >= done and painted[start] == self.text[start]:
                done = canvas.paint(start, overlay)
        return canvas.result()
