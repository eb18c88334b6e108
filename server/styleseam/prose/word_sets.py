"""Lists of words, which the source writes as one string."""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
