"""The pages that a page is compared with. `project/` chooses them."""

import hashlib
from collections.abc import Collection, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Protocol, TypeVar

from styleseam.prose.memo import Once
from styleseam.rules.page import Fact, Page

T = TypeVar("T")


class Member(Protocol):
    """One page of a house's sample."""

    name: str
    """Its path from the project's root, with forward slashes."""

    @property
    def digest(self) -> bytes: ...

    def fact(self, fact: Fact[T]) -> T:
        """A fact about the page or, if it is long, about its opening. One that cannot be read counts as empty."""

    def opening(self) -> Page:
        """The text that the facts are about. Its offsets and places are those of the whole file."""


class House(Once):
    """Never changes: a save makes a new house, which shares the other members with this one."""

    def __init__(self, root: Path, name: str | None, pages: Collection[str], sample: Sequence[Member]) -> None:
        super().__init__()
        self.root = root
        self.name = name
        """None for the project's main house."""
        self._pages = pages
        self.size = len(pages)
        """The number of its pages, in the sample or not."""
        self.sample = sample

    def __reduce__(self) -> tuple[Any, ...]:
        """A spawned worker gets the members with their facts, and none of what was worked out from them."""
        return House, (self.root, self.name, self._pages, self.sample)

    def others(self, name: str | None) -> int:
        """The number of its pages besides one, which need not be its own: a book, say, or a file that is excluded."""
        return self.size - (name in self._pages)

    @cached_property
    def digest(self) -> bytes:
        """Differs for two houses that could give different findings."""
        members = [(member.name, member.digest) for member in self.sample]
        return hashlib.sha256(ascii((self.name, self.size, members)).encode()).digest()

    def facts(self, fact: Fact[T]) -> dict[str, T]:
        """The fact for each sampled page, by its name. The page that is being checked may be among them."""
        return self.once(_collect, fact)


def _collect(house: House, fact: Fact[T]) -> dict[str, T]:
    return {member.name: member.fact(fact) for member in house.sample}
