"""What the networks point at in a passage, in plain values that the cache can keep."""

from dataclasses import dataclass

from styleseam.prose.function_words import PLAIN_WORDS
from styleseam.prose.text import Span
from styleseam.rules.advice.features import PRONOUNS
from styleseam.rules.advice.summary import Opening
from styleseam.rules.findings import Sentence

_MOST_QUOTATIONS = 4


@dataclass(frozen=True, slots=True)
class Pointers:
    slips: tuple[Span, ...]
    """In the order of the text."""
    quoted_slips: tuple[str, ...]
    """The likeliest first."""
    sentences: tuple[Sentence, ...] = ()
    openings: tuple[Opening, ...] = ()
    phrases: tuple[str, ...] = ()
    """The weightiest first."""

    def quotations(self, other_text: str) -> list[str]:
        """The weightiest phrases that the other text does not use too, no two with a telling word in common."""
        found: dict[str, str] = {}
        for text in self.phrases:
            key = text.lower()
            telling = set(key.split()) - PLAIN_WORDS - PRONOUNS
            if all(telling.isdisjoint(earlier.split()) for earlier in found) and f" {key}" not in other_text:
                found[key] = text
                if len(found) == _MOST_QUOTATIONS:
                    break
        return list(found.values())
