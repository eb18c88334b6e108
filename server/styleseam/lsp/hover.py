"""How the prose under the pointer differs, and how that has changed since the last save.

VS Code shows a hover under the finding's own message, in a box of about twelve lines, so this is kept to five or six.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from lsprotocol import types

from styleseam.lsp.analysis import Analysis
from styleseam.lsp.document import OpenDocument, touch
from styleseam.lsp.drift import Drift
from styleseam.lsp.marks import scale_values
from styleseam.lsp.rewrite import Passage, is_same, passages
from styleseam.prose.text import Span, capitalised
from styleseam.rules import asking
from styleseam.rules.advice import Advice, remedy
from styleseam.rules.registry import RULES

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$]")
_LISTED_DIFFERENCES = 3


@dataclass(frozen=True, slots=True)
class Question:
    """All that a hover is made from. It does not change, so it can go to the engine's thread."""

    analysis: Analysis
    offset: int
    """In the analysed text."""
    watched: list[Passage]
    """The passages at that place that have a finding, or had one."""
    before: Analysis | None
    is_saved: bool
    is_edited: bool


def question(document: OpenDocument, offset: int) -> Question | None:
    """None outside the prose that was judged."""
    analysis, origin = document.analysis, document.drift.origin(offset)
    here = Span(origin, origin)
    judged = (segment.span for segment in analysis.result.segments if segment.scales)
    on_prose = any(touch(span, here) and document.drift.reworded(span) for span in judged)
    found = {Passage(finding.rule, finding.passage) for _, finding in document.findings_at(Span(offset, offset))}
    watched = [passage for passage in passages(analysis) if passage in found]
    if on_prose:
        watched += [passage for passage in document.rewrite.cleared if touch(passage.span, here)]
    elif not watched:
        return None
    is_saved = analysis.text == document.saved_text
    return Question(analysis, origin, watched, document.rewrite.before, is_saved, document.drift.edited)


def answer(asked: Question, markdown: bool) -> types.Hover | None:
    """Runs on the engine's thread."""
    subjects = list(_subjects(asked))
    blocks = [_block(asked, passage, advice, brief=len(subjects) > 1) for passage, advice in subjects]
    if not blocks:
        return None
    if asked.is_edited:
        blocks[-1].append("Your latest edits have not been checked.")
    if markdown:
        text = "\n\n".join(map(_as_markdown, blocks))
        return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text))
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, "\n\n".join(map("\n".join, blocks))))


def _subjects(asked: Question) -> Iterator[tuple[Passage, Advice]]:
    """The watched passages, the narrowest first, and the paragraphs round the pointer unless those speak for them."""
    page, context = asked.analysis.page, asked.analysis.context
    rules = [name for name, rule in RULES.items() if rule.enabled(context.settings)]
    watched = [passage for passage in asked.watched if passage.rule in rules]
    for passage in sorted(watched, key=lambda passage: passage.span.end - passage.span.start):
        if advice := _advice(asked.analysis, passage):
            yield passage, advice
    finder = next((name for name in rules if RULES[name].scope == "passage"), None)
    standing = passages(asked.analysis)
    is_covered = any(passage.rule == finder or passage in standing for passage in watched)
    if page and finder and not is_covered and (advice := asking.about_place(page, context, asked.offset)):
        yield Passage(finder, advice.passage), advice


def _advice(analysis: Analysis, passage: Passage) -> Advice | None:
    if analysis.page is None:
        return None
    if RULES[passage.rule].scope == "page":
        return asking.about_page(analysis.page, analysis.context)
    return asking.about_span(analysis.page, analysis.context, passage.span)


def _block(asked: Question, passage: Passage, advice: Advice, brief: bool) -> list[str]:
    count = len(advice.comparison.passage.indices)
    paragraphs = f"these {count} paragraphs" if count > 1 else "this paragraph"
    subject = "this page" if RULES[passage.rule].scope == "page" else paragraphs
    movement = _movement(asked, passage, advice.distance)
    lines = [
        f"Distance {advice.distance:.2f} between {subject} and {advice.compared_with}{movement}. A finding starts at 1."
    ]
    listed = advice.differences[:_LISTED_DIFFERENCES]
    lines += [f"- {capitalised(each.phrase)}: {scale_values(each)}" for each in listed]
    if listed and advice.distance >= 1:
        lines[1] += f". {remedy(listed[0])}"
    if not listed:
        lines.append("- No scale differs by more than chance would explain")
    if not brief:
        named = {each.scale for each in listed}
        rest = [
            f"{scale} {here:.1f}/{other:.1f}" for scale, (here, other) in advice.scales.items() if scale not in named
        ]
        lines.append(f"- {'Other scales' if listed else 'Scales'}, here/there: {', '.join(rest)}")
    return lines


def _movement(asked: Question, passage: Passage, distance: float) -> str:
    earlier = _earlier_distance(asked, passage)
    if earlier is None:
        return ""
    when = "before the last save" if asked.is_saved else "at the last save"
    if f"{earlier:.2f}" == f"{distance:.2f}":
        return f", as it was {when}"
    return f", {'down' if distance < earlier else 'up'} from {earlier:.2f} {when}"


def _earlier_distance(asked: Question, passage: Passage) -> float | None:
    if asked.before is None:
        return None
    back = Drift(asked.analysis.text)
    back.follow(asked.before.text)
    then = Passage(passage.rule, back.around(passage.span))
    if passage in asked.watched:
        # The distance that the writer saw was that of the finding, even if its extent has changed since.
        then = next((found for found in passages(asked.before) if is_same(found, then)), then)
    advice = _advice(asked.before, then) if then.span.start < then.span.end else None
    return advice.distance if advice else None


def _as_markdown(lines: list[str]) -> str:
    """The name of a house comes from the settings, so everything is escaped."""
    text = "\n".join(line if line.startswith("- ") else f"\n{line}" for line in lines).lstrip()
    return re.sub(r"^Distance \S+", r"**\g<0>**", _MARKUP.sub(r"\\\g<0>", text))
