"""The one list of rules."""

from importlib import import_module

from styleseam.rules.findings import Finding
from styleseam.rules.rule import Rule

# Each of these modules, in this package, has its rule's object as `RULE`.
_MODULES = [
    "style_change",
    "house_voice",
    "mixed_convention",
]

RULES: dict[str, Rule] = {
    rule.name: rule for rule in (import_module(f"{__package__}.{name}").RULE for name in _MODULES)
}


def rule_of(finding: Finding) -> Rule:
    return RULES[finding.rule]
