"""The arithmetic of the model card's figures, on cases small enough to work out by hand."""

import numpy as np
import pytest

from styleseam.voice.house import Profile
from training import houses
from training.model.evaluate import outcomes
from training.model.real_figures import house_outcomes
from training.model.shares import by_groups, share, wilson
from training.real_pages import Flag, MarkedSeam, RealPage, contribution_outcomes, meets, overlap, page_outcomes
from training.scales.ratings import Rating, agreement
from training.seams.cases import Case
from training.thresholds import threshold, thresholds

CLEAR, FAINT, MEANT = (
    MarkedSeam(range(10, 14), 2, False),
    MarkedSeam(range(20, 22), 1, False),
    MarkedSeam(range(30, 33), 3, True),
)


def page(*labels):
    return RealPage("source", None, [], list(labels), [])


def test_overlap_is_the_shared_part_of_the_whole():
    assert overlap(range(4), range(2, 8)) == 0.25
    assert overlap(range(2), range(2, 4)) == 0


@pytest.mark.parametrize(
    ("found", "met"),
    [(range(9, 30), True), (range(15, 40), True), (range(11), True), (range(8, 14), True), (range(8, 30), False)],
    ids=["by its start", "by its end", "an opening, by where it ends", "mostly the same", "two paragraphs early"],
)
def test_a_finding_meets_a_seam(found, met):
    assert meets(found, CLEAR.passage) is met


def test_a_seam_makes_one_finding_right_and_a_meant_one_none():
    flags = [Flag(range(10, 14)), Flag(range(14, 18)), Flag(range(20, 22)), Flag(range(30, 33))]
    assert page_outcomes(page(CLEAR, FAINT, MEANT), flags) == {
        "real_found": [True],
        "real_precision": [True, False, True, False],
    }


def test_a_page_with_only_faint_seams_should_be_quiet():
    scored = page_outcomes(page(FAINT), [Flag(range(20, 22))])
    assert (scored["quiet_flagged"], scored["quiet_warned"], scored["real_precision"]) == ([True], [False], [True])


def test_contributions():
    labelled = page(CLEAR, FAINT, MEANT)
    assert contribution_outcomes(labelled, range(10, 16), [Flag(range(10, 16))]) == {"contribution_found": [True]}
    assert contribution_outcomes(labelled, range(13, 21), [Flag(range(13, 21))]) == {}
    assert contribution_outcomes(labelled, range(30, 33), [Flag(range(30, 33))]) == {"contribution_flagged": [True]}
    assert contribution_outcomes(labelled, range(2, 5), [Flag(range(10, 14))]) == {"contribution_flagged": [False]}


def test_a_flag_at_a_passages_return_is_right_but_finds_nothing():
    cases = [Case("insert", [], ((3, 8),))] * 2
    found = [[Flag(range(3, 4)), Flag(range(4, 5)), Flag(range(8, 9))], [Flag(range(8, 9))]]
    assert outcomes(cases, found) == {"insert found": [True, False], "precision": [True, False, True, True]}


@pytest.mark.parametrize(
    ("truth", "meant", "figures"),
    [
        (1, False, {"house_found": [True], "found as a warning": [False], "house_precision": [True]}),
        (0.35, False, {"house_precision": [True]}),
        (0, True, {"house_precision": [False]}),
        (0, False, {"house_flagged": [True], "house_warned": [False], "house_precision": [False]}),
    ],
)
def test_a_finding_on_a_page_of_a_house(truth, meant, figures):
    trial = houses.Trial(houses.LABELLED, "project", Profile(200, [], []), [], truth, meant)
    assert house_outcomes(trial, "info") == figures


def test_wilsons_interval():
    assert wilson([True] * 8 + [False] * 2) == pytest.approx((0.490, 0.943), abs=0.001)
    assert share([False] * 100) == "0.000 (0.000 to 0.037) of 100"


def test_cases_that_go_together_widen_the_interval():
    """Of four groups, one holds every hit. Drawn again, it is missing a third of the time, and there thrice in 5%."""
    assert by_groups([[True] * 50, *[[False] * 50] * 3]) == (0, 0.75)


def test_a_threshold_aims_below_its_rate_and_the_strictest_sample_decides():
    evenly = np.linspace(0, 100, 1001).tolist()
    assert threshold(evenly, 0.05) == pytest.approx(95.48, abs=0.1)
    assert thresholds([evenly, [score + 10 for score in evenly]])["normal"].info == pytest.approx(105.48, abs=0.1)


def test_agreement_is_a_correlation():
    ratings = [Rating("host", [], (float(value),) * 7, 0) for value in (1, 2, 3)]
    assert agreement(ratings, np.array([[1] * 7, [3] * 7, [2] * 7]))["polish"] == 0.5
