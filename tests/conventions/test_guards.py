"""What only looks like a departure gets no hint, and what is one gets the right edit. The samples are model-written."""

import pytest

from tests.conventions.hinting import fixed, flagged, hints

AMERICAN = "The color of the stain is dark. Its behavior is odd, and the center is gray. We organize it."
EM = "The glue sets slowly—often overnight. The clamps stay on—even at weekends. The varnish is last—never first."
CURLY = "The steward’s desk is by the door. A member’s locker is marked “private” and the club’s shelf is “shared”."
STRAIGHT = CURLY.replace("’", "'").replace("“", '"').replace("”", '"')
SERIAL = "The rack holds saws, planes, and chisels. The shelf holds nails, screws, and hinges."
LATIN = "Soft woods (e.g., pine) dent easily. Hard woods (e.g., oak) blunt the tools."
NOUNS = "We make a backup each night. The backup is kept. The login page has a login box."
TERMS = "We keep JSON files on GitHub, and GitHub sends JSON to us. We use Python, and we like Python a lot."
UNITS = "A photograph may be 10 MB at most, and a film may be 200 MB at most."
DATES = "The kiln was bought on 3 March 2019 and relined on 14 June 2022."
BODY = "\n\nThe steps on this page take about ten minutes.\n\n"
SENTENCE_CASE = BODY.join(["# Firing a Small Kiln", "## Loading the shelves", "## Setting the timer", ""])
TITLE_CASE = BODY.join(["# Firing a kiln", "## Loading the Shelves", "## Setting the Timer", ""])
STEPS = "- Sweep the floor.\n- Close the lid.\n"

QUIET = {
    AMERICAN: [
        "Set colour to red in the file.",
        "Pass centre as the second argument.",
        'The note says "the 6" nail has an odd colour now" today.',
        "The note says 'the boys' hats have an odd colour now' today.",
        '"It is so here.\n\nThe hat has an odd colour now."',
        'The note says " it has an odd colour now " today.',
        "Click Change colour to go on.",
        "Choose Format, then Text colour, from the menu.",
        "Go to Settings > Text colour and pick a shade.",
        "She works at the Centre for Wood Research.",
        "Colour Works is the name of the shop.",
        "The British spelling is colour.",
        "Run paint --mode colour to start.",
        "The variable colour holds the shade.",
        "The script reads the colour argument first.",
        "The server answers 401 unauthorised at once.",
        "- colour: The shade in which the outline is drawn.",
        "Smith, J. (2011). The behaviour of shellac. Oak Press.",
        "[1] J. Smith, The behaviour of shellac, Oxford, 2011.",
        "Search for both colour and color here.",
        "The French call it the centre du bois.",
        "Centre for Wood Research staff teach here.",
        "Set text-align: centre on the heading.",
        "The British write colour on their forms.",
        "Use “color” rather than colour in the labels.",
        "1. J. Smith, The behaviour of shellac, Oak Press, 2011.",
        "1. Smith J, Jones K. The behaviour of shellac. Oak Press; 2011.",
    ],
    EM: [
        "The total for the order is price - discount, rounded up.",
        "The profit on each sale is income - cost for the month.",
        "If you want the size then subtract: total - used gives the free space.",
        "To reset the file, use git reset -- notes and go on.",
        "The tool reads its input from - when no file is given.",
        "The chart marks each delivery with a + or - sign beside it.",
        "The workshop is open every week Monday—Friday at nine.",
        "- The speed — it is what we want from this.",
        "An empty cell is marked with — in the table.",
        "The cell shows — when it has no value.",
        "In the table a bare — means that there is no value.",
        "The button--primary class marks the chosen one.",
    ],
    CURLY: [
        'Run git commit -m "first cut" to save it.',
        'Set name = "oak" in the file.',
        'Pass the string "oak" to it.',
        'Open the file "notes.txt" first.',
        "The board is 6\" wide and 8' long.",
        "We call 'em the makers' marks.",
        "He said 'ello to the makers' guild.",
        "Click Don't Save to leave.",
        "The file ann's.txt is in the folder.",
        "We use Let's Encrypt, and so does O'Brien.",
        "The *maker's* mark is on [the maker's page](a.md).",
    ],
    SERIAL: [
        "We keep it for a long time - for example, 6 months or 1 year.",
        "We read War, Peace and Oak last term.",
        "She chairs the Committee on Arts, Crafts and Trades now.",
        "Click **Saws, planes and chisels** to open it.",
        "The rule binds all members, juniors and seniors, from the first day.",
    ],
    LATIN: [
        "The term e.g. is short for a phrase.",
        "Do not confuse e.g. with i.e. in labels.",
        "I.e. introduces a gloss.",
    ],
    NOUNS: ["Please back-up the data.", "Back-up your files now.", "Members log-in to the site daily."],
    TERMS: [
        "Go to github.com or to github/docs for it.",
        "Run python build.py to start.",
        "Import the json module first.",
        "Log in as the user github on the host.",
        "The pages have the github theme.",
        "We use Kramdown here, and Kramdown there, since we like kramdown a lot.",
        "The Json class holds the data.",
        "Set the format to json in the file.",
        "## python manage",
        "It is GitHub, not Github.",
        "We saw the Roadmap, and then the roadmap changed.",
    ],
    UNITS: [
        "Set the limit to 2MB in the file.",
        "Pass --max 2MB to it.",
        "We used a 4K screen and a 2-MB file in the 1990s.",
        "The Raspberry Pi 4 8GB Edition is sold out.",
    ],
    DATES: [
        "In March 2019 we moved.",
        "We remember September 11 each year.",
        "The log is named 2025-10-05 there.",
        "By March 20 people had joined.",
        "The October 7 Committee meets here.",
    ],
    SENTENCE_CASE: [
        "## Google Cloud Storage",
        "## Using Docker Compose",
        "## Step 2: Close the lid",
        "## Working with Visual Studio Code",
        "## Installing on Windows",
        "## Visiting New York",
        "## Shipping to the United States",
        "## Installing Visual Studio Code",
        "## Reading *The Kiln Book*",
        "## Contacting Harbor Clay Supplies\n\nHarbor Clay Supplies deliver on Mondays.",
    ],
    TITLE_CASE: ["## Using npm", "## Firing with curl", "## Moving between Shelves", "## Is the kiln hot?"],
    "": [
        f"{STEPS}- Check these\n  - shelves\n  - props",
        f"{STEPS}- Run `make all`\n- See [the guide](a.md)\n- Is it hot?",
        "You need:\n\n- an apron,\n- a sponge, and\n- a wire.",
        "The kiln must be\n\n- clean\n- dry\n- locked.",
        "- an apron\n- a sponge\n- a wire, a knife, etc.",
        "- Ann Smith\n- Bob Jones Jr.\n- Clare Brown\n- Dan Green",
        "- An apron\n- A sponge\n- A wire. It must be thin.",
    ],
}


