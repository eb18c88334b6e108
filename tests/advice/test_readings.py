from types import SimpleNamespace

from styleseam.rules.advice.readings import is_a_term


def test_a_term_is_a_word_that_recurs_and_no_part_of_other_words():
    voice = "We shard the configuration. Each configuration has shards, and sharding is in the configuratio file."
    readings = [SimpleNamespace(text=SimpleNamespace(voice=voice))]
    assert is_a_term("shard", readings)
    assert not is_a_term("configuratio", readings)
