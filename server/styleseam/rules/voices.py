"""What the model hears in a page. Both rules of voice, and `segment`, start from this."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from styleseam.prose.tokens import count_words
from styleseam.rules.findings import Segment
from styleseam.rules.page import Page
from styleseam.voice.sensitivity import Sensitivity

if TYPE_CHECKING:
    from styleseam.voice.encoded import Encoded
    from styleseam.voice.seams import Segmentation

_FEWEST_RATED_WORDS = 40


def encoded(page: Page) -> "Encoded":
    """The paragraphs of `page.prose`, which must not be empty."""
    return page.once(_encode)


def read_ahead(pages: Sequence[Page], sensitivity: Sensitivity) -> None:
    """Encodes and searches those of some pages that are not skipped, each step for all of them in turn."""
    searched = [page for page in pages if not page.skipped]
    # A page of its house's sample may have been encoded so long ago that the encoder has forgotten it.
    if new := [page for page in searched if not page.has_done(_encode)]:
        new[0].model.encoder.read_ahead(paragraph for page in new for paragraph in page.prose)
    for page in searched:
        encoded(page)
    for page in searched:
        segmentation(page, sensitivity)


def word_counts(page: Page) -> list[int]:
    """The words in each paragraph of `page.prose`."""
    return page.once(_word_counts)


def words_in(page: Page, paragraphs: Iterable[int] | None = None) -> int:
    """The words in some paragraphs of `page.prose`, or in all."""
    counts = word_counts(page)
    return sum(counts) if paragraphs is None else sum(counts[index] for index in paragraphs)


def segmentation(page: Page, sensitivity: Sensitivity) -> "Segmentation":
    """The voices of a page that is not skipped."""
    return page.once(_segment, sensitivity)


def scales(page: Page, paragraphs: list[int] | None = None) -> dict[str, float] | None:
    """The scales of some paragraphs of `page.prose`, or of all, if they have enough words to rate."""
    if words_in(page, paragraphs) < _FEWEST_RATED_WORDS:
        return None
    return (encoded(page) if paragraphs is None else encoded(page)[paragraphs]).scales()


def segments(page: Page, sensitivity: Sensitivity) -> tuple[Segment, ...]:
    """Every paragraph of the page, with what is known of it."""
    judged = _judged_segments(page, sensitivity) if page.prose else {}
    return tuple(judged.get(each.start) or Segment(each.span, each.text) for each in page.paragraphs)


def _judged_segments(page: Page, sensitivity: Sensitivity) -> dict[int, Segment]:
    """Those of `page.prose`, by their starts."""
    ratings, jobs = encoded(page).scales_of_each(), encoded(page).job_of_each()
    found = None if page.skipped else segmentation(page, sensitivity)
    by_start = {}
    for index, paragraph in enumerate(page.prose):
        change, voice = (round(found.change[index], 3), found.voices[index]) if found else (None, None)
        by_start[paragraph.start] = Segment(paragraph.span, paragraph.text, change, voice, ratings[index], jobs[index])
    return by_start


def _encode(page: Page) -> "Encoded":
    return page.model.encoder.encode(page.prose)


def _word_counts(page: Page) -> list[int]:
    return page.memo.each(count_words, [paragraph.text for paragraph in page.prose])


def _segment(page: Page, sensitivity: Sensitivity) -> "Segmentation":
    from styleseam.voice.seams import segment

    return segment(page.model, encoded(page), sensitivity)
