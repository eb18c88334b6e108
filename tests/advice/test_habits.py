import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from styleseam.formats import FORMATS
from styleseam.rules.advice import choices, habits

HOST = (
    "The team keeps the records of the town in one room, and the clerk files each of them by the date of the meeting. "
    "Visitors use the index at the door to find the box that holds the papers of a given year.\n\n"
) * 12


def compare(passage, host=HOST):
    source = f"{host}\n\n{passage}"
    paragraphs = FORMATS["markdown"].read(source)
    cut = sum(paragraph.start < len(host) for paragraph in paragraphs)
    return source, habits.compare(source, paragraphs[cut:], paragraphs[:cut], every_example=True)


def named(passage, name, host=HOST):
    source, found = compare(passage, host)
    habit = next((habit for habit in found if habit.name == name), None)
    return habit, habit and [source[start:end] for start, end in habit.examples]


def test_a_word_counts_in_any_case_and_in_contractions_but_not_in_code_or_speech():
    habit, examples = named(
        'You know *you*\'re right, and you say so. Type `you` if you can. She said "you too".', "you"
    )
    assert (habit.kind, habit.count, habit.words) == ("function-word", 4, 16)
    assert (habit.other_count, habit.other_words) == (0, 516)
    assert examples == ["You", "you", "you", "you"]
    assert (habit.phrase, habit.detail) == ('more "you"', "4 here, 0 in the other 516 words")


def test_a_telling_absence_is_a_habit():
    habit, _ = named("Clerk keeps records in one room and files them by date of meeting for town. " * 6, "the")
    assert (habit.count, habit.phrase) == (0, 'no "the" in 90 words')
    assert len(habit.other_examples) == habit.other_count == 120


def test_a_word_choice_names_the_alternative():
    habit, examples = named("Visitors utilize the index. The clerk utilizes the box. They utilize the room.", "utilize")
    assert (habit.phrase, habit.detail) == (
        '"utilize" rather than "use"',
        '3 times here; "use" 12 times in the other 516 words',
    )
    assert examples == ["utilize", "utilizes", "utilize"]


def test_a_word_of_choice_is_a_habit_and_an_equally_divergent_topic_word_is_not():
    _, found = compare("The clerk actually keeps the pod in the cluster on the network of the town. " * 5)
    names = [habit.name for habit in found]
    assert "actually" in names
    assert "actually" not in choices.NAME_OF_FORM, "the stability table alone has to admit it"
    # "Pod" is stable, "cluster" belongs to a few repositories, and "network" is a mistranslated noun.
    assert not {"pod", "cluster", "network"} & set(names)


@pytest.mark.parametrize(
    ("sentence", "name", "example"),
    [
        ("The records were quickly moved by the clerk to the room.", "passives", "were quickly moved"),
        ("The clerk wrote a data retention policy for the team.", "noun stacks", "data retention policy"),
        ("Open the box of the clerk in the room.", "direct instructions", "Open"),
        ("The clerk files the records; the team reads the papers.", ";", ";"),
        ("The clerk didn’t file the records of the town.", "contractions", "didn’t"),
        ("The clerk hereby files the records of the town.", "formal words", "hereby"),
        ("The clerk MUST file the records of the town.", "must", "MUST"),
        ("The clerk files the records of the town 🎉.", "emoji", "🎉"),
    ],
)
def test_patterns_and_marks_are_found_with_their_examples(sentence, name, example):
    assert named(f"{sentence} " * 5, name)[1] == [example] * 5


def test_sentence_length_is_given_as_two_averages():
    habit, _ = named("The clerk files records. " * 8, "sentences")
    assert (habit.phrase, habit.detail) == ("shorter sentences", "4 words on average here, 22 elsewhere")


def test_habits_that_say_the_same_thing_are_merged():
    _, found = compare("We keep our records with us, and we like the room of the town. " * 5)
    assert [habit.name for habit in found if habit.name in ("we", "our", "us", "first person plural")] == ["we"]


def test_a_person_is_a_habit_where_no_single_word_shows_it():
    habit, examples = named("We keep our records of the town with us in the room of the clerk.", "first person plural")
    assert (habit.phrase, examples) == ('more "we"/"us"/"our"', ["We", "our", "us"])


def test_a_word_or_mark_that_is_only_part_of_a_term_is_no_habit():
    _, found = compare("The clerk files the 1,000,000 I/O records of the US with save() and --all at 10:30. " * 6)
    assert not {"I", "us", "first person plural", ",", "/", "(", "--", ":"} & {habit.name for habit in found}


