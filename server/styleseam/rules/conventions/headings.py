"""The capitals of headings: "Setting the timer" or "Setting the Timer"."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from styleseam.prose import lexicon
from styleseam.prose.verbatim import PROGRAMS
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.name_runs import may_lower_a_name
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_ALWAYS_MINOR = word_set("a an the and but or nor as at by for in of on per to via vs with from into")
_MINOR = _ALWAYS_MINOR | word_set(
    """about above across after against along among around be before behind below between beyond do down during if is
    are it its like near not off onto out over so than that through toward towards under until up upon versus within
    without yet etc"""
)
"""Some guide to title case leaves these in lower case, so in lower case they show nothing."""
_ALSO_NAMES = word_set(
    """Actions Amazon Angular Apple August Azure China Chrome Dart Edge Ember Excel Express Flask French Go Japan Java
    March May Office Opera Oracle Outlook Rails React Ruby Rust Safari Slack Spark Spring Swift Teams Turkey Windows
    Word Zoom"""
)
_NAMES_OF_PLAIN_WORDS = re.compile(
    r"""Active\ Directory|App\ Store|Command\ Prompt|Control\ Panel|Creative\ Commons|European\ Union|Hugging\ Face
      |New\ (?:England|Jersey|Mexico|York|Zealand)|(?:North|South)\ (?:Africa|America|Korea)|Raspberry\ Pi|Red\ Hat
      |Stack\ Overflow|Task\ Manager|United\ (?:Kingdom|Nations|States)|Visual\ (?:Basic|Studio(?:\ Code)?)
      |Amazon\ Web\ Services""",
    re.VERBOSE,
)
_WORD = re.compile(r"(?<![^\s(])[A-Za-z]++(?![\d/_]|\.\w)")
_FRESH_START = re.compile(r"(?:^[^A-Za-z\ufffc]*|[:.?!–—|-] |[(—]|\d\)? )\Z")
"""After these a capital is usual in either style."""
_NAME_IN_A_SENTENCE = re.compile(r"[A-Z](?:(?<=[a-zA-Z,\ufffc] .)[a-z]+|[a-z]++(?= [A-Z][a-z]))")
_RUN_AFTER_A_PREPOSITION = re.compile(r"(?:^About|\b(?:at|by|for|from|in|on|to|with))((?: [A-Z][\w.+-]*){2,})\Z")
_NEXT_CAPITAL = re.compile(r"[A-Za-z]+(?:-[a-z]+)*(?P<joint>[- ])(?P<word>[A-Z][a-z]+)\b")
_LONGEST = 200


class _Word(NamedTuple):
    text: str
    start: int


class _Capitals(NamedTuple):
    """The words of a heading whose first letter is the writer's choice."""

    lower: list[_Word]
    upper: list[_Word]


class HeadingCase(Convention):
    name = "heading-case"
    styles = {"sentence": "headings in sentence case", "title": "headings in title case"}

    def find(self, prose: Prose) -> Iterator[Use]:
        """A page's title often has a style of its own, so it is compared only with other titles."""
        headings = list(prose.headings())
        has_title = bool(headings) and all(headings[0][0].level < heading.level for heading, _ in headings[1:])
        for index, (heading, start) in enumerate(headings):
            end = start + len(heading.words.text)
            if end - start <= _LONGEST and (form := _form(prose, start, end)):
                yield Use(f"{self.name}/title" if has_title and index == 0 else self.name, form, start, end)

    def is_meant(self, prose: Prose, use: Use) -> bool:
        return True

    def beyond_doubt(self, prose: Prose, departures: Departures) -> Sequence[Use]:
        """Headings that may all be names, as "Linux Test Project" is, do not show a habit of title case."""
        if departures.style == "sentence" and all(_may_be_a_name(prose, use) for use in departures.odd):
            return ()
        return departures.odd

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f"A heading in {use.form} case"

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            capitals = _capitals(prose, use.start, use.end)
            words = capitals.upper if departures.style == "sentence" else capitals.lower
            edits = [prose.edit(word.start, word.start + 1, word.text[0].swapcase()) for word in words]
            if departures.style == "sentence":
                starts = {word.start for word in words}
                is_doubtful = _leaves_a_capital(prose, use, words) or may_lower_a_name(prose, use, starts)
            else:
                is_doubtful = _has_unknown_word(prose.voice[use.start : use.end])
            if all(edits) and not is_doubtful:
                yield suggestion(f"Write the heading in {departures.style} case", *edits)


