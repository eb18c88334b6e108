"""The look-ups that stand for sums over paragraphs, against those sums worked out the long way."""

from itertools import pairwise, product
from math import log

import numpy as np
import pytest

from styleseam.voice.candidates import FEWEST_TOKENS, candidates, return_of, seam_of
from styleseam.voice.likeness import likeness
from styleseam.voice.vocabulary import PLAIN_WORDS, SHAPES


@pytest.mark.parametrize("seed", range(3))
def test_shared_words(seed):
    chance = np.random.default_rng(seed)
    words = [chance.integers(PLAIN_WORDS - 50, PLAIN_WORDS + 200, chance.integers(10, 80)) for _ in range(8)]
    rows = candidates(np.array([len(paragraph) for paragraph in words]))
    measures = likeness([SHAPES * paragraph for paragraph in words], np.ones((8, 4), np.float32), rows)

    def rate(one, other):
        pairs = [(words[a], words[b]) for a, b in product(one, other) if a != b]
        shared = sum(log(word / 100) for a, b in pairs for word in set(a) & set(b) if word >= PLAIN_WORDS)
        return log(500 * (shared + 2) / (sum(len(a) * len(b) for a, b in pairs) + 1000))

    assert len(rows) > 15
    for (left, start, end, right), measured in zip(rows, measures, strict=True):
        passage, rest = range(start, end), [*range(left, start), *range(end, right)]
        expected = [rate(passage, rest), rate(passage, passage), rate(rest, rest)]
        assert measured[[0, 2, 4]] == pytest.approx(expected, abs=1e-4)


def test_candidates_of_a_short_document():
    rows = candidates(np.array([1, 1, 1, 2]) * FEWEST_TOKENS)
    found = sorted(zip(seam_of(rows).tolist(), return_of(rows).tolist(), strict=True))
    assert found == [(1, 0), (1, 2), (1, 3), (2, 0), (2, 3), (3, 0)]


@pytest.mark.parametrize("longest", [8, 200])
def test_blocks_have_the_candidates_of_the_whole(longest):
    sizes = np.random.default_rng(0).integers(3, longest, 400)
    blocks = [candidates(sizes, range(start, end)) for start, end in pairwise([1, 30, 51, 52, 200, 390, 400])]
    assert sorted(np.concatenate(blocks).tolist()) == sorted(candidates(sizes).tolist())
