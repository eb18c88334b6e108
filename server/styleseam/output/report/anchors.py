"""The ids that links lead to. None depends on a line number, so a link outlasts edits and later reports."""

import hashlib
import os
from collections.abc import Sequence

from styleseam.rules.findings import Finding
from styleseam.rules.page import Page
from styleseam.rules.registry import rule_of


def of_page(name: str) -> str:
    """Every id within the page is this, a hyphen and more. So the script can tell the page of one that has gone."""
    return "f" + hashlib.sha256(os.fsencode(name)).hexdigest()[:12]


def of_findings(page_anchor: str, findings: Sequence[Finding], page: Page) -> list[list[str]]:
    """For each finding its own id, and then those that it had if a small edit has since moved its edge."""
    candidates = [_candidates(page_anchor, finding, page) for finding in findings]
    taken: set[str] = set()
    anchors = []
    for first, *_ in candidates:
        own, number = first, 1
        while own in taken:
            number += 1
            own = f"{first}-{number}"
        taken.add(own)
        anchors.append([own])
    for known, (_, *former) in zip(anchors, candidates, strict=True):
        known.extend(anchor for anchor in former if anchor not in taken)
        taken.update(former)
    return anchors


def _candidates(page_anchor: str, finding: Finding, page: Page) -> list[str]:
    keys = (ascii((finding.rule, each.name or each.opening)) for each in rule_of(finding).identities(finding, page))
    return [f"{page_anchor}-{hashlib.sha256(key.encode()).hexdigest()[:8]}" for key in dict.fromkeys(keys)]
