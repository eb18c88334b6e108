"""An open document: its text now, its last analysis, and the way from one to the other."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lsprotocol import types

from styleseam.lsp.analysis import Analysis
from styleseam.lsp.buffer import path_of
from styleseam.lsp.disk import DiskCopy
from styleseam.lsp.drift import Drift
from styleseam.lsp.history import History
from styleseam.lsp.layout import Layout
from styleseam.lsp.marks import Topic, topics
from styleseam.lsp.rewrite import Rewrite
from styleseam.prose.text import Edit, Span
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import apply_edits
from styleseam.rules.registry import rule_of

_REMEMBERED_TEXTS = 64


class Shown(NamedTuple):
    """The advice that the writer asked to have marked."""

    finding: Finding
    topic: Topic


class OpenDocument:
    def __init__(self, uri: str, language_id: str, layout: Layout) -> None:
        self.uri, self.language_id, self.layout = uri, language_id, layout
        self.path = path_of(uri)
        self.disk = DiskCopy(self.path) if self.path else None
        self.history = History(self.path) if self.path else None
        self.saved_text = self.text
        self.revision = 0
        """Counts the changes to the text, in whichever buffer."""
        self.analysis = Analysis()
        self.drift = Drift("")
        self.drift.follow(self.text)
        self.shown: Shown | None = None
        self.rewrite = Rewrite()
        self._analysis_is_saved = False
        self._offered: set[tuple[Edit, ...]] = set()
        self._expected: dict[int, int] = {}
        """By the hash of the text that an offered action would make, that of the text which it was offered on."""
        self._undo_targets: deque[int] = deque(maxlen=_REMEMBERED_TEXTS)
        """The hashes of the texts that were analysed, and of those on which an action was taken."""

    @property
    def text(self) -> str:
        return self.layout.text

    def change(self, layout: Layout) -> bool:
        """Says whether the change was one of our actions, or went back to a text that we know, as an undo does."""
        if self._offered:
            # Neovim sends one action's edits in several changes, so what each would lead to is kept for a while.
            outcomes = (apply_edits(self.text, sorted(edits)) for edits in self._offered)
            self._expected = dict.fromkeys(map(hash, outcomes), hash(self.text))
            self._offered.clear()
        self.layout = layout
        self.revision += 1
        self.drift.follow(self.text)
        if hash(self.text) in self._expected:
            self._undo_targets.append(self._expected[hash(self.text)])
            return True
        return hash(self.text) in self._undo_targets

    def offer(self, edits: Sequence[Edit]) -> None:
        """Remembers edits of the present text, so that they are known when they come back."""
        self._offered.add(tuple(edits))

    def accept(self, analysis: Analysis) -> None:
        """Takes an analysis of the present text."""
        self._replace_analysis(analysis, self.drift)
        self.drift = Drift(self.text)
        self._analysis_is_saved = self.text == self.saved_text or self.path is None
        self._undo_targets.append(hash(self.text))

    def revise(self, analysis: Analysis) -> None:
        """Takes another analysis of the text that was last analysed."""
        self._replace_analysis(analysis, Drift(analysis.text))

    def location(self, span: Span) -> types.Location | None:
        """Where a span of the analysed text is now, or None if it was edited."""
        moved = self.drift.exact(span)
        return moved and self.layout.location(moved)

    def squiggle(self, finding: Finding) -> Span | None:
        """Where a finding stands in the present text.

        One about words moves on to their next use, since its message quotes them. One about a voice stays on the first
        of its paragraphs that has not been replaced.
        """
        if rule_of(finding).scope == "words":
            text, (start, end) = self.analysis.text, finding.span
            alike = (span for span in (finding.span, *finding.related) if text[slice(*span)] == text[start:end])
            return next(filter(None, map(self.drift.exact, alike)), None)
        if place := self.drift.reworded(finding.span):
            return place
        spans = (segment.span for segment in self.analysis.result.segments)
        later = (span for span in spans if finding.span.end <= span.start < finding.passage.end)
        return next(filter(None, map(self.drift.reworded, later)), None)

    def findings_at(self, place: Span) -> Iterator[tuple[int, Finding]]:
        """The findings that touch a span of the present text, the narrowest first, each with its number."""
        numbered = enumerate(self.analysis.result.findings)
        for number, finding in sorted(numbered, key=lambda each: each[1].passage.end - each[1].passage.start):
            if rule_of(finding).scope == "words":
                spans = filter(None, map(self.drift.exact, (finding.span, *finding.related)))
                if any(touch(span, place) for span in spans):
                    yield number, finding
            elif touch(self.drift.around(finding.passage), place) and self.squiggle(finding):
                yield number, finding

    def follow(self, edits: Sequence[Edit]) -> list[Edit]:
        """Edits of the analysed text, moved to the present one. Only a new analysis can say that they still hold."""
        return [Edit(place, text) for span, text in edits if (place := self.drift.exact(span))]

    def _replace_analysis(self, analysis: Analysis, drift: Drift) -> None:
        self.shown = self.shown and _still_shown(self.shown, drift, analysis)
        self.rewrite = self.rewrite.after(self.analysis, drift, analysis, self._analysis_is_saved)
        self.analysis = analysis


def _still_shown(shown: Shown, drift: Drift, analysis: Analysis) -> Shown | None:
    """The same advice in the next analysis. It is shown for as long as its passage has a finding."""
    passage = drift.around(shown.finding.passage)
    same_rule = (each for each in analysis.result.findings if each.rule == shown.finding.rule)
    finding = next((each for each in same_rule if touch(each.passage, passage)), None)
    if finding is None:
        return None
    if topic := next((each for each in topics(finding, analysis.text) if each.key == shown.topic.key), None):
        return Shown(finding, topic)
    lasting = shown.topic.lasting_message
    if lasting is None:
        return None
    moved = ((mark, drift.exact(mark.span)) for mark in shown.topic.marks)
    marks = tuple(replace(mark, span=span, message=lasting) for mark, span in moved if span)
    return Shown(finding, replace(shown.topic, marks=marks)) if marks else None


def touch(one: Span, other: Span) -> bool:
    return one.start <= other.end and other.start <= one.end
