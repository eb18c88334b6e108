"""Says, in countable habits, how a passage differs from the text that it is compared with."""

from collections.abc import Sequence

from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.rules.advice import features
from styleseam.rules.advice.ranking import Difference, rank
from styleseam.rules.advice.smoothing import contraction_fix
from styleseam.rules.advice.tally import Tally
from styleseam.rules.advice.wording import describe
from styleseam.rules.findings import Habit

_SENTENCES_SHOWN = 3


def compare(
    source: str, passage: Sequence[Paragraph], others: Sequence[Paragraph], memo: Memo | None = None
) -> tuple[Habit, ...]:
    """The habits in which a passage differs from the other paragraphs, the most divergent first."""
    here, there = Tally(passage, memo), Tally(others, memo)
    if not here.words or not there.words:
        return ()
    return tuple(_habit(source, difference, here, there) for difference in rank(here, there))


def _habit(source: str, difference: Difference, here: Tally, there: Tally) -> Habit:
    feature = difference.feature
    if feature == features.SENTENCES:
        examples = _extreme_sentences(here, shortest=difference.more), _extreme_sentences(there, not difference.more)
    else:
        examples = here.examples(feature), there.examples(feature)
    return Habit(
        *feature,
        here.counts[feature],
        here.words,
        there.counts[feature],
        there.words,
        *describe(difference, here, there),
        *examples,
        fix=contraction_fix(source, here, there) if feature.kind == "contraction" else None,
    )


def _extreme_sentences(tally: Tally, shortest: bool) -> tuple[Span, ...]:
    sentences = zip(tally.sentence_lengths, tally.occurrences(features.SENTENCES), strict=True)
    extreme = sorted(sentences, key=lambda sentence: sentence[0], reverse=not shortest)[:_SENTENCES_SHOWN]
    return tuple(sorted(paragraph.locate(*span) for _, (paragraph, span) in extreme))
