import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from styleseam.prose.tokens import count_words, own_voice, sentence_starts, token_spans, tokenize

PIECES = st.sampled_from(
    [*"ab'\"’“”.,;:!?()-—/ ", "  ", "don't", "Mr", "e.g.", "cannot", "US", "3", "é", "😀", "\ufffc", "\ud83d"]
)
TEXTS = st.lists(PIECES, max_size=30).map("".join)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("We don't, e.g. here.", "We do n't , e.g. here ."),
        ("It was him,--and she cannot.", "It was him , -- and she can not ."),
        ("Call \ufffc's twin (\ufffc).", "Call \ufffc 's twin ( \ufffc ) ."),
    ],
)
def test_tokens(text, tokens):
    assert tokenize(text) == tokens.split()


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("She said “you're late!” and left.", 'She said "\ufffc " and left.'),
        ("He said 'I don't know,' and left.", "He said '\ufffc ' and left."),
        ('He began: "It goes on', 'He began: "\ufffc'),
        ("The users' files aren't the admins' files.", "The users' files aren't the admins' files."),
        ('A 19" rack and a 23" rack.', 'A 19" rack and a 23" rack.'),
    ],
)
def test_speech_is_one_neutral_word(text, kept):
    assert " ".join(own_voice(text).split()) == kept


def test_marks_alone_are_not_words():
    assert count_words("One — two, (three) ... \ufffc") == 4


@settings(derandomize=True, deadline=None, max_examples=200)
@given(TEXTS)
def test_spans_point_at_their_tokens(text):
    assert len(own_voice(text)) == len(text)
    assert [text[start:end] for start, end in token_spans(text)] == tokenize(text)
    assert "".join(tokenize(text)) == "".join(text.split())


WORDS = "etc", "cannot", "Mr", "vs", "im", "word", "km", "API", "it", "'s", "and", "or"


@pytest.fixture(scope="module")
def english():
    import spacy

    return spacy.blank("en")


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*"(),.:;?!aD-/ ", *WORDS]), max_size=9))
def test_the_short_cuts_give_what_spacy_gives(english, pieces):
    text = " ".join("".join(pieces).split())
    assume("--" not in text)  # A dash always stands apart here, but not in spaCy.
    expected = [token.text for chunk in text.split() for token in english(chunk)]
    assert tokenize(text) == expected


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*'.!?…。)",$', "...", "word", "\ufffc"]), min_size=1, max_size=9))
def test_sentences_start_where_spacy_starts_them(english, tokens):
    from spacy.pipeline import Sentencizer
    from spacy.tokens import Doc

    assert sentence_starts(tokens) == [each.start for each in Sentencizer()(Doc(english.vocab, words=tokens)).sents]


@settings(derandomize=True, deadline=None)
@given(st.text("a1_-.( \n\x1c\x00é—\ufffc"))
def test_a_word_is_a_run_with_a_letter_a_digit_or_code(text):
    assert count_words(text) == sum(not set(run).isdisjoint("a1_é\ufffc") for run in text.split())


def test_a_closing_mark_stays_with_its_sentence():
    assert sentence_starts(tokenize("It works (mostly.) Then it stops. Why?")) == [0, 6, 10]