def test_a_word_in_a_term_of_the_subject_is_no_choice_of_words():
    host = HOST.replace("one room", "one large room")
    term, _ = named("The clerk turns on huge pages, since each Huge Page holds more records. " * 4, "huge", host)
    choice, _ = named(
        "The room is huge. It has a huge door, huge boxes, a huge index and huge files. " * 2, "huge", host
    )
    verb, _ = named("The clerks utilize boxes, and the visitors utilize boxes too. " * 4, "utilize", host)
    assert term is None
    assert verb.count == 8
    assert choice.count == 10


def test_a_text_has_no_habits_against_itself():
    assert compare(HOST)[1] == ()


def test_only_what_a_writer_can_act_on_has_words_for_a_message():
    _, found = compare("Well, I can work on the records, on the box, on the index, on the date! I don't mind. " * 6)
    briefs = {habit.name: habit.brief for habit in found}
    assert (briefs["on"], briefs[","]) == ("", "")
    assert (briefs["I"], briefs["!"], briefs["contractions"]) == (
        '"I" 12 times',
        "6 exclamation marks",
        "6 contractions",
    )


def test_nobody_is_told_to_add_passives():
    host = "The records were moved by the clerk, and the box was then filed by the date of the meeting.\n\n" * 20
    habit, _ = named(HOST, "passives", host)
    assert (habit.count, habit.brief) == (0, "")


def test_a_difference_that_could_be_chance_is_no_habit():
    host = HOST + "The team, however, keeps the index. The clerk, however, files the box."
    assert named(HOST[:800] + ". The team, however, files. The clerk, however, keeps.", "however", host)[0] is None


PARTS = [
    "you",
    "You're",
    "the",
    "THE",
    "we",
    "it's",
    "don’t",
    "do not",
    "however,",
    "but",
    "utilizes",
    "use",
    "a lot of",
]
PARTS += [
    "built-in",
    "1,000",
    "(so)",
    "wait;",
    "now!",
    "why?",
    "well...",
    "yes—no",
    "was moved",
    "quickly",
    "😀",
    "café",
]
PARTS += ["configuration", "file", "stop.", "Then", "actually", "thus", "and", "of", "I"]
MARKED_UP = {
    "*you*": "you",
    "**the** end": "the end",
    "`you, the`": "¤",
    '"you, the"': '"¤"',
    "you &amp; me": "you & me",
}
MARKED_UP |= {"[we can](to-the.md)": "we can", "in\r\nthe": "in the"}
paragraph = st.lists(st.sampled_from(PARTS + list(MARKED_UP)), min_size=4, max_size=40)
paragraphs = st.lists(paragraph.map(lambda parts: ["Here", "it", "is", *parts, "today."]), min_size=1, max_size=4)

RECOUNTS = {
    "contractions": r"\b\w+['’](?:re|s|t)\b",
    "uncontracted forms": r"\b(?:do not|it is)\b",
    "emoji": "😀",
    "formal words": r"\bthus\b",
    "long words": r"\bconfiguration\b",
    "first person singular": r"\b(?:I|me)\b",
    "first person plural": r"\bwe\b",
    "second person": r"\byou\b",
}


def recount_pattern(habit):
    if habit.kind == "punctuation":
        return re.escape(habit.name)
    if habit.kind in ("function-word", "word-choice"):
        forms = [form for form, name in choices.NAME_OF_FORM.items() if name == habit.name] or [habit.name]
        return rf"\b(?:{'|'.join(forms)})\b"
    return RECOUNTS.get(habit.name)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(paragraphs, paragraphs)
def test_every_habit_can_be_recounted_from_the_text(passage, host):
    def written(side):
        return "\r\n\r\n".join(map(" ".join, side))

    source, found = compare(written(passage), written(host))
    border = len(written(host))
    for habit in found:
        here = (passage, habit.count, habit.words, habit.examples, range(border, len(source) + 1))
        there = (host, habit.other_count, habit.other_words, habit.other_examples, range(border + 1))
        for side, count, words, examples, region in (here, there):
            prose = " ".join(MARKED_UP.get(part, part) for parts in side for part in parts)
            assert words == sum(bool(re.search(r"[\w¤]", word)) for word in prose.split())
            assert all(start in region and end in region and start < end for start, end in examples)
            assert len(set(examples)) == (min(count, 3) if habit.kind == "sentence-length" else count)
            if pattern := recount_pattern(habit):
                assert count == len(re.findall(pattern, prose, re.IGNORECASE)), habit
                shown = (" ".join(source[start:end].replace("&amp;", "&").split()) for start, end in examples)
                assert all(re.fullmatch(pattern, text, re.IGNORECASE) for text in shown), habit


def test_a_huge_paragraph_is_counted_whole():
    habit, examples = named('Then *you* file the "papers. You know" again. ' * 1500, "you")
    assert (habit.count, habit.words) == (1500, 9000)
    assert set(examples) == {"you"}
