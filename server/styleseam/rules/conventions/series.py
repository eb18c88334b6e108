"""Finds the ends of lists of short items, which can be told from clauses without parsing the sentence."""

import re
from typing import NamedTuple

from styleseam.prose import lexicon
from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.prose.paragraph import NEUTRAL_WORD

_WORD = r"""(?:[\w\ufffc](?:[\w\ufffc+#/-]|\.(?=\w))*+|"\ufffc *+")"""
_ITEM = rf"(?P<article>(?:an?|the) )?(?P<item>{_WORD}(?: (?!and |or ){_WORD})?)"
_LAST_ITEMS = re.compile(rf", {_ITEM}(?P<comma>,?) (?P<joiner>and|or) (?:(?:an?|the) )?(?P<last>{_WORD})")
_EARLIER_ITEM = re.compile(rf", {_ITEM}\Z")
_CLAUSE_START = re.compile(r"""(?s:.*)(?:[.!?;]"? |" (?=[A-Z])|[\n(—])""")
_ANNOUNCED = re.compile(rf"(?:\b(?:such as|like|including|includes?|e\.g\.,?)|:) {_ITEM}\Z")
# An opening phrase ends in a comma too: "In Python, lists and tuples differ", "If it fails, wait and retry".
_OPENING_PHRASE = re.compile(
    r"""\b(?:if|when|whenever|while|once|since|because|although|though|unless|after|before|whereas|until|where|upon)\b
      | ^(?:(?:and|but|so)\ )?(?:in|on|at|for|with|without|by|to|as|from|during|under|like|unlike|given|over|through
          |throughout|within|among|despite|due|based|according|thanks|instead|even|last
          |this\ \w+$|(?!bring)\w+ing|\w+ly)\b""",
    re.VERBOSE | re.IGNORECASE,
)
_TWO_THINGS = re.compile(r"\b(?:two|2|both|pair|couple|between|either|whether)\b", re.IGNORECASE)
_SET_PHRASES = [
    set(pair.split("/"))
    for pair in ("online/offline", "public/private", "old/new", "large/small", "past/present", "loud/clear")
]
# A pair can be one item in the middle of a longer list, a part of a name, or two numbers of one noun.
_NOT_THE_END = re.compile(r"(?: [^\s,.]+){0,2},[^.;\n]{0,80}(?:,| and | or )")
_LONGER_LIST = re.compile(r"[^,.;\n]{0,80},[^,.;\n]{1,60},")
_NAME_OR_NUMBERS = re.compile(r"[A-Z][\w-]+ and [A-Z]\w+ (?:[A-Z]|of )|[A-Za-z]+s \d[\d.]* (?:and|or) \d")
_BODY_NAME = re.compile(r"\S [A-Z]\w+ (?:of|for|on) (?:the )?(?:[A-Z]\S+ )*[A-Z]\w+\Z")
"""As in "the Department for Culture, Media and Sport"."""
_ADJECTIVE = re.compile(r"\w+(?:al|ary|ble|ent|ful|ic|ior|ive|less|ous)|young|old|new|big|small|large|good|bad")
_PLAIN_END = re.compile(r"(?: (?!and |or )[^\s,]+){0,40}?(?:[.;:!?)]|\n|\Z)")
_NEXT_WORD = re.compile(r" (\w+)")
_LOOK_BACK = 240


class Ending(NamedTuple):
    """From the last item but one to the "and" or "or"."""

    start: int
    end: int
    comma: str
    may_be_a_pair: bool
    """As in "a new format, open-source and free to use", where the last two items may only describe the first."""
    sure: bool
    """It is a list by more than one sign, so a change of its comma can be suggested."""


def endings(voice: str) -> list[Ending]:
    candidates = (found for found in _LAST_ITEMS.finditer(voice) if _is_item(f"{found['item']} {found['last']}"))
    return [ending for found in candidates if not _is_a_pair(voice, found) and (ending := _ending(voice, found))]


def _is_item(words: str) -> bool:
    return not any(word in FUNCTION_WORDS or word.endswith((".", "ly", "/or")) for word in words.lower().split())


