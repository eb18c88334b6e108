"""Decides which style rules, and reports the uses that depart from it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, islice
from typing import Literal, NamedTuple

from styleseam.prose.text import Span
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.counts import Counts, forms_of
from styleseam.rules.conventions.declared import OFF
from styleseam.rules.conventions.house_style import HouseStyle, Vote
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.conventions.registry import convention_of, name_of
from styleseam.rules.findings import Fix

_MOST_USES = 20_000
"""Of one topic in one page. It takes some 400,000 words of dialogue to have so many quotes and apostrophes."""
_COUNTED_EXACTLY = 10
"""Above this, the count of the usual form that a message gives may include names and the text of links."""


class Hint(NamedTuple):
    name: str
    message: str
    places: list[Span]
    """In the source, in order."""
    fixes: tuple[Fix, ...]


class Extent(NamedTuple):
    """How many pages a house has, and how many of them were read."""

    size: int = 0
    sampled: int = 0

    def describe(self, voters: int) -> str:
        pages = "sampled pages" if self.sampled < self.size else "pages"
        return f"{voters:,} {pages}" + " that take a side" * (voters < self.sampled)


class _Verdict(NamedTuple):
    topic: str
    ruled_by: Literal["settings", "house", "page", "tie"]
    departures: Departures


def deciding_votes(counts: Counts, house: HouseStyle) -> dict[str, Vote]:
    """All that a page's hints take from its house: the clear majorities that some form on the page goes against."""
    votes = {}
    for topic, forms in counts.items():
        if vote := house.ruling_vote(topic):
            convention = convention_of(topic)
            if len(forms) > 1 or any(convention.departs(form, vote.style or "") for form in forms):
                votes[topic] = vote
    return votes


