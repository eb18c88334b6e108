"""Tells the findings that were there before from those that are new or worse, for baselines and `--since` alike."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple, get_args

from msgspec import Struct

from styleseam.rules.findings import Finding, Severity
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of
from styleseam.rules.rule import Identity

_LIKENESS = 0.6
"""The share of its opening words that a paragraph must keep to count as the same one."""
_FEWEST_ADDED_WORDS = 5
_STRONGEST_FIRST = get_args(Severity)


class Entry(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A finding as it once was: its rule, its severity, and its `Identity`. What is not given sets no limit."""

    rule: str
    severity: Severity | None = None
    name: str = ""
    opening: str = ""
    size: int = 0
    words: int = 0
    beside: str = ""


class Matched(NamedTuple):
    unknown: list[Finding]
    used: list[Entry]
    """The entries that stand for the other findings."""


def entry_for(finding: Finding, page: Page) -> Entry:
    own = next(iter(rule_of(finding).identities(finding, page)))
    return Entry(finding.rule, finding.severity, own.name, own.opening, own.size, own.words, " ".join(own.beside))


def unknown(findings: Sequence[Finding], page: Page, entries: Sequence[Entry]) -> list[Finding]:
    """The findings that no entry stands for."""
    return match(findings, page, entries).unknown


def match(findings: Sequence[Finding], page: Page, entries: Sequence[Entry]) -> Matched:
    """An entry stands for one finding at most."""
    if not entries:
        return Matched(list(findings), [])
    unused, used = list(entries), []

    def take(finding: Finding, identity: Identity) -> bool:
        entry = _most_alike(identity.opening, [each for each in unused if _allows(each, finding, identity)])
        if entry:
            unused.remove(entry)
            used.append(entry)
        return entry is not None

    # Each finding first tries its own identity, so that none loses its entry to a neighbour's second guess.
    left = [(finding, iter(rule_of(finding).identities(finding, page))) for finding in findings]
    left = [(finding, identities) for finding, identities in left if not take(finding, next(identities))]
    return Matched([finding for finding, others in left if not any(take(finding, other) for other in others)], used)


def _allows(entry: Entry, finding: Finding, identity: Identity) -> bool:
    if (entry.rule, entry.name) != (finding.rule, identity.name):
        return False
    if entry.severity and _STRONGEST_FIRST.index(finding.severity) < _STRONGEST_FIRST.index(entry.severity):
        return False
    if not entry.size:
        return True
    grown = identity.size > entry.size and (not entry.words or identity.words >= entry.words + _FEWEST_ADDED_WORDS)
    return not grown and set(identity.taken_in) <= set(entry.beside.split())


def _most_alike(opening: str, entries: Sequence[Entry]) -> Entry | None:
    if same := next((entry for entry in entries if entry.opening == opening), None):
        return same
    matcher = SequenceMatcher(b=opening.split())

    def likeness(entry: Entry) -> float:
        matcher.set_seq1(entry.opening.split())
        return matcher.ratio() if matcher.quick_ratio() >= _LIKENESS else 0

    best = max(entries, key=likeness, default=None)
    return best if best and likeness(best) >= _LIKENESS else None