@pytest.mark.parametrize(("host", "text"), [(host, text) for host, texts in QUIET.items() for text in texts])
def test_what_only_looks_like_a_departure_gets_no_hint(host, text):
    assert flagged(f"{host}\n\n{text}\n") == []


@pytest.mark.parametrize(
    ("convention", "host", "before", "after"),
    [
        ("dialect", AMERICAN, "- colour chart\n- wood list", "- color chart\n- wood list"),
        ("dialect", AMERICAN, "A. Smith, in 1990, chose the colour.", "A. Smith, in 1990, chose the color."),
        ("dialect", AMERICAN, 'The colour of the 6" nail is "odd".', 'The color of the 6" nail is "odd".'),
        ("dialect", AMERICAN, "✅ Colour fades in the sun.", "✅ Color fades in the sun."),
        ("dialect", AMERICAN, "😀 The colour is read.", "😀 The color is read."),
        ("serial-comma", SERIAL, "Bring your saws, planes and rules.", "Bring your saws, planes, and rules."),
        (
            "dash",
            EM,
            "We wash at the end of the day - cold water works.",
            "We wash at the end of the day—cold water works.",
        ),
        ("quote-shape", CURLY, "The makers' marks are old.", "The makers’ marks are old."),
        ("word:backup", NOUNS, "The back-up is old.", "The backup is old."),
        ("term:github", TERMS, "Github sends a note.", "GitHub sends a note."),
        ("term:github", TERMS, "## Using Github", "## Using GitHub"),
        ("term:json", TERMS, "The jsons and the json file are valid.", "The jsons and the JSON file are valid."),
        ("term:python", TERMS, "We wrote it in python last year.", "We wrote it in Python last year."),
        ("unit-space", UNITS, "It takes 1.5GB of space.", "It takes 1.5 GB of space."),
        ("unit-space", UNITS.replace(" MB", "MB"), "It weighs 5 kg in all.", "It weighs 5kg in all."),
        ("date", DATES, "It is due on October 5, 2025 at noon.", "It is due on 5 October 2025 at noon."),
        ("date", DATES, "It is due on 2025-10-05 at noon.", "It is due on 5 October 2025 at noon."),
        ("date", "We met on May 1, 2020 and June 2.", "It is due on 5 Oct 2025.", "It is due on Oct 5, 2025."),
        (
            "heading-case",
            f"{SENTENCE_CASE}Buy USB timers.\n\n",
            "## The USB Timer in Leeds",
            "## The USB timer in Leeds",
        ),
        ("heading-case", SENTENCE_CASE, "## Cooling the Finished Pots", "## Cooling the finished pots"),
        ("heading-case", SENTENCE_CASE, "## Installing Packages", "## Installing packages"),
        ("heading-case", f"{SENTENCE_CASE}Keep the pins dry.\n\n", "## Rolling Pins", "## Rolling pins"),
        ("heading-case", TITLE_CASE, "## Cooling of the finished pots", "## Cooling of the Finished Pots"),
        ("list-punctuation", "", f"{STEPS}- Write the time", f"{STEPS}- Write the time."),
        ("list-punctuation", "", "- an apron\n- a sponge.\n- a wire", "- an apron\n- a sponge\n- a wire"),
    ],
)
def test_a_departure_gets_a_suggestion_and_no_unattended_edit(convention, host, before, after):
    text = f"{host}\n\n{before}\n"
    assert [hint.convention for hint in hints(text)] == [convention]
    assert fixed(text, unsafe=False) == text
    assert fixed(text) == f"{host}\n\n{after}\n"


