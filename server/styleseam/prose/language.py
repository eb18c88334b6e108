"""Which paragraphs are English, judged by their script and their commonest words."""

import re
from itertools import filterfalse

from styleseam.prose import lexicon
from styleseam.prose.memo import Memo
from styleseam.prose.paragraph import NEUTRAL_WORD
from styleseam.prose.word_sets import word_set

_ENGLISH = word_set(
    """the of and to that it with you this are be not or have from by but they which we can if there their what when
    would should could been has had were she his him its our your than then these those some any each other only also
    into about more most such how who why where while because does don't it's i'm there's that's we're you're must may
    at for is was will all use used using new one out up just like need make get see now very after before"""
)
_OTHER_LANGUAGES = {
    "Catalan": "amb els és això però aquest són més",
    "Croatian, Slovene": "je su za koji ili kao biti nije što ki tudi",
    "Czech, Slovak": "se na že ale jako jsou být který nebo při sa ako pre sú",
    "Danish, Norwegian, Swedish": "och og att det som är er på för av af ikke inte ett til har kan jeg jag med",
    "Dutch": "het een van dat niet zijn voor ook maar wordt worden aan bij naar deze te op je wij",
    "Finnish, Estonian": "ja ei että ovat oli mutta kun myös tai joka tämä kui ning",
    "French": "le la les des du un une et est que qui dans pour pas sur au aux avec ce cette il nous vous sont à ne",
    "German": "der die das und ist nicht ein eine zu den dem mit von für auf sich auch werden wird sie wir im oder",
    "Hungarian": "az és hogy nem egy meg vagy csak már",
    "Indonesian": "yang dan di untuk dengan ini itu dari tidak akan pada adalah",
    "Italian": "che di non della è sono gli nel alla anche più questo ma dei delle si",
    "Latin": "ut sed cum quod sunt ad qui lorem ipsum dolor amet enim",
    "Polish": "nie się że jest oraz jak przez który lub może są dla od",
    "Portuguese": "não uma um os da dos das em com são mais ao pelo você ou",
    "Romanian": "și şi în cu este sunt pentru că să din pe",
    "Spanish": "de el los las del en y es por con una para como pero más su lo al",
    "Swahili, Tagalog": "ya wa kwa katika ni ang ng mga ay",
    "Turkish": "ve bir bu için ile olarak daha çok gibi ama",
    "Vietnamese": "và của là có không được các một những trong cho",
}
_FOREIGN = frozenset(word for words in _OTHER_LANGUAGES.values() for word in words.split())
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u1f00-\u1fff\u3040-\ud7af]+")
_LATIN = re.compile("[A-Za-z]+")
_SAMPLE = 600
"""How many characters of a paragraph are looked at."""
_LONG = 16
"""English seldom goes on for this many plain words without one of its commonest."""


def english(texts: list[str], memo: Memo | None = None) -> list[bool]:
    """For each paragraph of a document, whether it is English. One that gives no sign goes with most of the text."""
    verdicts = (memo or Memo()).each(_verdict, texts)
    lead = sum(
        len(text) if verdict else -len(text)
        for text, verdict in zip(texts, verdicts, strict=True)
        if verdict or (verdict is False and not lists_english_words(text))
    )
    return [lead >= 0 if verdict is None else verdict for verdict in verdicts]


def lists_english_words(text: str) -> bool:
    """A table that was read as a paragraph has no grammar. It is no English prose, and no sign of another language."""
    text = text[:_SAMPLE].replace(NEUTRAL_WORD, "")
    words = [word for word in text.split() if word.isalpha() and word.islower()] if text.isascii() else []
    return 3 * sum(map(lexicon.is_everyday, words)) > 2 * len(words)


def _verdict(text: str) -> bool | None:
    text = text[:_SAMPLE]
    if not text.replace(NEUTRAL_WORD, "").isascii() and (other := _OTHER_SCRIPT.findall(text)):
        if 2 * sum(map(len, other)) > sum(map(len, _LATIN.findall(text))):
            return False
        text = _OTHER_SCRIPT.sub("", text)
    words = text.replace("’", "'").split()
    own = len(_ENGLISH.intersection(words))
    if own * 8 >= len(words) >= 16:
        return True
    # Only a sentence's first word loses its capital: the others are names, such as Los Angeles.
    own += bool(words) and words[0].lower() in _ENGLISH
    foreign = len(_FOREIGN.intersection(words))
    foreign += sum(word.isalpha() and word.islower() for word in set(filterfalse(str.isascii, words))) // 2
    if foreign > own + 1:
        return False
    if own > foreign + 1:
        return True
    plain = sum(map(str.islower, filter(str.isalpha, words)))
    return False if own <= 1 and plain * (foreign + 1) >= _LONG * (own + 1) ** 2 else None