def _may_be_a_name(prose: Prose, heading: Use) -> bool:
    """Whether names could account for every one of its capitals."""
    words = _capitals(prose, heading.start, heading.end).upper
    return all(may_lower_a_name(prose, heading, {word.start}) for word in words)


def _has_unknown_word(heading: str) -> bool:
    """Nobody can say whether "backend" or "kubectl" should take a capital, and half a change is no help."""
    return any(
        word[0].islower() and not lexicon.is_everyday(word) and word not in _MINOR for word in _WORD.findall(heading)
    )


def _leaves_a_capital(prose: Prose, use: Use, lowered: list[_Word]) -> bool:
    """As "post-Render" would, or "Custom post Renderers" on a page whose sentences say "renderers"."""
    starts = {word.start for word in lowered}
    for word in lowered:
        following = _NEXT_CAPITAL.match(prose.voice, word.start, use.end)
        if not following or following.start("word") in starts or word.text.lower() in _MINOR:
            continue
        if following["joint"] == "-" or prose.has_chunk(following["word"].lower()):
            return True
    return False


def _form(prose: Prose, start: int, end: int) -> str | None:
    lower, upper = _capitals(prose, start, end)
    if upper and not lower:
        return "title"
    # A whole sentence is written as one, even among headings in title case.
    is_sentence = prose.voice[end - 1] in ".?!"
    return "sentence" if lower and not upper and not is_sentence and not prose.voice[start].islower() else None


def _capitals(prose: Prose, start: int, end: int) -> _Capitals:
    capitals = _Capitals([], [])
    heading = _NAMES_OF_PLAIN_WORDS.sub(lambda name: name[0].upper(), prose.voice[start:end])
    name_starts = _unmentioned_name(prose, heading)
    after_name = False
    for found in _WORD.finditer(heading):
        word = _Word(found[0], start + found.start())
        is_everyday = word.text[1:].islower() and lexicon.is_everyday(word.text)
        is_chosen = is_everyday and not _FRESH_START.search(heading, 0, found.start())
        if is_chosen and prose.is_plain(word.start, word.start + 1):
            if word.text.islower():
                if word.text not in _MINOR and word.text not in PROGRAMS and not heading.startswith("-", found.end()):
                    capitals.lower.append(word)
            elif found.start() < name_starts and not _is_name(prose, word.text, after_name):
                capitals.upper.append(word)
            else:
                is_everyday = False
        after_name = not is_everyday and word.text[0].isupper() and heading.startswith(" ", found.end())
    return capitals


def _unmentioned_name(prose: Prose, heading: str) -> int:
    """Where "Red Hat" starts in "Installing on Red Hat", if the page never has those words in lower case."""
    run = _RUN_AFTER_A_PREPOSITION.search(heading)
    return run.start(1) if run and not any(map(prose.has_chunk, run[1].lower().split())) else len(heading)


def _is_name(prose: Prose, word: str, after_name: bool) -> bool:
    """The page's sentences are the best guide. Where they are silent, "Hub" in "Docker Hub" is taken for a name."""
    if word.lower() in _ALWAYS_MINOR:
        return False
    if word in prose.once(_names_in_sentences):
        return True
    return word in _ALSO_NAMES or (after_name and not prose.has_chunk(word.lower()))


def _names_in_sentences(prose: Prose) -> set[str]:
    """The words with a capital that no sentence gave them, and the first word of a name that opens one."""
    return set(_NAME_IN_A_SENTENCE.findall(prose.voice, 0, prose.body_end))
