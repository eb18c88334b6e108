"""Replaces some of a text's words by an unknown word, so that nothing a network learns rests on one subject."""

import numpy as np

from styleseam.voice.vocabulary import PLAIN_WORDS, SHAPES, Codes, Vocabulary


def with_words_hidden(codes: Codes, share: float, vocabulary: Vocabulary, generator: np.random.Generator) -> Codes:
    """`share` is of the less common words. Each keeps its capitals."""
    hidden = (codes >= PLAIN_WORDS * SHAPES) & (generator.random(len(codes)) < share)
    return np.where(hidden, vocabulary.rows["<word>"] * SHAPES + codes % SHAPES, codes)
