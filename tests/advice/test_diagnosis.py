from styleseam.rules.advice.diagnosis import listed, passage_differences, voice_in_words
from styleseam.voice.house import HouseJudge

JUDGE = HouseJudge(usual_spreads=[0.4] * 7, noises=[0.6] * 7, weights=[], thresholds={})
USUAL = {
    "polish": 7,
    "formality": 5,
    "density": 4.5,
    "presence": 1,
    "promotion": 1,
    "wordiness": 4.5,
    "tentativeness": 1,
}


def phrases(words=200, departs=True, other=None, **scales):
    here, there = (list((USUAL | changes).values()) for changes in (scales, other or {}))
    return [each.phrase for each in passage_differences(JUDGE, here, words, there, 1000, departs)]


def test_differences_come_strongest_first_and_a_dwarfed_one_is_left_out():
    assert phrases(formality=2, presence=6, density=3.3) == ["more personal", "more casual"]


def test_a_gap_that_a_short_passage_could_have_by_chance_is_no_difference():
    assert phrases(words=30, departs=False, formality=4) == []
    assert phrases(words=1000, departs=False, formality=4) == ["more casual"]


def test_a_gap_of_half_a_point_is_named_wherever_it_lies_on_its_scale():
    sure = HouseJudge(usual_spreads=[0.1] * 7, noises=[0.1] * 7, weights=[], thresholds={})
    for low, high in [(1.5, 2.0), (1.8, 2.3)]:
        assert passage_differences(sure, [high] * 7, 1000, [low] * 7, 1000, True)


def test_more_polish_than_a_clean_text_has_is_named_only_for_want_of_anything_else():
    assert phrases(polish=9, promotion=2.5) == ["more promotional"]
    assert phrases(polish=9) == ["more polished"]
    assert phrases(other={"polish": 4}, promotion=2.5) == ["more polished", "more promotional"]


def test_a_voice_in_words():
    assert voice_in_words([7, 6, 6, 0.3, 0.2, 4.5, 0.5]) == "formal, dense and impersonal"
    assert voice_in_words([7, 3, 3, 5, 4, 4.5, 0.5]) == "casual, plain, personal and promotional"
    assert (listed([]), listed(["plain"])) == ("", "plain")
