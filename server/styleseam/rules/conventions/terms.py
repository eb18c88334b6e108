"""The capitals of a name or an abbreviation: GitHub and Github, JSON and json."""

import re
from collections.abc import Iterator

from styleseam.prose import lexicon
from styleseam.prose.memo import Table
from styleseam.prose.verbatim import Surroundings
from styleseam.prose.word_sets import word_set
from styleseam.rules.conventions.convention import Convention, Departures, Forms, Majority, Use
from styleseam.rules.conventions.namesakes import is_plainly_the_term, may_be_another_word
from styleseam.rules.conventions.prose import Prose
from styleseam.rules.findings import Fix
from styleseam.rules.fixes import suggestion

_OWNERS_FORMS = {
    name.lower(): name
    for name in word_set(
        """AsciiDoc BigQuery BitTorrent CentOS DevOps DevTools DynamoDB eBay ECMAScript FreeBSD GitHub GitLab GraphQL
        gRPC IntelliJ iOS iPad iPhone IPsec IPv4 IPv6 iTunes JavaScript jQuery kramdown LibreOffice LinkedIn macOS
        MariaDB MongoDB MySQL npm NumPy OAuth OpenAPI OpenGL OpenShift OpenSSL OpenStack PayPal PostgreSQL
        PowerPoint PowerShell PyPI PyTorch RabbitMQ reStructuredText SciPy SharePoint SQLite TensorFlow TypeScript
        VMware WebAssembly WebGL WebKit WhatsApp WordPress YouTube"""
    )
}
"""Names that are often miswritten. No majority makes their owners' way of writing them a departure."""
_SHORTEST = 3
_LONGEST_ABBREVIATION = 6
_DOUBTFUL = "?"
"""Ends the form of a word whose one capital is no proof of a name: it may be the sentence's or the heading's."""
_STANDS_AS_A_NAME = re.compile(
    r"(?<=[a-z,]\ ) (?<!\b[Tt]he\ ) (?<!\b[Aa]\ ) (?<!\ban\ ) (?<!\bour\ ) (?<!\bthis\ ) \w++ (?!\ [A-Z])", re.VERBOSE
)
"""As in "we deploy on Kubernetes", and not as in "the Roadmap" or "Autoscaler Guide"."""
_LONGEST_WORD = 30
_SPELT_AS_TYPED = word_set("binding branch channel daemon executable group image script theme tool user utility")
"""Beside these, a word in lower case is what one types, as in "the ubuntu user"."""
_KINDS_OF_TYPE = word_set("class crate enum struct trait type")
"""Before these, a word with one capital is a name in code, as in "the Json class"."""
_IDENTIFIER = re.compile(r"[a-z]{2,}[A-Z]")
_ABBREVIATIONS = re.compile(r"[A-Z\d]{2,}s")
_UNITS = re.compile(r"[kmgt](?:ib|bps|bits?|hz|wh)", re.IGNORECASE)


def topic_of(word: str) -> str:
    return f"term:{word.lower()}"