def _is_a_pair(voice: str, found: re.Match[str]) -> bool:
    if _LONGER_LIST.match(voice, found.end()):
        return True
    named = _NAME_OR_NUMBERS.match(voice, found.start("item"))
    set_phrase = {found["item"], found["last"]} in _SET_PHRASES
    return not found["comma"] and bool(named or set_phrase or _NOT_THE_END.match(voice, found.end()))


def _ending(voice: str, found: re.Match[str]) -> Ending | None:
    before = _clause_before(voice, found.start())
    first = _last_word(before)
    if not first or before.endswith((")", "for example", "for instance")):
        return None
    if not _is_item(first) or _TWO_THINGS.search(before):
        return None
    long, announced = _ends_in_two_items(before), bool(_ANNOUNCED.search(before))
    if not long and not _has_three_items(voice, found, before.rpartition(", ")[2], announced):
        return None
    capitalised = [word for word in (first, found["item"], found["last"]) if word.istitle()]
    if len(capitalised) == 3 and (_BODY_NAME.search(before) or all(map(lexicon.is_everyday, capitalised))):
        return None
    after = _NEXT_WORD.match(voice, found.end())
    one_word = found["item"].isalpha() and not found["article"]
    # In "date and number formats", the pair may share the noun that follows.
    shares_noun = one_word and after and after[1] not in FUNCTION_WORDS
    evident = long or announced or one_word or first == found["item"] == NEUTRAL_WORD
    could_be_a_name = len(capitalised) == 3 and not long and not announced
    sure = evident and not shares_noun and not could_be_a_name and bool(_PLAIN_END.match(voice, found.end()))
    of_names = " " not in found["item"] and not any(map(str.islower, (first, found["item"], found["last"])))
    may_be_a_pair = not (found["comma"] or long or announced or of_names or sure)
    return Ending(found.start("item"), found.end("joiner"), found["comma"], may_be_a_pair, sure)


def _clause_before(voice: str, offset: int) -> str:
    before = voice[max(offset - _LOOK_BACK, 0) : offset]
    opened = _CLAUSE_START.match(before)
    return before[opened.end() :] if opened else before


def _last_word(text: str) -> str:
    return text.rpartition(" ")[2]


def _ends_in_two_items(clause: str) -> bool:
    earlier = _EARLIER_ITEM.search(clause)
    return bool(earlier and _is_item(f"{_last_word(clause[: earlier.start()])} {earlier['item']}"))


def _has_three_items(voice: str, found: re.Match[str], clause: str, announced: bool) -> bool:
    if not announced and (clause.count(" ") < 2 or _OPENING_PHRASE.search(clause)):
        return False
    # In "make a folder, create and fill a file", the pair shares what follows.
    if not found["comma"] and voice.startswith((" a ", " an ", " the "), found.end()):
        return False
    # In "all members, juniors and seniors, must sign", a second comma closes a pair that explains the noun.
    if not announced and not found["comma"] and voice.startswith(",", found.end()):
        return False
    # In "big or small, plain or glazed", one pair follows another.
    if not found["comma"] and found["joiner"] == "or" and clause.split()[-2:-1] == ["or"]:
        return False
    first, middle = _last_word(clause), found["item"]
    if not _look_alike(first, middle):
        return False
    one_word = middle.isalpha() and middle.islower()
    return not (one_word and _describes_a_noun(first, middle, found["last"]))


def _look_alike(first: str, middle: str) -> bool:
    """Items of one list tend to agree in form. A noun and the phrase that explains it do not."""
    opening, _, _ = middle.partition(" ")
    _, _, head = middle.rpartition(" ")
    if opening != head and (opening.endswith(("ing", "ed")) or (opening.endswith("er") and first.endswith("er"))):
        return False
    same_endings = _verb_ending(first) == _verb_ending(head)
    return same_endings and first.islower() == head.islower() and not (first.isdigit() and len(head) == 4)


def _verb_ending(word: str) -> str | None:
    """ "Red" and "ring" are too short to have one."""
    return next((ending for ending in ("ing", "ed") if word[2:].endswith(ending)), None)


def _describes_a_noun(first: str, middle: str, last: str) -> bool:
    """In "all our staff, junior and senior", the pair is no part of a list."""
    return not _ADJECTIVE.fullmatch(first) and bool(_ADJECTIVE.fullmatch(middle) and _ADJECTIVE.fullmatch(last))
