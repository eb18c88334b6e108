import pytest

from styleseam.formats import FORMATS
from styleseam.rules.advice import habits
from styleseam.rules.fixes import apply_edits

FORMAL = "It is a plain fact that we do not know the cause, and the report does not give one. " * 12
CASUAL = "It's a plain fact that we don't know the cause, and the report doesn't give one. " * 12


def smoothed(host, sentence, form="markdown"):
    """The sentence after the fix, in a passage that has the opposite habit to the host's."""
    filler = (CASUAL if host is FORMAL else FORMAL)[:330].rpartition(". ")[0] + "."
    source = f"{host}\n\n{filler}\n\n{sentence}\n"
    rest, *passage = FORMATS[form].read(source)
    (fix,) = [habit.fix for habit in habits.compare(source, passage, [rest]) if habit.kind == "contraction"]
    return apply_edits(source, fix.edits).split("\n\n")[2].removesuffix("\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Don't stop, since we can't and won't.", "Do not stop, since we cannot and will not."),
        ("It's been a long day.", "It has been a long day."),
        ("It’s a long day, and it's easy to see.", "It is a long day, and it is easy to see."),
        (
            "I'm sure you'll see that we've won and they're out.",
            "I am sure you will see that we have won and they are out.",
        ),
        ("We'd like tea, as we'd been walking.", "We would like tea, as we had been walking."),
        ("There's a way out, and here's the door.", "There is a way out, and here is the door."),
    ],
)
def test_contractions_are_written_in_full(before, after):
    assert smoothed(FORMAL, before) == after


@pytest.mark.parametrize(
    "sentence",
    [
        "that's what it is, they say.",
        "It's changed a lot, and it's broken.",
        "The tool sets it's value and it's own name.",
        "Why don't we go there?",
        "Isn't life grand!",
        "I asked why doesn't Ann go.",
        "Don't you dare to go.",
        "They'd put it away, and you'd better not.",
        "There's two ways, so let's go.",
        "Here's the old keys.",
        "The dog's bowl ain't here.",
        "Please DON'T go there.",
        "She said \"I don't know\" and typed `don't`.",
        "Read [what we don't do](a.md) first.",
        "Tick **Don't ask again**, and read *What we don't know*.",
        "Click Don't save, or pick I'm Not Sure from the list.",
        "Don't Panic is our shelf, near the We're Here project.",
        "The word don't is banned on our signs.",
        "Go to Settings > Ask when I'm away and turn it on.",
    ],
)
def test_doubtful_contractions_stay(sentence):
    assert smoothed(FORMAL, sentence) == sentence


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Do not stop, since we cannot and will not.", "Don't stop, since we can't and won't."),
        ("It is a long day, and it is not over.", "It's a long day, and it isn't over."),
        ("We have finished, so we will go.", "We've finished, so we'll go."),
    ],
)
def test_full_forms_are_contracted(before, after):
    assert smoothed(CASUAL, before) == after


@pytest.mark.parametrize(
    "sentence",
    [
        "And that's what it is.",
        "Leave it as it is for now.",
        "Yes, we are.",
        "That is, the end came.",
        "We have a dog.",
        "The first half of it is ready.",
        "Ann and I will go.",
        "It is not only fast but cheap.",
        "Clients SHOULD NOT retry.",
        "We do *not* go there.",
        "We do\nnot go there.",
        "It seems to have not run.",
        "The wording of a will not yet proved stays secret.",
        "Her last will not being signed, the estate was split.",
        "Hang up the Do not disturb sign.",
    ],
)
def test_full_forms_that_cannot_contract_stay(sentence):
    assert smoothed(CASUAL, sentence) == sentence


def test_a_new_contraction_takes_the_apostrophe_of_the_rest():
    assert smoothed(CASUAL.replace("'", "’"), "We do not know.") == "We don’t know."