@pytest.mark.parametrize(
    ("form", "host", "before", "after"),
    [
        ("markdown", CURLY, "Ann's bench isn't free.", "Ann’s bench isn’t free."),
        ("markdown", STRAIGHT, "It’s six o’clock now.", "It's six o'clock now."),
        ("markdown", EM, "The kiln — a small one — is hot.", "The kiln—a small one—is hot."),
        ("markdown", EM, "The clay we work with — a red one — is dear.", "The clay we work with—a red one—is dear."),
        ("markdown", EM.replace("—", " — "), "It is hot&mdash;very hot.", "It is hot &mdash; very hot."),
        ("markdown", EM.replace("—", " — "), "The kiln—a small one—is hot.", "The kiln — a small one — is hot."),
        ("latex", EM.replace("—", "---"), "It is hot --- very hot.", "It is hot---very hot."),
    ],
)
def test_an_apostrophe_and_the_spaces_of_a_dash_are_safe_edits(form, host, before, after):
    assert fixed(f"{host}\n\n{before}\n", form, unsafe=False) == f"{host}\n\n{after}\n"


@pytest.mark.parametrize(
    ("form", "text"),
    [
        ("markdown", f"{AMERICAN}\n\n## The colour chart\n"),
        ("rst", f"{CURLY}\n\nWhat's new\n==========\n"),
        ("markdown", f"{SERIAL}\n\nWe hired Smith, Jones and Okafor for the audit.\n"),
        ("asciidoc", f"{EM}\n\nWe read it all in one day — https://example.org[the guide] is short.\n"),
        ("markdown", f"{SENTENCE_CASE}## Next Steps\n\nRead [them](#Next-Steps) now.\n"),
        ("markdown", f"{TITLE_CASE}## Choosing a storage backend\n"),
        ("markdown", f"{TITLE_CASE}## Choosing the sidePanel mode\n"),
        ("markdown", f"{STEPS}- Run pip install glaze\n"),
        ("markdown", f"{DATES}\n\nThe fair runs from October 5 to 7 this year.\n"),
        ("asciidoc", f"== Loading it all{BODY}== Setting the timer{BODY}== Next Steps\n\nSee <<Next Steps>> now.\n"),
    ],
)
def test_an_edit_that_could_break_a_link_a_name_or_a_range_is_left_to_the_writer(form, text):
    assert len(hints(text, form)) == 1
    assert fixed(text, form) == text


@pytest.mark.parametrize(
    "sentence",
    [
        "The road runs north—south through the town.",
        "We chose a client—server design for it.",
        "It has an on—off switch at the back.",
        "This is an either—or choice for us.",
        "The shelf is read—only for guests.",
        "It has a drag—and—drop tool as well.",
        "Read pages ten—twelve of the book—the rest can wait.",
    ],
)
def test_a_dash_that_may_link_two_words_gets_no_spaces_unattended(sentence):
    text = f"{EM.replace('—', ' — ')}\n\n{sentence}\n"
    assert fixed(text, unsafe=False) == text


def test_no_majority_takes_a_well_known_name_from_its_own_capitals():
    text = "We use Github at home and Github at work.\n\nThe club is on GitHub too.\n"
    assert fixed(text) == text.replace("Github", "GitHub")


def test_a_message_names_a_whole_word():
    (hint,) = hints("The subclasses are here, as subclasses are.\n\nThe sub-classes are there.\n")
    assert hint.message == '"sub-classes" here; elsewhere the page has "subclasses", twice'


@pytest.mark.parametrize("form", ["latex", "asciidoc", "typst"])
def test_a_format_that_curls_its_own_apostrophes_needs_no_curly_ones(form):
    assert hints("It's late, and we don't mind.\n", form, {"quote-shape": "curly"}) == ()
