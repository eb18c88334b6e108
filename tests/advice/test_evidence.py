from math import comb, log10

import pytest

from styleseam.rules.advice.evidence import length_surprise, surprise


@pytest.mark.parametrize(("count", "other_count"), [(3, 0), (9, 2), (40, 100), (2, 1)])
def test_surprise_is_the_mid_p_tail_of_the_binomial(count, other_count):
    total = count + other_count
    terms = [comb(total, k) * 0.1**k * 0.9 ** (total - k) for k in range(count, total + 1)]
    assert surprise(count, 100, other_count, 900) == pytest.approx(-log10(sum(terms) - terms[0] / 2))


def test_an_absence_is_as_surprising_as_the_matching_excess():
    assert surprise(0, 90, 80, 1200) == pytest.approx(-log10((1200 / 1290) ** 80 / 2))


def test_one_rare_word_weighs_less_than_a_steady_difference():
    assert surprise(1, 100, 0, 2000) < surprise(12, 100, 60, 2000)


def test_length_surprise_matches_a_worked_mann_whitney_test():
    # U = 0 for samples of 4 and 5: z = 10 / sqrt(200 / 12) = 2.449, whose tail is 0.00715.
    assert length_surprise([3, 4, 5, 6], [10, 11, 12, 13, 14]) == pytest.approx(-log10(0.00715), abs=0.001)
