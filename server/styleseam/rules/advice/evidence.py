"""How surprising a difference between two small counts is."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from math import erfc, lgamma, log, log1p, sqrt
from sys import float_info

_NEGLIGIBLE = 1e-9


def surprise(count: int, size: int, other_count: int, other_size: int) -> float:
    """-log10 of the chance of so uneven a split if both texts had one rate.

    This is the exact conditional test for two Poisson rates: given the total, `count` is binomial. The tail is
    one-sided, in the direction seen, and takes half of the observed term (mid-p), which suits small counts.
    """
    if count * other_size < other_count * size:
        count, size, other_count, other_size = other_count, other_size, count, size
    total, share = count + other_count, size / (size + other_size)
    ways = lgamma(total + 1) - lgamma(count + 1) - lgamma(other_count + 1)
    observed = ways + count * log(share) + other_count * log1p(-share)
    tail, term = 0.5, 1.0
    for taken in range(count, total):
        term *= (total - taken) / (taken + 1) * size / other_size
        tail += term
        if term < _NEGLIGIBLE:
            break
    return -(observed + log(tail)) / log(10)


def length_surprise(lengths: Sequence[int], other_lengths: Sequence[int]) -> float:
    """The same measure for two samples of lengths, by the Mann-Whitney test, which one long sentence cannot sway."""
    ordered, size, other_size = sorted(other_lengths), len(lengths), len(other_lengths)
    wins = sum(bisect_left(ordered, length) + bisect_right(ordered, length) for length in lengths) / 2
    spread = sqrt(size * other_size * (size + other_size + 1) / 12)
    chance = erfc(abs(wins - size * other_size / 2) / spread / sqrt(2)) / 2
    return -log(max(chance, float_info.min)) / log(10)
