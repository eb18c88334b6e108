"""Signs that some words must stay as they are written, though no markup says so.

They may be a name, the label of a button, a command typed without code marks, or a word that is only spoken of. No sign
is certain, and some such words give none, which is why an edit that could meet them is only ever a suggestion.
"""

import re
from itertools import takewhile

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.word_sets import word_set

EMOJI = "\u2600-\u2793\u2b50\ufe0f\U0001f300-\U0001faff"
"""For a pattern's set of characters. A sentence may begin after one of them."""
_REACH = 100
"""How many characters on each side are looked at."""
_EARLIER_SENTENCES = re.compile(rf"""(?s:.*)(?:\n|[.!?{EMOJI}](?<!\.[a-z]\.)["')]? )""")
_SENTENCE_END = re.compile(r"""\n|[.!?](?<!\.[a-z]\.)["')]? """)
_NEAR = 4
_MARKS = "\"'“”‘’()[].,;:!?"

PROGRAMS = word_set(
    """$ apt apt-get awk bash brew cargo cd chmod cmake conda cp curl docker dotnet echo gcc git gradle grep helm
    kubectl ln ls mkdir mv mvn npm npx perl pip pnpm printf pytest python rm rsync sed sh ssh sudo tar tox wget xargs
    yarn"""
)
_RUNS_A_COMMAND = word_set("run running type typing execute executing enter")
_LONGEST_COMMAND = 6
_ARGUMENT = re.compile(r"^-|\w[./_]\w")
_OPTION = re.compile(r"--?[A-Za-z]")

_CHOOSES_A_LABEL = word_set(
    "click clicks clicking press pressing select selecting choose choosing pick tick untick check uncheck tap hit"
)
_CONTROLS = word_set("box button checkbox dialog dropdown icon link menu pane panel screen switch tab toggle")
_MENU_ARROWS = word_set("> >> → › » -> => ▸ ➜")
_LONGEST_LABEL = 4

_NAMED_THINGS = word_set(
    """annotation arg argument attribute binary class cli column command constant crate decorator directive directory
    element endpoint enum executable field flag folder function header key keyword label library macro method module
    namespace operator option package param parameter prefix prop property setting struct subcommand suffix tag trait
    variable"""
)
_HAS_A_VALUE = word_set("status state")
_NAMES_WHAT_FOLLOWS = word_set(
    """abbreviation acronym call called calling contraction entitled import invoke keyword labeled labelled name named
    phrase spelled spelling spelt string term terms titled word words written"""
)
_ABOUT_WRITING = re.compile(
    r"\b(?:(?:mis)?spel(?:l|t\b)|(?:British|American|UK|US) (?:English|\w+ (?:write|say|use|prefer))|capitali[sz]ed"
    r"|(?:Americans|Britons|Brits|British) (?:write|say|use|prefer)"
    r"|(?:curly|smart|straight|typographic) (?:quot|mark|apostrophe|ones)|hyphenat)"
)
_REFERENCE = re.compile(
    r"""(?:\[\w+\]\ )? (?:(?:[A-Z]\S*|and|&|of|for|the|et|al\.,?|de|van|von)\ ){1,24}
        (?: \((?:1[89]|20)\d\d[a-z]?(?:,[^()\n]{1,20})?\)[.:,]\ | (?<=\.\ )(?:1[89]|20)\d\d[a-z]?\.\ )
      | (?: \[\d+\]\ [A-Z] | (?:[A-Z]\.\ ?){1,3}[A-Z][\w'’-]+,\ [A-Z"“] | (?:[A-Z][a-z]+\ [A-Z]{1,2}[,.]\ ){2} )
        .{0,400}? \b(?:19|20)\d\d\b""",
    re.VERBOSE,
)
_PUBLICATION = re.compile(r"doi:(?<!\wdoi:)|DOI:(?<!\wDOI:)|ISBN\b(?<!\wISBN)|In(?<!\wIn):? Proceedings")
_PUBLICATION_WITHIN = 420
_QUOTATION_OR_STRAY_MARK = re.compile(rf""""{NEUTRAL_WORD} *"?|(?P<stray>"(?<!\d")(?!\w))""")
_STRAY_SINGLE_MARK = re.compile(r"'(?<=[a-rt-z.,!?]')(?!\w)")


def quoted_length(paragraph: str, voice: str) -> int:
    """How much of a paragraph's start may be another writer's words, though `voice` has not blanked them out.

    That is all of a reference. It is also whatever comes before a closing mark that has no partner, because its
    quotation opened in an earlier paragraph, or seemed to close at an inch mark or a possessive.
    """
    if _is_reference(paragraph):
        return len(paragraph)
    strays = [found.end() for found in _QUOTATION_OR_STRAY_MARK.finditer(voice) if found["stray"]]
    if f"'{NEUTRAL_WORD}" in voice:
        strays += (found.end() for found in _STRAY_SINGLE_MARK.finditer(voice))
    return max(strays, default=0)


def _is_reference(paragraph: str) -> bool:
    """Whether a paragraph is an entry in a list of references, whose titles and dates follow rules of their own."""
    return bool(_REFERENCE.match(paragraph) or _PUBLICATION.search(paragraph, 0, _PUBLICATION_WITHIN))


