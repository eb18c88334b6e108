"""Stock phrases: padding and praise that would fit any subject. The rater hears their words, but not where they end."""

import re
from functools import lru_cache

from styleseam.prose.text import Span

_REMEMBERED = 512
_PHRASES = r"""
    (?:ever|rapidly|constantly|fast)[ -](?:evolving|changing|growing|paced)(?: \w+)? (?:landscape|world|environment)
    (?:digital|modern|technological|technology|competitive) (?:landscape|age|era)
    it(?: is|'s) (?:important|crucial|essential) to (?:note|highlight|remember|understand|emphasi[sz]e)
    it(?: is|'s) worth (?:noting|mentioning)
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
_PHRASE = re.compile(rf"\b(?:{'|'.join(map(str.strip, _PHRASES.strip().splitlines()))})\b", re.IGNORECASE)


@lru_cache(_REMEMBERED)
def find(voice: str) -> tuple[Span, ...]:
    return tuple(Span(*found.span()) for found in _PHRASE.finditer(voice))
