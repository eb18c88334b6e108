"""Shares with their 95% intervals."""

from collections.abc import Sequence

import numpy as np
from scipy.stats import binomtest

_RESAMPLES = 2000


def wilson(results: Sequence[bool]) -> tuple[float, float]:
    """For cases that are independent of one another."""
    low, high = binomtest(sum(results), len(results)).proportion_ci(method="wilson")
    return float(low), float(high)


def by_groups(groups: Sequence[Sequence[bool]]) -> tuple[float, float]:
    """For cases that come in groups, such as the pages of one repository, which tend to go the same way.

    Whole groups are drawn again at random. That cannot see past a share of 0, so it is never narrower than `wilson`.
    """
    hits, sizes = np.array([(sum(group), len(group)) for group in groups if group]).T
    drawn = np.random.default_rng(0).integers(len(sizes), size=(_RESAMPLES, len(sizes)))
    low, high = np.quantile(hits[drawn].sum(1) / sizes[drawn].sum(1), [0.025, 0.975])
    least_low, least_high = wilson([result for group in groups for result in group])
    return min(float(low), least_low), max(float(high), least_high)


def share(*groups: Sequence[bool]) -> str:
    """Such as `0.250 (0.180 to 0.330) of 150`."""
    results = [result for group in groups for result in group]
    if not results:
        return "no cases"
    low, high = by_groups(groups)
    return f"{np.mean(results):.3f} ({low:.3f} to {high:.3f}) of {len(results):,}"