class Surroundings:
    """Some words of a text, with the rest of their sentence. The text has a paragraph on each line."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.words = text[start:end]
        first = max(start - _REACH, 0)
        earlier = _EARLIER_SENTENCES.match(text, first, start)
        later = _SENTENCE_END.search(text, end, end + _REACH)
        self.head = text[earlier.end() if earlier else first : start]
        self.tail = text[end : later.start() if later else end + _REACH]
        self.opens_paragraph = start == 0 or text[start - 1] == "\n"
        self.before = self.head.split()
        self.after = self.tail.split()

    @property
    def previous(self) -> str:
        """The word before, in lower case, with any mark that follows it."""
        return self.before[-1].lstrip(_MARKS).lower() if self.before else ""

    @property
    def next(self) -> str:
        """The word after, unless a mark comes first."""
        return self.after[0].rstrip(_MARKS) if self.after and self.tail[0] == " " else ""

    @property
    def opens_sentence(self) -> bool:
        return not self.head.strip("( ")

    def stay_as_written(self) -> bool:
        """Whether the words are part of something that the writer only quotes."""
        return self.in_command() or self.in_label() or self.about_writing()

    def in_command(self) -> bool:
        """As in "run git checkout -- readme": a program, and then no word that grammar would put there."""
        if self.words in PROGRAMS and (self.previous in _RUNS_A_COMMAND or _ARGUMENT.search(self.next)):
            return True
        arguments = list(takewhile(_could_be_argument, reversed(self.before[-_LONGEST_COMMAND:])))
        if any(word.lstrip("(") in PROGRAMS or _OPTION.match(word) for word in arguments):
            return True
        return any(word.lower() in _RUNS_A_COMMAND for word in arguments[1:3])

    def in_label(self) -> bool:
        """As in "Settings > Text colour", "click Save as draft" or "the Text colour menu"."""
        before = list(takewhile(lambda word: word[-1] not in ",;", reversed(self.before[-_LONGEST_LABEL - 1 :])))
        if not _MENU_ARROWS.isdisjoint((*before, *self.after[:2])):
            return True
        phrase = [self.words, *before]
        for index, (word, earlier) in enumerate(zip(phrase, before, strict=False)):
            if word[:1].isupper() and lexicon.is_everyday(word.partition("'")[0]) and word != "I":
                control_follows = any(later.rstrip(_MARKS) in _CONTROLS for later in self.after[: 3 - index])
                if earlier.lower() in _CHOOSES_A_LABEL or control_follows:
                    return True
        return False

    def about_writing(self) -> bool:
        return bool(_ABOUT_WRITING.search(self.head) or _ABOUT_WRITING.search(self.tail))

    def is_name(self) -> bool:
        """Whether a capital shows more than the start of a sentence: "Labour Party", "our Don't Panic shelf"."""
        if not self.words[0].isupper():
            return False
        has_own_capital = self.opens_sentence or self.head.endswith(": ") or self.words.startswith(("I'", "I "))
        # "Centre for Wood Research" goes on after its preposition.
        joined = self.next in ("for", "of") and len(self.after) > 2 and all(map(str.istitle, self.after[1:3]))
        return not has_own_capital or joined or (self.next.istitle() and self.next != "I")

    def follows_a_capital(self) -> bool:
        """As in "choose Text colour": the word before is an everyday one, with a capital that no sentence gave it."""
        return (
            len(self.before) > 1
            and self.before[-1].istitle()
            and self.previous not in FUNCTION_WORDS
            and lexicon.is_everyday(self.previous)
        )

    def is_identifier(self) -> bool:
        """As in "the colour field", "401 unauthorized", or "colour: the shade of the outline" in a list."""
        if self.next.removesuffix("s") in _NAMED_THINGS or self.next in ("class", "classes", "properties"):
            return True
        if self.previous in _NAMED_THINGS and self.before[-2:-1] in (["the"], ["The"]):
            return True
        if self.opens_paragraph and self.words.islower() and self.tail.startswith((":", " (", " - ", " – ", " — ")):
            return True
        is_status_code = len(self.previous) == 3 and self.previous.isdigit() and self.previous[0] in "345"
        is_assigned_to = self.next == "=" or (self.previous == "set" and self.next == "to")
        return is_status_code or is_assigned_to or self.is_value()

    def is_value(self) -> bool:
        """As in "set the limit to 2MB" or "the status becomes canceled": it is written as a program reads it."""
        earlier = [word.lower() for word in self.before[-5:]]
        if self.previous in ("is", "to", "becomes", "of") and not _HAS_A_VALUE.isdisjoint(earlier):
            return True
        if self.previous.endswith(":") and "-" in self.previous and self.before[-1].islower():
            return True  # as in "text-align: center"
        if self.previous in ("pass", "passing") and self.next in ("as", "to"):
            return True
        return self.previous in ("=", "==", "=>") or (self.previous == "to" and "set" in earlier[:-2])

    def is_mentioned(self) -> bool:
        """As in "the word colour", or "colour means color"."""
        return self.previous in _NAMES_WHAT_FOLLOWS or (self.next in ("means", "stands") and len(self.before) < 3)

    def nearest_words(self) -> list[str]:
        """Where a sentence contrasts two forms of a word, the other is among these."""
        return [word.strip(_MARKS) for word in (*self.before[-_NEAR:], *self.after[:_NEAR])]


def _could_be_argument(word: str) -> bool:
    return word.lower() not in FUNCTION_WORDS and word[-1] not in ",;:)" and word != NEUTRAL_WORD
