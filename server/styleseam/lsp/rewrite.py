"""What is remembered from one analysis to the next, so that a writer can see a passage come nearer."""

from dataclasses import dataclass
from typing import NamedTuple

from styleseam.lsp.analysis import Analysis
from styleseam.lsp.drift import Drift
from styleseam.prose.text import Span
from styleseam.rules.registry import rule_of

_MOST_PASSAGES = 50


class Passage(NamedTuple):
    """Text that a rule has, or had, a finding on."""

    rule: str
    span: Span


@dataclass(frozen=True, slots=True)
class Rewrite:
    cleared: tuple[Passage, ...] = ()
    """The passages of the analysed text whose findings have gone, the latest first."""
    before: Analysis | None = None
    """That of the last saved text other than the analysed one."""

    def after(self, old: Analysis, drift: Drift, new: Analysis, old_was_saved: bool) -> "Rewrite":
        """`drift` leads from the old analysis to the new one."""
        moved = [Passage(rule, drift.around(span)) for rule, span in (*passages(old), *self.cleared)]
        known = passages(new)
        still_found = len(known)
        for passage in moved:
            if passage.span.start < passage.span.end and not any(is_same(passage, other) for other in known):
                known.append(passage)
        before = old if old_was_saved and old.page and old.text != new.text else self.before
        return Rewrite(tuple(known[still_found:][:_MOST_PASSAGES]), before)


def passages(analysis: Analysis) -> list[Passage]:
    """Those of the findings about a voice."""
    findings = analysis.result.findings
    return [Passage(finding.rule, finding.passage) for finding in findings if rule_of(finding).scope != "words"]


def is_same(one: Passage, other: Passage) -> bool:
    return one.rule == other.rule and one.span.start < other.span.end and other.span.start < one.span.end
