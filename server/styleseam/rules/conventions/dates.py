"""The order of a date's parts: "3 March 2019", "March 3, 2019" or "2019-03-03"."""

import re
from collections.abc import Iterator

from styleseam.prose.function_words import FUNCTION_WORDS
from styleseam.rules.conventions.convention import Convention, Departures, Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})\b|(?:Sept|{'|'.join(month[:3] for month in _MONTHS)})\b(?:\.(?= \d))?)"
_DAY = r"(?P<day>[12]\d|3[01]|0?[1-9])(?P<ordinal>st|nd|rd|th)?"
_YEAR = r"(?P<year>[12]\d{3})"
_PATTERNS = {
    "day-first": re.compile(rf"(?<![^\s(]){_DAY}(?: of)? {_MONTH}(?:,? {_YEAR})?(?![\w-]| \d)"),
    "month-first": re.compile(rf"(?<![^\s(]){_MONTH} {_DAY}(?:,? {_YEAR})?(?![\w%]|[.,:]\d)"),
    "iso": re.compile(rf"{_YEAR}-(?P<month>0[1-9]|1[0-2])-(?P<day>[0-2][1-9]|[123]0|31)(?![\w-]|[.:]\w| \d)"),
}
_NUMBER = re.compile(r"[0-9](?<![^\s(].)")
_CAPITALISED = re.compile(r"[A-Z][a-z]+\.? \Z")
_LONGEST_MONTH = len(" September ")
_BEFORE_A_DAY = re.compile(r"\b(?:on|since|until|by|before|after|from|of) \Z", re.IGNORECASE)
"""Anywhere else, a date in digits is more often a version, a stamp or a value."""
_IN_A_RANGE = re.compile(r"\d(?:st|nd|rd|th)?(?:,| ?[-–&]| and| to| or| through)(?: the)? ?\Z")
_OPENS_A_RANGE = re.compile(r"(?:,| ?[-–&]| and| to| or| through) ?\d\d?(?!\d)")
_FAMOUS_DAYS = {("4", "July"), ("11", "September"), ("5", "November"), ("1", "May")}
"""Without a year, these are names."""


class Dates(Convention):
    name = "date"
    styles = {
        "day-first": "dates with the day first",
        "month-first": "dates with the month first",
        "iso": "dates with the year first",
    }

    def find(self, prose: Prose) -> Iterator[Use]:
        voice, done = prose.voice, 0
        for number in _NUMBER.finditer(voice):
            if number.start() >= done and (dated := _date_at(voice, number.start(), done)):
                form, found = dated
                done = found.end()
                if found["year"] or (found["day"], found["month"]) not in _FAMOUS_DAYS:
                    yield Use(self.name, form, *found.span())

    def is_meant(self, prose: Prose, use: Use) -> bool:
        """In "by March 20 people had joined" and "the 26 July Movement", the words belong to what follows."""
        around = prose.around(use.start, use.end)
        if around.previous == "the" and around.next.istitle() and not around.words[-4:].isdigit():
            return False
        counts_something = (
            around.previous in ("in", "by") and around.next.islower() and around.next not in FUNCTION_WORDS
        )
        ends_in_a_bare_day = use.form == "month-first" and around.words.partition(" ")[2].isdigit()
        return not (counts_something and ends_in_a_bare_day) and super().is_meant(prose, use)

    def describe_use(self, prose: Prose, use: Use) -> str:
        return f'"{prose.voice[use.start : use.end]}"'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        for use in departures.odd:
            found = _PATTERNS[use.form].match(prose.voice, use.start)
            if found and _stands_alone(prose, use) and (date := _written(found, departures.style)):
                yield suggestion(f'Write "{date}"', prose.edit(use.start, use.end, date))


def _date_at(voice: str, number: int, earliest: int) -> tuple[str, re.Match[str]] | None:
    """The date whose first number stands here. Starting from numbers is far quicker than a search for months."""
    if found := _PATTERNS["day-first"].match(voice, number):
        return "day-first", found
    window = max(number - _LONGEST_MONTH, earliest)
    if found := _PATTERNS["iso"].match(voice, number):
        return ("iso", found) if _BEFORE_A_DAY.search(voice, window, number) else None
    month = _CAPITALISED.search(voice, window, number)
    found = month and _PATTERNS["month-first"].match(voice, month.start())
    return ("month-first", found) if found else None


def _stands_alone(prose: Prose, use: Use) -> bool:
    """In "3 to 5 March" and "on the 5th of March", the words around the date would have to change too."""
    around = prose.around(use.start, use.end)
    return around.previous != "the" and not _IN_A_RANGE.search(around.head) and not _OPENS_A_RANGE.match(around.tail)


def _written(date: re.Match[str], style: str) -> str | None:
    day, month, year = int(date["day"]), date["month"], date["year"]
    if month.isdigit():
        month = _MONTHS[int(month) - 1]
    if style == "iso":
        number = [name[:3] for name in _MONTHS].index(month[:3]) + 1
        return f"{year}-{number:02}-{day:02}" if year else None
    ordinal = date.groupdict().get("ordinal") or ""
    if style == "day-first":
        return f"{day}{ordinal} {month.rstrip('.')}" + (f" {year}" if year else "")
    return f"{month} {day}{ordinal}" + (f", {year}" if year else "")
