"""The styles that a house follows. Each page has one vote, so that one long page cannot outvote the rest."""

import json
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from styleseam.rules.conventions.convention import Forms
from styleseam.rules.conventions.counts import COUNTS, Counts
from styleseam.rules.conventions.registry import CONVENTIONS, convention_of, name_of
from styleseam.rules.house import House

_FEWEST_PAGES = 3
_CLEAR_SHARE = 4 / 5


class Vote(NamedTuple):
    """How a house's pages divide on one topic."""

    topic: str
    style: str | None
    """The style that rules, if the majority is clear."""
    pages: dict[str, int]
    """The number of pages that follow each style, the commonest first."""

    @property
    def voters(self) -> int:
        """The number of pages that take a side."""
        return sum(self.pages.values())

    @property
    def label(self) -> str:
        """As in "dash", "word:email" or "heading-case (title)"."""
        name, _, part = self.topic.partition("/")
        return f"{name} ({part})" if part else name

    def describe(self, style: str) -> str:
        return convention_of(self.topic).describe(style)


class HouseStyle:
    def __init__(self, pages: Iterable[Counts]) -> None:
        self._forms: dict[str, list[Forms]] = {}
        self._votes: dict[str, Vote] = {}
        for counts in pages:
            for topic, forms in counts.items():
                self._forms.setdefault(topic, []).append(forms)

    @classmethod
    def of(cls, house: House) -> "HouseStyle":
        return house.once(_learn)

    def ruling_vote(self, topic: str) -> Vote | None:
        """The vote on a topic, if it has a clear majority."""
        if len(self._forms.get(topic, ())) < _FEWEST_PAGES:
            return None
        if topic not in self._votes:
            self._votes[topic] = _vote(topic, self._forms[topic])
        return self._votes[topic] if self._votes[topic].style else None

    def summary(self) -> list[Vote]:
        """The votes that are worth showing: of the countless words and terms, only the disputed or well known."""
        votes = []
        for topic, pages in self._forms.items():
            vote, convention = _vote(topic, pages), convention_of(topic)
            may_rule = any(convention.may_rule("house", topic, style) for style in list(vote.pages)[:1])
            is_notable = vote.voters >= _FEWEST_PAGES and (len(vote.pages) > 1 or convention.is_well_known(topic))
            if may_rule and (name_of(topic) in CONVENTIONS or is_notable):
                votes.append(vote)
        order = list(CONVENTIONS.values())
        return sorted(votes, key=lambda vote: (order.index(convention_of(vote.topic)), -vote.voters, vote.topic))

    def as_toml(self) -> str:
        """The `[conventions]` table that the house follows. A convention on which it is divided is left out."""
        votes = self.summary()
        lines, words = ["[conventions]"], []
        for vote in votes:
            if not vote.style or vote.topic != name_of(vote.topic):
                continue
            # Titles in one style above headings in another cannot be declared.
            if any(name_of(part.topic) == vote.topic and part.style not in (None, vote.style) for part in votes):
                continue
            count = f"# {vote.pages[vote.style]:,} of {vote.voters:,} pages"
            value = json.dumps(convention_of(vote.topic).as_declared(vote.style))
            if vote.topic in CONVENTIONS:
                lines.append(f"{vote.topic} = {value}  {count}")
            else:
                words.append(f"    {value},  {count}")
        return "\n".join([*lines, *(["words = [", *words, "]"] if words else []), ""])


def _learn(house: House) -> HouseStyle:
    return HouseStyle(house.facts(COUNTS).values())


def _vote(topic: str, pages: list[Forms]) -> Vote:
    convention = convention_of(topic)
    sides = [styles for forms in pages if (styles := convention.sides(forms))]
    if not sides:
        return Vote(topic, None, {})
    # A page with only "colour" fits both British styles, and counts for whichever the other pages follow.
    fitting, likeliest = Counter(style for styles in sides for style in styles), Counter(styles[0] for styles in sides)
    leader = max(sorted(fitting), key=lambda style: (fitting[style], likeliest[style]))
    counted = Counter(leader if leader in styles else styles[0] for styles in sides)
    is_clear = counted[leader] >= max(_FEWEST_PAGES, _CLEAR_SHARE * len(sides))
    rules = is_clear and convention.may_rule("house", topic, leader)
    return Vote(topic, leader if rules else None, dict(sorted(counted.items(), key=lambda each: (-each[1], each[0]))))
