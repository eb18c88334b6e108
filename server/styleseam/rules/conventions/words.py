"""Two spellings of one word: e-mail and email, web site and website, cancelled and canceled."""

import re
from collections.abc import Iterator

from styleseam.prose import lexicon
from styleseam.prose.memo import Table
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Forms, Majority, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.conventions.spelling import has_ordinary_capitals, is_ordinary_word, plainest, respelt
from styleseam.rules.findings import Fix

# With a hyphen these are other words, or other parts of speech.
_TWO_MEANINGS = re.compile(
    r"""re-(?:sign|cover|creat|form|store|sent|sort|lease|solv|serv|press|count|collect|call|mark|place|placi|present
             |pair|view|search|treat|prove|lay|move|fuse|fund|act|bound|dress|quest|port|source|turn|tire|side|peal
             |cord|cite|ally|lax|main|mind|quire|verse|volt|ward|petition|direct|cycle|fresh|strain|tract|ject)
      | un-ionized | co-op\b | run-time | a-
      | pre-(?:date|position|tend|serve|sent|text|face|scri|occup) | de-(?:sign|fault|part|serv|fine)
      | (?:every|any|some|may|all|no|for|in|on|per|be|with|can|the|to|of|a|up|under|over)-
        (?:day|one|time|times|be|body|thing|ever|to|way|form|half|side|in|out|not|me|set|on|stand|all|part|long|line)\b
      | \w+-(?:less|like|wise)\b""",
    re.VERBOSE,
)
_OPEN_COMPOUNDS = {
    "base": ("code",),
    "center": ("data",),
    "name": ("file", "host", "user"),
    "page": ("web",),
    "set": ("data",),
    "site": ("web",),
    "system": ("file",),
}
"""Nouns that are also written as two words: each second word, and the words before it."""
_SECOND_WORD = re.compile(rf" ({'|'.join(_OPEN_COMPOUNDS)})s?(?![\w/-]|\.\w)")
_FIRST_WORD = re.compile(r"(?<![^\s(])[A-Za-z][a-z]+\Z")
_WELL_KNOWN = word_set("backend codebase dataset email filename filesystem frontend lifecycle webpage website")

_PARTICLES = ("up", "in", "out", "down", "back", "over", "off", "on", "through")
_BEFORE_A_VERB = word_set(
    "to can cannot could will would should must may might we you they i please not don't then always never"
)
_ARTICLES = word_set("the a an your our their its my each every")
_BEFORE_AN_OBJECT = _ARTICLES | word_set("this these those it them all")
_AFTER_A_PHRASAL_VERB = word_set("to with before after again as at first now often using")
_AFTER_A_VERB = _BEFORE_AN_OBJECT | {"to", "by", "up"}
"""In "the user names the file" and "data set to zero", two words only look like one."""


def topic_of(word: str) -> str:
    return f"word:{singular(plainest(word))}"


def singular(word: str) -> str:
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


class Words(Convention):
    name = "word"

    def find(self, prose: Prose) -> Iterator[Use]:
        for word, starts in prose.variable_words.items():
            if choice := _CHOICES[word]:
                topic, form = choice
                for start in starts:
                    if word.islower() or prose.opens_sentence(start):
                        yield Use(topic, form, start, start + len(word))
        for second in _SECOND_WORD.finditer(prose.voice):
            first = _FIRST_WORD.search(prose.voice, max(second.start() - 5, 0), second.start())
            if first and first[0].lower() in _OPEN_COMPOUNDS[second[1]]:
                form = f"{first[0].lower()} {second[1]}"
                yield Use(topic_of(form), form, first.start(), second.end())

    def is_meant(self, prose: Prose, use: Use) -> bool:
        return not _is_verb(prose, use) and is_ordinary_word(prose, use)

    def may_rule(self, majority: Majority, topic: str, style: str) -> bool:
        """A word that shows its country is left to `dialect`, unless the settings prefer one spelling of it."""
        spelling = lexicon.spellings().get(topic.removeprefix("word:"))
        return not spelling or spelling.kind == "either"

    def break_tie(self, first_form: str, forms: Forms) -> str:
        return next((form for form in forms if form.isalpha() and not first_form.isalpha()), first_form)

    def departs(self, form: str, style: str) -> bool:
        return form != singular(style)

    def is_well_known(self, topic: str) -> bool:
        return topic.removeprefix("word:") in _WELL_KNOWN

    def as_declared(self, style: str) -> str:
        """Gives back the "s" that `singular` took from a word such as "subclasses" or "timeseries"."""
        endings = (style[at:] for at in range(len(style) - 3))
        is_cut = any(lexicon.is_everyday(ending + "s") and not lexicon.is_everyday(ending) for ending in endings)
        return style + "s" if is_cut and style.endswith(("e", "i", "u")) and not lexicon.is_everyday(style) else style

    def describe(self, style: str) -> str:
        return f'"{self.as_declared(style)}"'

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f'"{prose.voice[use.start : use.end]}"'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            plural = prose.voice[use.start + len(use.form) : use.end]
            yield respelt(prose, use, singular(departures.style) + plural)


def _choice(word: str) -> tuple[str, str] | None:
    """The topic on which a word takes a side, and its form."""
    lower = word.lower()
    return (topic_of(lower), singular(lower)) if has_ordinary_capitals(word) and _may_vary(lower) else None


_CHOICES = Table(_choice)


def _may_vary(word: str) -> bool:
    first, hyphen, second = word.partition("-")
    return first.isalpha() and (not hyphen or (len(second) > 1 and not _TWO_MEANINGS.match(word)))


def _is_verb(prose: Prose, use: Use) -> bool:
    """A verb has its own spelling, whatever its noun has: "back up the data", "a backup"."""
    around = prose.around(use.start, use.end)
    if use.form.endswith(_PARTICLES) and around.previous not in _ARTICLES:
        after_a_subject = around.opens_sentence or around.previous.endswith(("ers", "ors", "ly", "people"))
        return (
            around.previous in _BEFORE_A_VERB
            or around.next in _BEFORE_AN_OBJECT
            or (after_a_subject and around.next in _AFTER_A_PHRASAL_VERB)
        )
    return " " in use.form and around.next in _AFTER_A_VERB
