"""Words that are a matter of choice, as against words of the topic."""

import csv
from functools import cache
from math import log10

from styleseam_model import FOLDER

STABILITY = FOLDER / "stability.tsv"

_MOST_STABLE = 0.6
_RAREST = 20.0
"""Uses in a million words."""
_LEAST_SPREAD = 0.8
_SPREAD_PER_DECADE = 0.1
"""Any frequent word turns up in most repositories, so the bar rises with the logarithm of the frequency."""

# Each line is one meaning, and its plainest word comes first.
# A slash joins the forms of one word, and the first form names it.
_ALTERNATIVES = """
    use/uses/used/using, utilize/utilizes/utilized/utilizing, utilise/utilises/utilised/utilising, \
leverage/leverages/leveraged/leveraging, employ/employs/employed/employing
    start/starts/started/starting, begin/begins/began/begun, commence/commences/commenced/commencing
    get/gets/got/getting, obtain/obtains/obtained/obtaining, grab/grabs/grabbed/grabbing
    need/needs/needed, require/requires/required, necessitate/necessitates/necessitated
    show/shows/showed/shown, demonstrate/demonstrates/demonstrated, illustrate/illustrates/illustrated
    help/helps/helped, assist/assists/assisted, facilitate/facilitates/facilitated
    try/tries/tried/trying, attempt/attempts/attempted/attempting, endeavor/endeavors, endeavour/endeavours
    want/wants/wanted, wish/wishes/wished, wanna
    buy/buys/bought, purchase/purchases/purchased
    choose/chooses/chose/chosen, pick/picks/picked
    keep/keeps/kept, retain/retains/retained
    happen/happens/happened, occur/occurs/occurred
    find out, figure out, ascertain/ascertained
    make sure, ensure/ensures/ensuring
    big/bigger/biggest, large/larger/largest, huge, massive, enormous
    hard/harder, difficult, tricky
    easy/easier, straightforward
    important, crucial, vital, essential, pivotal, paramount
    great, awesome, amazing, fantastic, excellent
    quickly, rapidly, swiftly
    usually, typically, normally
    often, frequently
    maybe, perhaps, possibly
    enough, sufficient
    extra, additional
    many, numerous, a lot of, lots of, tons of, a number of
    very, really, extremely, highly
    but, however, nevertheless, nonetheless
    so, therefore, thus, hence, consequently, accordingly
    also, additionally, moreover, furthermore, in addition
    about, regarding, concerning, with regard to, with respect to
    before, prior to
    later, subsequently, afterwards, thereafter
    while, whilst
    among, amongst
    toward, towards
    on, upon
    in, within
    although, though
    must, shall
    to, in order to
    for example, for instance
    things, stuff
    people, folks, individuals
"""
_MEANINGS = [[word.split("/") for word in line.strip().split(", ")] for line in _ALTERNATIVES.strip().splitlines()]

NAME_OF_FORM = {form: forms[0] for meaning in _MEANINGS for forms in meaning for form in forms}
ALTERNATIVES = {
    forms[0]: [other[0] for other in meaning if other is not forms] for meaning in _MEANINGS for forms in meaning
}
"""For each word with common alternatives, their names."""
IN_TERMS = frozenset({"big", "large", "huge", "massive", "hard", "extra", "essential", "vital"})
"""These also open terms, such as "hard link" and "vital signs", in which they are no choice."""
PLAINEST = frozenset(meaning[0][0] for meaning in _MEANINGS)


@cache
def weights() -> dict[str, float]:
    """The words that the stability table admits as habits, each with a weight that grows with its instability.

    A word that a round trip through another language often replaces has alternatives, so using it is a choice
    (Koppel, Akiva and Dagan). A mistranslated topic word is unstable too, so the word must also be frequent, and
    evenly spread across repositories.
    """
    return {row["feature"]: 1 - float(row["stability"]) / 2 for row in stability_rows() if _is_choice(row)}


def stability_rows() -> list[dict[str, str]]:
    with STABILITY.open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


def _is_choice(row: dict[str, str]) -> bool:
    stability, frequency, spread = (float(row[column]) for column in ("stability", "frequency", "spread"))
    if stability > _MOST_STABLE or frequency < _RAREST:
        return False
    return spread >= _LEAST_SPREAD + _SPREAD_PER_DECADE * log10(frequency / _RAREST)
