"""Says, in countable habits, how a passage differs from the text that it is compared with."""

from collections.abc import Sequence

from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import Paragraph
from styleseam.prose.text import Span
from styleseam.rules.advice import features, signs
from styleseam.rules.advice.ranking import Contrast, rank
from styleseam.rules.advice.smoothing import contraction_fix
from styleseam.rules.advice.tally import PageTally, Tally
from styleseam.rules.advice.wording import Scope, describe
from styleseam.rules.findings import Habit
from styleseam.rules.page import Page

_SENTENCES_SHOWN = 3
_OTHER_EXAMPLES = 12
_WHOLE_PAGE = Scope()


def compare(
    source: str,
    passage: Sequence[Paragraph],
    others: Sequence[Paragraph],
    memo: Memo | None = None,
    *,
    from_other_pages: Sequence[Paragraph] = (),
    scope: Scope = _WHOLE_PAGE,
    every_example: bool = False,
    whole_page: Page | None = None,
) -> tuple[Habit, ...]:
    """The habits in which a passage differs from the other paragraphs, the most divergent first.

    Each has all its examples in the passage. Unless every one is asked for, it has examples in `others` only if the
    passage lacks the habit, and then only the nearest few. Where the passage stands for a `whole_page`, its counts are
    kept with that page.
    """
    here = PageTally(whole_page, passage) if whole_page else Tally(passage, memo)
    same_page = Tally(nearest_first(others, passage), memo)
    there = Tally([*others, *from_other_pages], memo) if from_other_pages else same_page
    if not here.words or not there.words:
        return ()

    def habit(contrast: Contrast) -> Habit:
        _, feature, more = contrast
        if feature == features.SENTENCES:
            examples = _extreme_sentences(here, shortest=more), _extreme_sentences(same_page, shortest=not more)
        else:
            most = 0 if more else _OTHER_EXAMPLES
            examples = here.examples(feature), same_page.examples(feature, None if every_example else most)
        phrase, detail, brief = describe(contrast, here, there, scope)
        worth_naming = contrast.is_notable and signs.can_act_on(feature, more, " rather than " in phrase)
        return Habit(
            *feature,
            here.counts[feature],
            here.words,
            there.counts[feature],
            there.words,
            phrase,
            detail,
            *examples,
            fix=contraction_fix(source, here, there) if feature.kind == "contraction" else None,
            brief=brief if worth_naming else "",
        )

    return tuple(map(habit, rank(here, there)))


def nearest_first(others: Sequence[Paragraph], passage: Sequence[Paragraph]) -> list[Paragraph]:
    return sorted(others, key=lambda paragraph: abs(paragraph.start - passage[0].start))


def _extreme_sentences(tally: Tally, shortest: bool) -> tuple[Span, ...]:
    sentences = zip(tally.sentence_lengths, tally.occurrences(features.SENTENCES), strict=True)
    extreme = sorted(sentences, key=lambda sentence: sentence[0], reverse=not shortest)[:_SENTENCES_SHOWN]
    return tuple(sorted(paragraph.locate(*span) for _, (paragraph, span) in extreme))
