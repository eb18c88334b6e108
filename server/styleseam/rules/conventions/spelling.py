"""What the conventions about the spelling of single words share."""

from styleseam.prose import lexicon
from styleseam.prose.verbatim import Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Use
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_ALSO_NAMES = word_set("Gray Grey Harbor Harbour Labor Labour Honor Mold Mould Savior")
_FOREIGN_WORDS = word_set("de des du et la le les")


def is_ordinary_word(prose: Prose, use: Use) -> bool:
    """Whether a word is simply used: it is no name, label or identifier, nor set against its other spelling."""
    if not prose.is_plain(use.start, use.end):
        return False
    around = prose.around(use.start, use.end)
    word = around.words
    if word in _ALSO_NAMES or around.is_name() or around.next in _FOREIGN_WORDS or around.previous in _FOREIGN_WORDS:
        return False
    # "Signon is our login service": a capital that the sentence asks for can hide a product's name.
    if word[0].isupper() and word.isalpha() and not lexicon.is_everyday(word):
        return word.lower() in prose.variable_words
    if around.is_identifier() or around.follows_a_capital() or around.is_mentioned() or around.stay_as_written():
        return False
    # The other spelling may be in quotation marks, which `voice` leaves blank.
    nearest = Surroundings(prose.text, use.start, use.end).nearest_words()
    others = {near.lower() for near in nearest if near[:1].lower() == word[0].lower()} - {word.lower()}
    return plainest(word.lower()) not in map(plainest, others)


def plainest(word: str) -> str:
    """The same for all spellings of a word in lower case: the American one, with no hyphen or space."""
    closed = word.replace("-", "").replace(" ", "")
    spelling = lexicon.spellings().get(closed)
    return spelling.other if spelling and spelling.country == "british" else closed


def has_ordinary_capitals(word: str) -> bool:
    """None, or only the one that opens a sentence."""
    return word[1:].islower()


def respelt(prose: Prose, use: Use, spelling: str) -> Fix | None:
    """The suggestion of another spelling, which keeps the word's capital."""
    if prose.voice[use.start].isupper():
        spelling = spelling[0].upper() + spelling[1:]
    return suggestion(f'Write "{spelling}"', prose.edit(use.start, use.end, spelling))
