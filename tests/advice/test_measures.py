"""The commands that build and measure the advice, on tiny inputs."""

from tests.cli.project import CHECKOUT
from training import faithfulness, progress, spellings
from training.corpus import prose
from training.seams.rewrites import Rewrite


def test_faithfulness_neutralises_the_top_habits_and_as_many_other_tokens(monkeypatch):
    texts = ["The clerk files the records of the town in a room."] * 20 + ["The clerk files the records! " * 6]
    seen = []

    def count_marks(texts, start, end):
        seen.append(len(" ".join(texts).replace("!", " ! ").replace(".", " . ").split()))
        return texts[start].count("!")

    monkeypatch.setattr(faithfulness, "passage_score", count_marks)
    trial = faithfulness.trial(texts, 20, 21, " ")
    assert (trial.score, trial.habit_fall, trial.other_fall) == (6, 6, 0)
    assert set(seen[1:]) == {seen[0] - trial.tokens}


def test_progress_puts_the_original_back_and_neutralises_the_named_sentences():
    plain, chatty = (
        prose((CHECKOUT / "examples" / name).read_text()) for name in ("one-voice.md", "chatty-passage.md")
    )
    case = progress.Case(Rewrite("author", "chatty", plain[:4], plain[4:6], chatty[4:6], plain[6:]))
    assert case.is_found
    pages = case.restorations()
    assert [[paragraph.text for paragraph in page.prose] for page in pages] == [chatty, plain[:5] + chatty[5:], plain]
    assert case.distance(pages[0]) > 1 > case.distance(pages[-1])
    assert case.falls(progress.Case.swapped).named > 0


def test_spellings_are_paired_by_regular_changes_and_common_words_are_left_out(tmp_path):
    lists = {
        "british": "colour organise cancelled licence",
        "american": "color organize canceled",
        "english": "license",
        "variant_1": "cancelled",
    }
    for name, words in lists.items():
        (tmp_path / f"{name}-words.10").write_text(words.replace(" ", "\n"))
    assert list(spellings.pairs(tmp_path)) == [
        ("cancelled", "canceled", "either"),
        ("colour", "color", "dialect"),
        ("organise", "organize", "ize"),
    ]