class Judge:
    """The declared style rules, or else that of the house, or else that of the page."""

    def __init__(self, prose: Prose, declared: Mapping[str, str], votes: Mapping[str, Vote], extent: Extent) -> None:
        self._prose = prose
        self._declared = declared
        self._votes = votes
        self._extent = extent

    def hints(self, likely_uses: Mapping[str, Sequence[Use]], counts: Counts) -> Iterator[Hint]:
        """One for each convention that the page departs from."""
        by_name: dict[str, list[_Verdict]] = {}
        for topic, uses in self._with_declared_words(likely_uses).items():
            if self._declared or topic in self._votes or len(counts[topic]) > 1:
                for verdict in map(self._without_doubts, self._verdicts(topic, uses)):
                    if verdict.departures.odd:
                        by_name.setdefault(name_of(topic), []).append(verdict)
        return (self._hint(name, verdicts) for name, verdicts in by_name.items())

    def _with_declared_words(self, likely_uses: Mapping[str, Sequence[Use]]) -> dict[str, Sequence[Use]]:
        """A declared word is looked for in all its forms, and the settings have the last word on it."""
        uses = dict(likely_uses)
        for topic, style in self._declared.items():
            if style != OFF and (more := list(convention_of(topic).find_declared(self._prose, topic, style))):
                uses[topic] = more
        settled = {use.start for topic in self._declared if topic.startswith("word:") for use in uses.get(topic, ())}
        if settled:
            uses["dialect"] = [use for use in uses.get("dialect", ()) if use.start not in settled]
        return uses

    def _verdicts(self, topic: str, uses: Sequence[Use]) -> Iterator[_Verdict]:
        convention = convention_of(topic)
        declared = self._declared.get(name_of(topic)) or self._declared.get(convention.name)
        if declared == OFF:
            return
        if len(uses) > _MOST_USES:
            uses = sorted(uses, key=lambda use: use.start)[:_MOST_USES]
        vote = self._votes.get(topic)
        if style := declared or (vote and vote.style):
            likely = _split(convention, uses, style)
            departures = likely._replace(odd=self._meant(convention, likely.odd))
            yield _Verdict(topic, "settings" if declared else "house", departures)
        else:
            for _, group in groupby(uses, key=lambda use: use.group):
                if verdict := self._by_the_page(topic, list(group)):
                    yield verdict

    def _without_doubts(self, verdict: _Verdict) -> _Verdict:
        if verdict.ruled_by == "settings":
            return verdict
        odd = convention_of(verdict.topic).beyond_doubt(self._prose, verdict.departures)
        return verdict._replace(departures=verdict.departures._replace(odd=odd))

    def _by_the_page(self, topic: str, likely: Sequence[Use]) -> _Verdict | None:
        convention = convention_of(topic)
        forms = forms_of(likely)
        if len(forms) < 2 or not any(convention.may_rule("page", topic, form) for form in forms):
            return None
        uses = self._weighed(convention, likely)
        forms = forms_of(uses)
        if len(forms) < 2:
            return None
        sides = convention.sides(forms)
        style = sides[0] if sides else convention.break_tie(self._first_of_the_commonest(uses).form, forms)
        if not style or not convention.may_rule("page", topic, style):
            return None
        return _Verdict(topic, "page" if sides else "tie", _split(convention, uses, style))

    def _weighed(self, convention: Convention, likely: Sequence[Use]) -> list[Use]:
        """The uses that are meant. Those of the commonest form are looked at only until it is sure to lead."""
        forms = forms_of(likely)
        commonest = max(forms, key=forms.__getitem__)
        rarer = self._meant(convention, [use for use in likely if use.form != commonest])
        if not rarer:
            return []
        common = [use for use in likely if use.form == commonest]
        may_lead = convention.sides(forms) == (commonest,)
        enough = max(len(rarer) + 1, _COUNTED_EXACTLY) if may_lead else len(common)
        meant = list(islice((use for use in common if convention.is_meant(self._prose, use)), enough))
        return rarer + (common if len(meant) == enough else meant)

    def _first_of_the_commonest(self, uses: Sequence[Use]) -> Use:
        forms = forms_of(uses)
        return min(uses, key=lambda use: (-forms[use.form], self._place(use)))

    def _meant(self, convention: Convention, uses: Sequence[Use]) -> list[Use]:
        return [use for use in uses if convention.is_meant(self._prose, use)]

    def _place(self, use: Use) -> Span:
        return self._prose.locate(use.start, use.end)

    def _hint(self, name: str, verdicts: Sequence[_Verdict]) -> Hint:
        convention = convention_of(name)
        placed = sorted((self._place(use), use, verdict) for verdict in verdicts for use in verdict.departures.odd)
        _, first, verdict = placed[0]
        more = f" (and {len(placed) - 1:,} more like it)" if len(placed) > 1 else ""
        message = f"{convention.describe_use(self._prose, first)} here{more}; {self._reason(verdict)}"
        decided = (verdict.departures for verdict in verdicts if verdict.ruled_by != "tie")
        fixes = (fix for departures in decided for fix in convention.fixes(self._prose, departures) if fix)
        return Hint(name, message, [place for place, _, _ in placed], tuple(sorted(fixes, key=lambda fix: fix.edits)))

    def _reason(self, verdict: _Verdict) -> str:
        convention, (style, _, usual) = convention_of(verdict.topic), verdict.departures
        if verdict.ruled_by == "settings":
            return f"the settings ask for {convention.describe(style)}"
        if verdict.ruled_by == "house":
            vote = self._votes[verdict.topic]
            pages = self._extent.describe(vote.voters)
            return f"{vote.pages[style]:,} of the project's {pages} {convention.describe_pages(style)}"
        elsewhere = f"elsewhere the {convention.unit} has {convention.describe(style)}"
        if verdict.ruled_by == "tie":
            return f"{elsewhere}, and neither form is the usual one"
        return f"{elsewhere}, " + {1: "once", 2: "twice"}.get(len(usual), f"{len(usual):,} times")


def _split(convention: Convention, uses: Sequence[Use], style: str) -> Departures:
    odd = {form for form in forms_of(uses) if convention.departs(form, style)}
    return Departures(style, [use for use in uses if use.form in odd], [use for use in uses if use.form not in odd])
