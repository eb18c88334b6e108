"""Stock phrases: praise, padding and signposts that would fit any subject.

The rater hears their words, but not where they end, and a few of them hardly move a passage's scales.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from styleseam.prose.text import Span

_REMEMBERED = 512
_PHRASES = r"""
    (?:ever|rapidly|constantly|fast)[ -](?:evolving|changing|growing|paced)(?: \w+)? (?:landscape|world|environment)
    (?:digital|modern|technological|technology|competitive) (?:landscape|age|era)
    it(?: is|'s) (?:important|crucial|essential) to (?:note|highlight|remember|understand|consider|emphasi[sz]e)
    it(?: is|'s) worth (?:noting|mentioning|highlighting|pointing out)
    plays? an? (?:crucial|vital|key|pivotal|critical|significant) role
    (?:a )?testament to
    (?:delves?|delving|dive|diving) (?:deep(?:er)? )?into
    (?:unlock|unleash|harness)(?:es|s|ing)? (?:the|its|their|your) (?:full |true )?(?:power|potential)
    navigat(?:e|es|ing) the complexit(?:y|ies)
    embark(?:s|ing)? on (?:an?|this|your)(?: \w+)? journey
    pav(?:e|es|ing) the way
    to the next level
    look no further
    got you covered
    at your fingertips
    peace of mind
    seamless (?:\w+ )?(?:experience|integration)
    (?:robust|powerful|comprehensive) (?:and \w+ )?(?:solution|suite|toolkit)
    (?:valuable|invaluable|actionable) insights?
    key takeaways?
    rich tapestry
    in the realm of
    game[ -]chang(?:er|ing)
    cutting-edge
    best-in-class
    world-class
"""
_SIGNPOSTS = r"""
    here's (?:how|why|what|the (?:thing|catch|good news))
    let's (?:break (?:\w+ )?down|dive in(?:to)?|unpack|explore|take a closer look)
    (?:put simply|simply put|in essence|in a nutshell|at its core|at the end of the day)
    putting it all together
    the good news is
    (?:to )?keep in mind
    when it comes to
    strikes? (?:an?|the)(?: \w+)? balance
"""
"""Any writer uses one of these now and then."""
_FEWEST_SIGNPOSTS = 2


def _any_of(lines: str) -> str:
    return "|".join(map(str.strip, lines.strip().splitlines()))


_PHRASE = re.compile(rf"\b(?:{_any_of(_PHRASES)}|{_any_of(_SIGNPOSTS)})\b", re.IGNORECASE)
_SIGNPOST = re.compile(_any_of(_SIGNPOSTS), re.IGNORECASE)


@lru_cache(_REMEMBERED)
def find(voice: str) -> tuple[Span, ...]:
    return tuple(Span(*found.span()) for found in _PHRASE.finditer(voice))


def worth_naming(voices: Iterable[str]) -> list[str]:
    """The stock phrases of some paragraphs, unless all that they have is a lone signpost."""
    found = [voice[start:end] for voice in voices for start, end in find(voice)]
    return found if len(found) >= _FEWEST_SIGNPOSTS or not all(map(_SIGNPOST.fullmatch, found)) else []
