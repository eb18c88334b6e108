"""Two spellings of one word: e-mail and email, web site and website, cancelled and canceled."""

import re
from collections import defaultdict
from collections.abc import Iterator

from styleseam.prose.text import Span
from styleseam.rules.conventions.dialect import spellings
from styleseam.rules.conventions.mix import Mix, Use, contrast, finding, mixed, respell
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Finding
from styleseam.rules.fixes import fix_of

# With a hyphen these are other words, or other parts of speech.
_TWO_MEANINGS = re.compile(
    r"""re-(?:sign|cover|creat|form|store|sent|sort|lease|solv|serv|press|count|collect|call|mark|place|placi|present
             |pair|view|search|treat|prove|lay|move|fuse|fund|act|bound|dress|quest|port|source|turn|tire|side|peal
             |cord|cite|ally|lax|main|mind|quire|verse|volt|ward|petition|direct|cycle|fresh|strain|tract|ject)
      | un-ionized | co-op\b
      | pre-(?:date|position|tend|serve|sent|text|face|scri|occup) | de-(?:sign|fault|part|serv|fine)
      | (?:every|any|some|may|all|no|for|in|on|per|be|with|can|the|to|of|a|up|under|over)-
        (?:day|one|time|times|be|body|thing|ever|to|way|form|half|side|in|out|not|me|set|on|stand|all|part|long|line)\b
      | \w+-(?:less|like|wise)\b""",
    re.VERBOSE,
)
_OPEN = {
    closed.replace(" ", "") + plural: closed + plural
    for closed in (
        "web site",
        "web page",
        "code base",
        "file system",
        "file name",
        "user name",
        "host name",
        "data set",
    )
    for plural in ("", "s")
}
_PARTICLES = ("-up", "-in", "-out", "-down", "-back", "-over")
_BEFORE_A_VERB = re.compile(r"\b(?:to|can|could|will|would|should|must|may|we|you|they|i) \Z")
_VERB_AFTER_ALL = re.compile(r" (?:the|an?|to|by|up|it|its|their|this)\b")
"""In "the user names the file" and "data set to zero", two words only look like one."""


def find(prose: Prose) -> Iterator[Finding]:
    spelt = _closed_spellings(prose)
    uses = defaultdict(list)
    open_words = {word for word in spelt if " " in word}
    for span in (*prose.common_words(spelt.keys() - open_words), *prose.common_words(open_words)):
        word = prose.lower[slice(*span)]
        if not _is_verb(prose, span):
            uses[_singular(spelt[word])].append(Use(span, _singular(word)))
    for key, found in uses.items():
        if mix := mixed(prose, found, preferred=key):
            yield _finding(prose, key, mix)


def _is_verb(prose: Prose, span: Span) -> bool:
    word = prose.lower[slice(*span)]
    if word.endswith(_PARTICLES):
        return bool(_BEFORE_A_VERB.search(prose.lower, max(span.start - 8, 0), span.start))
    return " " in word and bool(_VERB_AFTER_ALL.match(prose.voice, span.end))


def _finding(prose: Prose, key: str, mix: Mix) -> Finding:
    here, usual = prose.voice[slice(*mix.odd[0].span)], min(prose.lower[slice(*use.span)] for use in mix.usual)
    edits = respell(prose, mix.odd, lambda word: mix.form + word.removeprefix(_singular(word)))
    message = contrast(f'"{here}"', f'"{usual}"', mix)
    # "To setup" wants a space, and a hyphen would only make it wrong in another way.
    fix = None if mix.form.endswith(_PARTICLES) else fix_of(f'Write "{usual}"', edits)
    return finding(prose, f"word:{key}", mix, message, fix)


def _closed_spellings(prose: Prose) -> dict[str, str]:
    """For each word that the document seems to spell in two ways, the one spelling that stands for them all."""
    vocabulary, table = prose.vocabulary, spellings()
    rivals = {word: word.replace("-", "") for word in vocabulary if _is_compound(word)}
    rivals |= {_OPEN[word]: word for word in _OPEN.keys() & vocabulary}
    rivals |= {
        word: table[word].other
        for word in vocabulary
        if word in table and table[word].kind == "either" and table[word].country == "British"
    }
    spelt: dict[str, str] = {}
    for word, closed in rivals.items():
        for ending in ("", "s"):
            if (form := _singular(closed) + ending) in vocabulary:
                spelt |= {form: form, word: closed}
    return spelt


def _is_compound(word: str) -> bool:
    if "-" not in word:
        return False
    first, _, second = word.partition("-")
    return first.isalpha() and second.isalpha() and len(second) > 1 and not _TWO_MEANINGS.match(word)


def _singular(word: str) -> str:
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word
