"""Gathers what a reader meets, in any order, and makes a document of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from styleseam.formats.block import Block, block_at, is_sentence
from styleseam.formats.comments import Command, Commands, command_in
from styleseam.formats.limits import LONGEST_BLOCK, MOST_BLOCKS, TooLarge
from styleseam.formats.lists import DEFINITION, Entry, Lists
from styleseam.formats.spans import enclosing, merged
from styleseam.prose.document import Document, Heading, ListItem
from styleseam.prose.paragraph import MARKUP, SAME, Paragraph
from styleseam.prose.text import Span

Placer = Callable[[int, str], tuple[int, str]]
"""Moves a start and its overlay from the text that was scanned to the source."""


class Outline:
    def __init__(self, text: str) -> None:
        self._text = text
        self.lists = Lists()
        self._blocks: list[Block] = []
        self._headings: list[tuple[Block, int]] = []
        self._gaps: list[int] = []
        self._commands: list[Command] = []
        self._protected: list[Span] = []

    def add(self, start: int, overlay: str, emphases: Sequence[Span] = ()) -> bool:
        """Takes a block that may be prose, and says whether it has any text."""
        self._check_size(overlay)
        if block := block_at(start, overlay, emphases):
            self._blocks.append(block)
        return bool(block)

    def heading(self, start: int, overlay: str, level: int) -> None:
        self._check_size(overlay)
        if block := block_at(start, overlay):
            self._headings.append((block, level))

    def _check_size(self, overlay: str = "") -> None:
        if len(self._blocks) + len(self._headings) > MOST_BLOCKS:
            raise TooLarge(f"{MOST_BLOCKS:,} paragraphs, headings and list items")
        if len(overlay) > LONGEST_BLOCK and _prose_length(overlay) > LONGEST_BLOCK:
            raise TooLarge(f"{LONGEST_BLOCK:,} characters in one paragraph")

    def gap(self, offset: int) -> None:
        """Takes note of something that the page shows and the prose leaves out: code, a table, a figure."""
        self._gaps.append(offset)

    def protect(self, start: int, end: int) -> None:
        """Keeps every edit from the blocks that lie wholly in a range, such as emphasis of several paragraphs."""
        self._protected.append(Span(start, end))

    def comment(self, start: int, end: int) -> bool:
        """Takes note of a comment if it is a command, and says whether it is."""
        if command := command_in(self._text, start, end):
            self._commands.append(command)
        return bool(command)

    def remark(self, offset: int, comment: str) -> None:
        """The same for a comment that is kept outside the text."""
        if command := command_in(comment, 0, len(comment)):
            self._commands.append(command._replace(offset=offset))

    def absorb(self, part: "Outline", shift: int) -> None:
        """Takes in what was met in a part of the text, which was read by itself."""
        part.lists.end(len(part._text))
        self._blocks += [block._replace(start=block.start + shift) for block in part._blocks]
        self._headings += [(block._replace(start=block.start + shift), level) for block, level in part._headings]
        self._gaps += [offset + shift for offset in part._gaps]
        self._protected += [Span(start + shift, end + shift) for start, end in part._protected]
        self._commands += [Command(offset + shift, name) for offset, name in part._commands]
        self.lists.entries += [
            Entry(start + shift, end + shift, list_start + shift, marker)
            for start, end, list_start, marker in part.lists.entries
        ]
        self._check_size()

    def forget_comments(self, code: list[Span]) -> None:
        """Drops the comments that have turned out to be shown as code."""
        code = merged(code)
        self._commands = [command for command in self._commands if not enclosing(code, command.offset)]

    def document(self, place: Placer = lambda start, overlay: (start, overlay)) -> Document:
        self.lists.end(len(self._text))
        self._blocks.sort()
        self._headings.sort()
        self._gaps.sort()
        if ranges := merged(self._protected):
            self._blocks = [_protected_in(ranges, block) for block in self._blocks]
            self._headings = [(_protected_in(ranges, block), level) for block, level in self._headings]
        commands = Commands(self._commands)
        prose = dict(self._prose(commands, place))
        headings = [
            Heading(level, _words(block, place)) for block, level in self._headings if not commands.is_off(block.start)
        ]
        items = list(self._items(prose, commands, place))
        return Document(list(prose.values()), headings, items, ignored_rules=commands.rules)

    def _prose(self, commands: Commands, place: Placer) -> Iterator[tuple[int, Paragraph]]:
        """The paragraphs, each after the number of its block."""
        waiting = sorted(self._landmarks(commands), reverse=True)
        passed: set[str] = set()
        """The kinds of landmark since the paragraph above."""
        open_lists, above_end = 0, -1
        for number, (start, overlay, text, protected) in enumerate(self._blocks):
            while waiting and waiting[-1][0] < start:
                offset, kind = waiting.pop()
                open_lists += (kind == "list") - (kind == "list's end")
                if kind != "gap" or offset >= above_end:
                    passed.add(kind)
            if not is_sentence(text):
                passed.add("gap")
            elif commands.is_off(start):
                passed = passed - {"ignore"} | {"gap"}
            else:
                paragraph = Paragraph(
                    text,
                    *place(start, overlay),
                    intended="ignore" in passed,
                    in_list=open_lists > 0,
                    after_heading="heading" in passed,
                    after_gap="gap" in passed,
                    protected=protected,
                )
                yield number, paragraph
                above_end, passed = start + len(overlay), set()

    def _landmarks(self, commands: Commands) -> list[tuple[int, str]]:
        """Each with an offset that is less than the start of any paragraph that it bears on."""
        return [
            *((offset, "gap") for offset in self._gaps),
            *((offset, "ignore") for offset in commands.ignores),
            *((block.start, "heading") for block, _ in self._headings),
            *((entry.start - 1, "list") for entry in self.lists.entries),
            *((entry.end - 1, "list's end") for entry in self.lists.entries),
        ]

    def _items(self, prose: dict[int, Paragraph], commands: Commands, place: Placer) -> Iterator[ListItem]:
        entries = sorted(self.lists.entries)
        starts = [block.start for block in self._blocks]
        list_numbers: dict[int, int] = {}
        for index, entry in enumerate(entries):
            own_end = min(entry.end, entries[index + 1].start) if index + 1 < len(entries) else entry.end
            if entry.marker == DEFINITION or not _any_between(starts, entry.start, own_end):
                continue
            number = bisect_left(starts, entry.start)
            block = self._blocks[number]
            if not commands.is_off(block.start):
                end = block.start + len(block.overlay)
                yield ListItem(
                    list_numbers.setdefault(entry.list_start, len(list_numbers)),
                    prose.get(number) or _words(block, place, in_list=True),
                    is_prose=number in prose,
                    goes_on=_any_between(starts, end, entry.end) or _any_between(self._gaps, end, entry.end),
                )


def _protected_in(ranges: list[Span], block: Block) -> Block:
    around = enclosing(ranges, block.start)
    if around and block.start + len(block.overlay) <= around.end:
        return block._replace(protected=(Span(0, len(block.text)),))
    return block


def _words(block: Block, place: Placer, in_list: bool = False) -> Paragraph:
    return Paragraph(block.text, *place(block.start, block.overlay), in_list=in_list, protected=block.protected)


def _any_between(offsets: list[int], start: int, end: int) -> bool:
    index = bisect_left(offsets, start)
    return index < len(offsets) and offsets[index] < end


def _prose_length(overlay: str) -> int:
    """Markup, and all but one character of what counts as a single word, cost no memory."""
    return len(overlay.strip()) - overlay.count(MARKUP) - overlay.count(SAME)
