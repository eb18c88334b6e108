"""What the round trips of our corpus say of each word and triple. It takes the place of the paper's Reuters."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from spacy.lang.en.stop_words import STOP_WORDS

from styleseam.prose.tokens import tokenize
from training.papers import roundtrip
from training.papers.folders import Folders
from training.papers.stability import stability
from training.papers.tagging import tag, triples, words

_CLOSED_CLASSES = {"CC", "DT", "EX", "IN", "MD", "PDT", "PRP", "PRP$", "RP", "TO", "UH", "WDT", "WP", "WP$", "WRB"}
_TAGGED_ONE_IN = 4
"""There are far fewer triples than words, so a part of the paragraphs measures them well, and tagging is slow."""


@dataclass(frozen=True)
class Measured:
    stability: dict[str, float]
    counts: Counter[str]
    """Over the untranslated texts."""

    @classmethod
    def over(cls, texts: list[list[list[str]]]) -> "Measured":
        """From the features of each version of each text, the original first."""
        return cls(stability(texts), Counter(feature for original, *_ in texts for feature in original))

    def seen(self, times: int) -> list[str]:
        """The features that the originals have at least so many times, the commonest first."""
        return [feature for feature, count in self.counts.most_common() if count >= times]


@dataclass(frozen=True)
class Reference:
    words: Measured
    triples: Measured
    usual_tag: dict[str, str]

    def function_words(self, number: int = 400) -> list[str]:
        """spaCy's stop list, made up to the number with the commonest closed-class words and plain adverbs."""
        listed = sorted(word for word in STOP_WORDS if word.isascii())
        more = (
            word
            for word in self.words.seen(1)
            if word.isalpha() and len(word) > 1 and word in self.usual_tag
            if self.usual_tag[word] in _CLOSED_CLASSES or (self.usual_tag[word] == "RB" and not word.endswith("ly"))
        )
        return list(dict.fromkeys([*listed, *more]))[:number]


def measure(folders: Folders) -> Reference:
    texts = roundtrip.corpus_versions(folders)
    versions = [tag(version, folders.cache) for version in zip(*texts[::_TAGGED_ONE_IN], strict=True)]
    tags: dict[str, Counter[str]] = defaultdict(Counter)
    for original in versions[0]:
        for token, label in zip(original.tokens, original.tags, strict=True):
            tags[token.lower()][label] += 1
    return Reference(
        Measured.over([[words(tokenize(version)) for version in text] for text in texts]),
        Measured.over([[triples(version.tags) for version in text] for text in zip(*versions, strict=True)]),
        {word: counter.most_common(1)[0][0] for word, counter in tags.items()},
    )
