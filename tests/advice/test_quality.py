"""The advice gives something to act on, and never asks for worse writing."""

import pytest

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.rules.advice import Advice, slips, stock
from styleseam.rules.advice.diagnosis import is_a_merit
from styleseam.rules.advice.remedies import remedy
from styleseam.rules.advice.summary import Opening, fitted, name_slips, summarise
from styleseam.rules.advice.wording import Scope
from styleseam.rules.comparison import Comparison, Excerpt
from styleseam.rules.findings import Difference
from styleseam.voice.scales import PHRASES
from styleseam.voice.verdicts import Verdict
from tests.advice.test_advice import CHATTY, PASTED, finding_of, text_at, with_passage
from tests.advice.test_habits import HOST, named

ROUGHER = Difference("polish", "rougher", 4, 7)
CASUAL = Difference("formality", "more casual", 2, 5)
DENSER = Difference("density", "denser", 7, 4)
SALES = """\
The wonderful replay engine effortlessly restores your precious records, and the incremental ledger is truly amazing.
You'll absolutely love how the incremental ledger delivers fantastic speed, and honestly I think it's brilliant.

It's important to note that our incremental ledger is an incredibly powerful tool. Your whole team will be thrilled
with the stunning results that the incremental ledger brings, every single day."""


def marked_words(project, text):
    project.write("a.md", text)
    return [text_at(text, word) for each in finding_of(project, "a.md")["sentences"] for word in each["words"]]


@pytest.mark.parametrize("scale", PHRASES)
def test_every_difference_has_a_remedy_at_any_strength(scale):
    lower, higher = PHRASES[scale]
    for low, high in ((0, 2), (1, 8), (7, 9)):
        assert remedy(Difference(scale, lower, low, high)).endswith(".")
        assert remedy(Difference(scale, higher, high, low)).endswith(".")


@pytest.mark.parametrize(
    ("difference", "words"),
    [
        (Difference("promotion", "more sober", 0, 6), "Add no praise"),
        (Difference("density", "plainer", 3, 7), "Keep it plain"),
        (Difference("wordiness", "terser", 4.5, 7), "Keep it brief"),
        (Difference("wordiness", "terser", 1, 5), "whole sentences"),
        (Difference("presence", "more personal", 1.5, 0), "no passives"),
        (Difference("presence", "more personal", 7, 0), "feelings"),
        (Difference("formality", "more casual", 4, 5), "no passives"),
        (CASUAL, "chatty words"),
        (Difference("tentativeness", "more like a draft", 6, 0), "what is still open"),
    ],
)
def test_a_remedy_asks_for_no_more_than_the_passage_needs(difference, words):
    assert words in remedy(difference)


def test_only_a_difference_for_the_better_is_a_merit():
    merits = [("promotion", "more sober", 0, 6), ("wordiness", "terser", 4.8, 7), ("polish", "more polished", 7, 3)]
    faults = [("promotion", "more promotional", 6, 0), ("wordiness", "terser", 1, 7), ("polish", "rougher", 3, 7)]
    assert all(is_a_merit(Difference(*each)) for each in merits)
    assert not any(is_a_merit(Difference(*each)) for each in faults)


def test_the_sober_part_of_a_brochure_is_not_told_to_imitate_it(monkeypatch):
    page = Engine().page(Source(f"{SALES}\n\n{HOST}", FORMATS["markdown"]))
    advice = Advice(Comparison(Excerpt(page, [2, 3]), [Excerpt(page, [0, 1])], Verdict(2, "warning")))
    assert advice.differences[0].phrase == "more sober"
    monkeypatch.setattr(advice, "differences", advice.differences[:1])
    assert advice.message.endswith("so any edit belongs there")
    assert (advice.sentences, advice.typical) == ((), None)


def test_explain_sets_no_quota_and_says_what_to_keep(project):
    project.write("a.md", CHATTY)
    explained = " ".join(project.run("explain", "a.md:16").out.split())
    assert "Keep every fact" in explained
    assert "are not targets" in explained
    assert "since a passive would be worse" in explained
    assert "needs no edit of its own" in explained


def test_nobody_is_told_to_give_up_a_plain_word_for_a_heavy_one():
    plain, heavy = "The clerks use the index. " * 20, "The clerks utilize the index. " * 20
    assert named(heavy, "utilize", plain)[0].brief == '"utilize" rather than "use"'
    habit, _ = named(plain, "use", heavy)
    assert (habit.phrase, habit.brief) == ('"use" rather than "utilize"', "")


def test_a_habit_is_no_evidence_of_a_difference_that_it_has_nothing_to_do_with():
    passives, _ = named("The box was moved by the clerk, and the papers were filed. " * 8, "passives")
    assert fitted(passives, [DENSER]).brief
    assert not fitted(passives, [ROUGHER]).brief
    dashes, _ = named("The clerk — who is new — files the box. " * 8, "—")
    assert fitted(dashes, [ROUGHER]).brief


def test_short_sentences_are_no_fault_of_a_casual_or_a_rough_passage():
    short, _ = named("The clerk files the box. The team keeps the room. " * 8, "sentences", HOST)
    assert short.brief == "shorter sentences"
    assert not fitted(short, [CASUAL, ROUGHER]).brief


def test_a_message_without_other_evidence_points_to_a_sentence():
    short, long = Opening("The clerk files", 9), Opening("When the team", 48)
    assert summarise([ROUGHER], [], [], [], Scope(), [short]) == 'start with the sentence "The clerk files…"'
    assert summarise([DENSER], [], [], [], Scope(), [short, long]) == 'a sentence of 48 words ("When the team…")'


def test_the_marked_words_are_whole_phrases_and_not_the_subject(project):
    words = marked_words(project, with_passage(SALES))
    assert len(words) >= 3
    for phrase in words:
        assert not {"incremental", "ledger"} & set(phrase.split())
        assert phrase.split()[-1] not in ("the", "an", "and", "is", "how", "that", "with", "your")


def test_a_slip_is_quoted_to_the_end_of_its_phrase():
    page = Engine().page(Source("The clerk keeps papers in same storage room of the town hall.", FORMATS["markdown"]))
    quoted = [slip.reading.quote(slip.context) for slip in slips.find(Excerpt(page, [0]), least=0)]
    assert "in same storage room" in quoted


def test_one_slip_is_not_named_twice():
    assert name_slips(["is number and", "is number"]) == 'a likely slip in "is number and"'
    assert name_slips(["is number", "is number and", "in form"]) == 'likely slips in "is number" and "in form"'


def test_stock_phrases_are_named_whatever_scale_differs(project):
    project.write("a.md", CHATTY.replace("Pretty neat, right?", "Here's why that plays a crucial role."))
    finding = finding_of(project, "a.md")
    assert finding["differences"][0]["phrase"] == "more casual"
    assert '"plays a crucial role"' in finding["message"]
    project.write("a.md", PASTED)
    assert 'stock phrases: Cut "rapidly evolving digital landscape"' in project.run("explain", "a.md:21").out


def test_one_signpost_alone_is_not_worth_naming():
    assert stock.worth_naming(["Keep in mind that the box is heavy."]) == []
    assert stock.worth_naming(["Keep in mind that it is heavy.", "Here's why."]) == ["Keep in mind", "Here's why"]
    assert stock.worth_naming(["It plays a vital role."]) == ["plays a vital role"]
