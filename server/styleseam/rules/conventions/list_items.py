"""The full stop at the end of a list's items."""

import re
from collections.abc import Iterator
from itertools import groupby

from styleseam.prose.document import ListItem
from styleseam.prose.text import Edit
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Majority, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_FRAGMENTS = "list-punctuation/fragments"
_FULL_STOP = re.compile(r"(?<!\.)(?<!\.[A-Za-z])(?<! [A-Z])\.\Z")
"""That of an initial, as in "Ann S.", is not the item's."""
_ABBREVIATIONS = word_set("al. approx. Ave. Bros. Co. Corp. Dept. Dr. Inc. Jr. Ltd. misc. Rd. Sr. St.")
"""Their full stop is their own, and stays in any list."""
_BARE_WORD = re.compile(r"\(?[A-Za-z][A-Za-z'’-]*[A-Za-z]\)?")
_JOINS_THE_NEXT = (",", ";", " and", " or")
_INNER_STOP = re.compile(r"[a-z)\ufffc][.!?] [A-Z]")
_SENTENCE = re.compile(
    r"""(?:I|We|You|It|They|There)[ '] | [A-Z][a-z]+\ (?:the|an?|your|each|every)\ (?!same)
      | [A-Z][\w-]*\ (?:(?!(?:that|which|who|when|where|if|how|what|why|whether)\b)[\w\ufffc-]+\ ){0,4}
        (?:is|are|was|were|has|must|should|will|can)\ """,
    re.VERBOSE,
)
_LINE_END = re.compile(r"[ \t]*(?:[\r\n]|\Z)")


class ListPunctuation(Convention):
    """Lists of sentences and lists of fragments may differ, so on its own page each list is judged alone."""

    name = "list-punctuation"
    unit = "list"
    styles = {"full-stop": "items with a full stop", "none": "items without a full stop"}

    def find(self, prose: Prose) -> Iterator[Use]:
        in_lists = sorted(prose.items(), key=_list_number)
        for number, grouped in groupby(in_lists, key=_list_number):
            items = list(grouped)
            if len(items) > 1 and not _is_one_sentence([item.words.text for item, _ in items]):
                yield from self._uses(prose, number, items)

    def _uses(self, prose: Prose, number: int, items: list[tuple[ListItem, int]]) -> list[Use]:
        sentences = sum(bool(_SENTENCE.match(item.words.text)) for item, _ in items)
        topic = self.name if 4 * sentences >= 3 * len(items) else _FRAGMENTS
        uses: list[Use] = []
        with_several_sentences: list[Use] = []
        for item, start in items:
            if ending := _ending(item):
                form, offset = ending
                use = Use(topic, form, start + offset, start + len(item.words.text), number)
                needs_its_stop = form == "full-stop" and _INNER_STOP.search(item.words.text)
                (with_several_sentences if needs_its_stop else uses).append(use)
        bare = sum(use.form == "none" for use in uses)
        if len(uses) - bare + len(with_several_sentences) > bare:
            uses += with_several_sentences
        # Fragments without full stops are right in any house, and a tie among a few of the items shows nothing.
        if (topic == _FRAGMENTS and bare == len(uses)) or 2 * bare == len(uses) < len(items):
            return []
        return uses

    def is_meant(self, prose: Prose, use: Use) -> bool:
        return prose.is_plain(use.end - 1, use.end)

    def may_rule(self, majority: Majority, topic: str, style: str) -> bool:
        return majority == "page" or topic != _FRAGMENTS

    def describe_use(self, prose: Prose, use: Use) -> str:
        return "An item with a full stop" if use.form == "full-stop" else "An item without a full stop"

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            if use.form == "full-stop":
                yield suggestion("Remove the full stop", prose.edit(use.end - 1, use.end, ""))
            else:
                yield suggestion("Add a full stop", _added_stop(prose, use))


def _ending(item: ListItem) -> tuple[str, int] | None:
    """The item's form, and where its last word starts. After a link or code, many writers leave the full stop off."""
    text = item.words.text
    last = text.rfind(" ") + 1
    is_plain = not item.words.is_protected(last, len(text))
    if _FULL_STOP.search(text, last) and text[last:] not in _ABBREVIATIONS and not text.endswith("etc."):
        return "full-stop", last if is_plain else len(text) - 1
    return ("none", last) if is_plain and not item.goes_on and _BARE_WORD.fullmatch(text, last) else None


def _list_number(placed: tuple[ListItem, int]) -> int:
    return placed[0].list_number


def _is_one_sentence(items: list[str]) -> bool:
    """Whether the items carry on the sentence before them, which ends with the last of them."""
    if any(item.endswith(_JOINS_THE_NEXT) for item in items[:-1]) or items[-1].startswith(("and ", "or ")):
        return True
    return items[-1].endswith(".") and not any(item.endswith(".") for item in items[:-1]) and not items[-1][0].isupper()


def _added_stop(prose: Prose, use: Use) -> Edit | None:
    """Only at the end of a line, since an image, a footnote or a tag may follow the words, and not after a command."""
    if prose.around(use.start, use.end).in_command():
        return None
    last = prose.edit(use.end - 1, use.end, prose.text[use.end - 1] + ".")
    return last if last and _LINE_END.match(prose.source, last.span.end) else None
