"""Helpers that let a test of a reader say only what is particular to it."""

import re

from fuzz.invariants import assert_sound
from styleseam.formats import FORMATS
from styleseam.prose.paragraph import NEUTRAL_WORD

TEXT_FORMATS = [name for name, form in FORMATS.items() if form.is_text]
_SLOT = re.compile("PROSE|OTHER")


def texts(name, source):
    """The paragraphs of a source, with □ for the neutral word."""
    assert_sound(FORMATS[name], source)
    return [paragraph.text.replace(NEUTRAL_WORD, "□") for paragraph in FORMATS[name].read(source)]


def fill(layout):
    """Puts a sentence in the place of each PROSE and OTHER. Gives the source, and the sentences that are PROSE."""
    prose = []

    def sentence(slot):
        text = f"The {slot[0].lower()} of number {slot.start()} is a whole sentence."
        if slot[0] == "PROSE":
            prose.append(text)
        return text

    return _SLOT.sub(sentence, layout), prose


def assert_reads_only_the_prose(name, layout):
    source, prose = fill(layout)
    assert texts(name, source) == prose
    assert texts(name, "\ufeff" + source.replace("\n", "\r\n")) == prose
