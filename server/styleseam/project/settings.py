"""The options that decide a document's findings, with their defaults."""

from dataclasses import dataclass
from typing import Literal

from styleseam.rules.findings import Rule, Severity

Sensitivity = Literal["low", "normal", "high"]
Run = Literal["onSave", "onType"]
Level = Literal["on", "off", Severity]
"""A rule that is `on` gives each finding the severity that its evidence earns."""


@dataclass(frozen=True, slots=True)
class Settings:
    sensitivity: Sensitivity = "normal"
    run: Run = "onSave"
    """When an editor has the document analysed."""
    rules: tuple[tuple[Rule, Level], ...] = ()
    """The rules that were given a level. The others are `on`."""

    def enabled(self, rule: Rule) -> bool:
        return self._level(rule) != "off"

    def severity(self, rule: Rule, found: Severity) -> Severity:
        """The severity to report for a finding that its rule rates as `found`."""
        level = self._level(rule)
        return found if level == "on" or level == "off" else level

    def _level(self, rule: Rule) -> Level:
        return dict(self.rules).get(rule, "on")