class Terms(Convention):
    name = "term"

    def find(self, prose: Prose) -> Iterator[Use]:
        for word, starts in prose.variable_words.items():
            if form := _TERMS[word]:
                topic, one_capital = topic_of(form), form[0].isupper() and form[1:].islower()
                is_plural = form.endswith("s") and form[:-1].lower() in prose.variable_words
                for start in starts:
                    doubtful = one_capital and (is_plural or not _stands_as_a_name(prose, start))
                    yield Use(topic, form + _DOUBTFUL * doubtful, start, start + len(form))

    def find_declared(self, prose: Prose, topic: str, style: str) -> Iterator[Use]:
        """A name of several words, or one that is also an everyday word, as "REST" is."""
        if _is_term(style) or style.islower():
            return
        pattern = "[ .-]?".join(map(re.escape, re.split("[ .-]", style)))
        for found in re.finditer(rf"(?<![^\s(]){pattern}(?![\w/-]|\.\w)", prose.voice, re.IGNORECASE):
            everyday = all(map(lexicon.is_everyday, found[0].split()))
            no_sign_of_a_name = found[0].islower() or (found[0][1:].islower() and prose.opens_sentence(found.start()))
            if not (everyday and no_sign_of_a_name):
                yield Use(topic, found[0], *found.span())

    def is_meant(self, prose: Prose, use: Use) -> bool:
        if not prose.is_plain(use.start, use.end):
            return False
        around = prose.around(use.start, use.end)
        if around.words.islower() and _is_typed(around):
            return False
        if around.words.istitle() and around.next in _KINDS_OF_TYPE:
            return False
        if any(near != around.words and near.lower() == around.words.lower() for near in around.nearest_words()):
            return False
        if around.words.islower() and around.opens_paragraph and use.start >= prose.body_end:
            return False  # A heading such as "git revert" names a command.
        shouted = around.words.isupper() and (around.head + around.tail).isupper()
        return not (shouted or around.is_mentioned() or around.in_label() or around.about_writing())

    def beyond_doubt(self, prose: Prose, departures: Departures) -> list[Use]:
        term = departures.style
        uses = [use for use in departures.odd if not may_be_another_word(prose, use, term)]
        if term.lower() in _OWNERS_FORMS:
            return uses
        return [use for use in uses if not use.form.islower() or is_plainly_the_term(prose, use, term)]

    def sides(self, forms: Forms) -> tuple[str, ...]:
        owners_form = _OWNERS_FORMS.get(next(iter(forms)).rstrip(_DOUBTFUL).lower())
        if owners_form and owners_form in forms:
            return (owners_form,)
        certain = {form: count for form, count in forms.items() if not form.endswith(_DOUBTFUL)}
        return super().sides(certain) if certain else ()

    def break_tie(self, first_form: str, forms: Forms) -> str | None:
        """The form that takes most care is likelier to be the name's own. A tie with lower case shows no name."""
        certain = [form for form in forms if not form.endswith(_DOUBTFUL)]
        if any(map(str.islower, certain)):
            return None
        return max(certain, key=_care_taken, default=None)

    def departs(self, form: str, style: str) -> bool:
        if form.endswith(_DOUBTFUL):
            return not style[1:].islower() and form[:-1] != style
        return form != style

    def may_rule(self, majority: Majority, topic: str, style: str) -> bool:
        """A word in lower case is often a command or a package, and so tells nothing against a name's capitals."""
        is_capitalised = not style.islower() and not style.endswith(_DOUBTFUL)
        may_be_stress = majority == "page" and style.isupper() and len(style) > _LONGEST_ABBREVIATION
        return is_capitalised and not may_be_stress and _OWNERS_FORMS.get(style.lower(), style) == style

    def is_well_known(self, topic: str) -> bool:
        return topic.removeprefix("term:") in _OWNERS_FORMS

    def describe(self, style: str) -> str:
        return f'"{style.removesuffix(_DOUBTFUL)}"'

    def fixes(self, prose: Prose, departures: Departures) -> Iterator[Fix | None]:
        style = departures.style
        return (suggestion(f'Write "{style}"', prose.edit(use.start, use.end, style)) for use in departures.odd)


def _is_typed(around: Surroundings) -> bool:
    follows_its_kind = around.previous in _SPELT_AS_TYPED and around.before[-2:-1] == ["the"]
    return follows_its_kind or around.next in _SPELT_AS_TYPED or around.is_identifier() or around.in_command()


def _care_taken(form: str) -> tuple[bool, int]:
    """More for "NodeXL" than for "NODEXL", and more for that than for "Nodexl"."""
    return not (form.isupper() or form.istitle()), sum(map(str.isupper, form))


def _stands_as_a_name(prose: Prose, start: int) -> bool:
    if start >= prose.body_end or not _STANDS_AS_A_NAME.match(prose.voice, start):
        return False
    previous = prose.voice.rfind(" ", max(start - _LONGEST_WORD, 0), start - 1) + 1
    return not prose.voice[previous].isupper() or prose.opens_sentence(previous)


def _term_in(word: str) -> str:
    """ "API" for "APIs", and nothing for a word that is no term."""
    form = word[:-1] if _ABBREVIATIONS.fullmatch(word) else word
    return form if _is_term(form) else ""


_TERMS = Table(_term_in)


def _is_term(word: str) -> bool:
    """ "Go", "May" and "IT" are also everyday words, and `hostName` is code."""
    if len(word) < _SHORTEST or not word.isalnum() or lexicon.is_everyday(word) or _UNITS.fullmatch(word):
        return False
    return word.lower() in _OWNERS_FORMS or not _IDENTIFIER.match(word)
