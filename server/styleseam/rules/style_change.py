"""The `style-change` rule: a passage is in another voice than the rest of its page."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from styleseam.prose.text import Span
from styleseam.rules import advice, new_text, voices
from styleseam.rules.comparison import Comparison, Excerpt
from styleseam.rules.context import Context
from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.passages import PassageRule
from styleseam.rules.set_forms import is_a_set_form
from styleseam.rules.settings import Settings


class StyleChange(PassageRule):
    name = "style-change"
    summary = "The writing changes voice"
    description = (
        "A passage is written differently from the rest of its page: rougher, more casual or more formal, for example. "
        "Edit it toward the rest, or put a `styleseam: ignore` comment before it if the change is meant."
    )

    def check(self, page: Page, context: Context) -> Iterable[Finding]:
        return [advice.finding(self.name, found) for found in changes(page, context) if not _intended(found.passage)]

    def read_ahead(self, pages: Sequence[Page], settings: Settings) -> None:
        voices.read_ahead(pages, settings.sensitivity)

    def intended(self, page: Page, context: Context) -> Iterable[Span]:
        return [found.passage.span for found in changes(page, context) if _intended(found.passage)]

    def depends_on(self, page: Page, context: Context) -> object:
        if not new_text.new_passages(page, context):
            return None
        house = context.house if new_text.leans_on_house(page, context) else None
        return context.new(page), house and (context.name, house.digest)


RULE = StyleChange()


def changes(page: Page, context: Context) -> list[Comparison]:
    """Every change of voice, intended or not, in the order of the text."""
    searched = list(_searched(page, context))
    for added in new_text.compare_each(page, context):
        if added.verdict.severity:
            searched = _merged(searched, added, context)
    searched.sort(key=lambda found: found.passage.indices[0])
    in_prose = [found for found in searched if not is_a_set_form(found)]
    return _moved_to_comments(in_prose, page, context)


def compare(page: Page, context: Context, passage: range) -> Comparison | None:
    """Any run of `page.prose` beside the rest of the page, whether or not it is a change. None if there is no rest."""
    if any(passage.start in new and passage[-1] in new for new in new_text.new_passages(page, context)):
        return new_text.compare(page, context, passage)
    others = [index for index in range(len(page.prose)) if index not in passage]
    if page.skipped or not others:
        return None
    score = page.model.scorer.weigh(voices.encoded(page), passage)
    verdict = page.model.calibration.searched[context.settings.sensitivity].verdict(score)
    return Comparison(Excerpt(page, passage), [Excerpt(page, others)], verdict)


def _searched(page: Page, context: Context) -> Iterator[Comparison]:
    if not page.skipped:
        for seam in voices.segmentation(page, context.settings.sensitivity).seams:
            yield Comparison(Excerpt(page, seam.passage), [Excerpt(page, seam.others)], seam.verdict)


def _merged(searched: list[Comparison], added: Comparison, context: Context) -> list[Comparison]:
    """One finding where the search and the new text have found the same change."""
    new = set(added.passage.indices)
    touching = [found for found in searched if not new.isdisjoint(found.passage.indices)]
    # The search may have found the odd part of the new text, or an older passage that the new text has joined.
    if any(_says_more(found, added, context) for found in touching):
        return [_at_least_as_far(found, added) if found in touching else found for found in searched]
    for found in touching:
        added = _at_least_as_far(added, found)
    return [*(found for found in searched if found not in touching), added]


def _says_more(found: Comparison, added: Comparison, context: Context) -> bool:
    page, indices = found.passage.page, found.passage.indices
    if not set(indices) < set(added.passage.indices):
        return found.passage.words > 2 * added.passage.words
    part = new_text.compare(page, context, range(indices[0], indices[-1] + 1))
    return bool(part and part.verdict.distance > added.verdict.distance)


def _at_least_as_far(found: Comparison, other: Comparison) -> Comparison:
    verdicts = found.verdict, other.verdict
    return replace(found, verdict=max(verdicts, key=lambda verdict: (verdict.severity == "warning", verdict.distance)))


def _moved_to_comments(found: list[Comparison], page: Page, context: Context) -> list[Comparison]:
    """An edit or another model can move an uncertain seam by one paragraph, off the comment that marked it. So a
    comment that marks no change draws in one that begins next to it, unless that is new text."""
    seams = {change.passage.indices[0] or change.passage.indices[-1] + 1 for change in found}
    unused = {index for index, paragraph in enumerate(page.prose) if paragraph.intended and index} - seams
    new = {index for passage in new_text.new_passages(page, context) for index in passage}
    moved = []
    for change in found:
        indices = change.passage.indices
        near = [index for index in (indices[0] - 1, *indices[1:2]) if index in unused]
        if near and not _intended(change.passage) and indices[0] not in new:
            unused.remove(near[0])
            moved.append(_starting_at(near[0], change))
        else:
            moved.append(change)
    return moved


def _starting_at(start: int, change: Comparison) -> Comparison:
    passage = replace(change.passage, indices=range(start, change.passage.indices[-1] + 1))
    own_page, *other_pages = change.others
    rest = replace(own_page, indices=[index for index in own_page.indices if index != start])
    return replace(change, passage=passage, others=[rest, *other_pages]) if rest.indices else change


def _intended(passage: Excerpt) -> bool:
    """The change after an odd opening lies at its end, so a comment there marks it too."""
    prose, first, last = passage.page.prose, passage.indices[0], passage.indices[-1]
    return prose[first].intended or (first == 0 and last + 1 < len(prose) and prose[last + 1].intended)
