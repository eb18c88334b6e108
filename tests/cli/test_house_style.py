"""Which style rules: the declared one, or else the house's, or else the page's."""

import tomllib

import pytest

from styleseam.engine import Engine
from styleseam.project.workspace import Workspace
from styleseam.rules.conventions.house_style import HouseStyle

BRITISH = "We organise the tiles by colour.\n"
AMERICAN = "We organize the tiles by color.\n"
MOSTLY_AMERICAN = "The color is gray at the center.\n\nIts behaviour is odd.\n"


def house_of(project, *texts, settings=""):
    project.write("styleseam.toml", settings)
    for number, text in enumerate(texts):
        project.write(f"page{number}.md", text)


def messages(project, text):
    project.write("a.md", text)
    return [finding["message"] for finding in project.files("a.md")["a.md"]["findings"]]


def fixed(project, text):
    path = project.write("a.md", text)
    project.run("check", "--fix", "--unsafe-fixes", "a.md")
    return path.read_text()


def test_the_house_outvotes_the_page_and_the_message_says_so(project):
    house_of(project, *[BRITISH] * 4)
    assert messages(project, MOSTLY_AMERICAN) == [
        'American spelling "color" here (and 2 more like it); 4 of the project\'s 5 pages are British'
    ]
    assert fixed(project, MOSTLY_AMERICAN) == "The colour is grey at the centre.\n\nIts behaviour is odd.\n"


def test_pages_that_take_no_side_have_no_vote(project):
    house_of(project, *[BRITISH] * 4, *["The tiles are in the shed.\n"] * 9)
    (message,) = messages(project, AMERICAN)
    assert message.endswith("4 of the project's 5 pages that take a side are British")


@pytest.mark.parametrize(
    "others",
    [[BRITISH] * 3, [BRITISH] * 7 + [AMERICAN], [BRITISH * 500], [BRITISH] * 5 + [AMERICAN] * 5],
    ids=["three in four", "seven in nine", "one long page", "divided"],
)
def test_without_four_pages_in_five_the_page_rules(project, others):
    house_of(project, *others)
    assert messages(project, MOSTLY_AMERICAN) == [
        'British spelling "behaviour" here; elsewhere the page has American spelling, 3 times'
    ]


@pytest.mark.parametrize(("pages", "settled"), [(2, False), (3, True)])
def test_three_pages_settle_a_tie(project, pages, settled):
    house_of(project, *[BRITISH] * pages)
    tie = "The color is odd.\n\nIts behaviour is odd.\n"
    assert fixed(project, tie) == (tie.replace("color", "colour") if settled else tie)


@pytest.mark.parametrize(
    ("usual", "before", "after"),
    [
        ("The frontend is slow.", "Our front-end is new.", "Our frontend is new."),
        ("The front-end is slow.", "Our frontend is new.", "Our front-end is new."),
        ("The work-bench is slow.", "Our workbenches, or one workbench.", "Our workbenches, or one work-bench."),
        ("We use KilnWatch daily.", "Kilnwatch is our timer.", "KilnWatch is our timer."),
        ("We sell cups, bowls and jugs.", "We buy oak, ash, and pine.", "We buy oak, ash and pine."),
        ("It’s a small kiln.", "It isn't hot yet.", "It isn’t hot yet."),
        ("It sets slowly — often overnight.", "It is hot—very hot.", "It is hot — very hot."),
        ("It takes 5 GB in all.", "It takes 2MB in all.", "It takes 2 MB in all."),
        ("We met on 3 March 2019.", "We met on May 5, 2020.", "We met on 5 May 2020."),
        ("# Kilns\n\n## Loading the shelves", "# Pots\n\n## Cooling the Pots", "# Pots\n\n## Cooling the pots"),
        ("- Sweep the floor.\n- Lock the door.", "- Open the lid\n- Set the dial", "- Open the lid.\n- Set the dial."),
        ("- Sweep the floor.\n- Lock the door.", "- an apron\n- a sponge", "- an apron\n- a sponge"),
        ("We organise by colour.", "We utilize the kiln.", "We utilise the kiln."),
        ("We organize by colour.", "We utilize the color.", "We utilize the colour."),
        ("# Firing a Kiln\n\n## Loading the shelves", "# Cooling the Pots", "# Cooling the Pots"),
    ],
)
def test_a_page_that_is_in_one_form_throughout_follows_its_house(project, usual, before, after):
    house_of(project, *[usual + "\n"] * 5)
    assert fixed(project, before + "\n") == after + "\n"


def test_the_headings_of_a_template_are_not_the_pages_own(project):
    template = "# Plan\n\n## Problem description\n\n## Use Cases\n\n## Proposed change\n"
    house_of(project, *[template] * 5)
    assert fixed(project, template + "\n## Open Questions\n") == template + "\n## Open questions\n"


def test_a_named_house_has_a_style_of_its_own(project):
    house_of(project, *[BRITISH] * 9, settings='[[overrides]]\npaths = ["a.md"]\nhouse = "blog"')
    assert messages(project, AMERICAN) == []


def test_a_cached_hint_follows_a_change_in_the_house(project):
    house_of(project, *[BRITISH] * 4)
    assert len(messages(project, AMERICAN)) == 1
    project.write("page0.md", AMERICAN)
    assert messages(project, AMERICAN) == []


def test_a_declared_style_outranks_the_house(project):
    house_of(project, *[AMERICAN] * 9, settings='[conventions]\ndialect = "british"')
    assert messages(project, AMERICAN) == [
        'American spelling "organize" here (and 1 more like it); the settings ask for British spelling'
    ]


@pytest.mark.parametrize(
    ("line", "before", "after"),
    [
        ('dialect = "oxford"', "We organise by color.", "We organize by colour."),
        ('serial-comma = "never"', "We buy oak, ash, and pine.", "We buy oak, ash and pine."),
        ('latin-comma = "always"', "Wood (e.g. oak) is hard.", "Wood (e.g., oak) is hard."),
        ('heading-case = "sentence"', "# Firing the Kiln", "# Firing the kiln"),
        ('quote-shape = "curly"', 'It\'s marked "hot" in red.', "It’s marked “hot” in red."),
        ('dash = "spaced-en"', "It is hot—very hot.", "It is hot – very hot."),
        ('unit-space = "never"', "It takes 5 GB in all.", "It takes 5GB in all."),
        ('date = "iso"', "We met on 3 March 2019.", "We met on 2019-03-03."),
        ('list-punctuation = "none"', "- an apron.\n- a sponge.", "- an apron\n- a sponge"),
        ('words = ["email", "GitHub"]', "E-mails come from github.", "Emails come from GitHub."),
        ('words = ["data center"]', "Our datacenter is cold.", "Our data center is cold."),
        ('words = ["Wi-Fi", "VS Code"]', "The wifi suits VSCode.", "The Wi-Fi suits VS Code."),
        ('words = ["REST"]', "We rest. We use a Rest API.", "We rest. We use a REST API."),
        ('words = ["npm"]', "We use NPM for it.", "We use npm for it."),
        ('dialect = "british"\nwords = ["color"]', "The colour is gray.", "The color is grey."),
        ('"word:email" = "e-mail"', "Send an email now.", "Send an e-mail now."),
    ],
)
def test_any_form_can_be_declared(project, line, before, after):
    house_of(project, settings=f"[conventions]\n{line}")
    assert fixed(project, before + "\n") == after + "\n"


@pytest.mark.parametrize(
    ("key", "left"),
    [
        ("dialect", ["word:email", "word:reuse"]),
        ("word", ["dialect"]),
        ('"word:email"', ["dialect", "word:reuse"]),
    ],
)
def test_any_convention_can_be_turned_off(project, key, left):
    house_of(project, settings=f'[conventions]\n{key} = "off"')
    project.write("a.md", f"{MOSTLY_AMERICAN}\nThe email came. We reuse it.\n\nThe e-mail left. We re-use it.\n")
    assert [finding["convention"] for finding in project.files()["a.md"]["findings"]] == left


def test_an_override_changes_only_what_it_names(project):
    override = '[[overrides]]\npaths = ["a.md"]\nconventions = { dialect = "american" }'
    house_of(project, settings=f'[conventions]\ndialect = "british"\nwords = ["email"]\n{override}')
    assert fixed(project, "The e-mail has colour.\n") == "The email has color.\n"


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ('conventions = "british"', "conventions must be a table"),
        ('[conventions]\ndialekt = "british"', "did you mean 'dialect'?"),
        ('[conventions]\ndialect = "uk"', "must be one of 'american', 'british', 'oxford', 'off'"),
        ("[conventions]\nserial-comma = true", "must be one of 'always', 'never', 'off'"),
        ('[conventions]\nwords = "email"', "must be a list of words"),
        ('[conventions]\nwords = ["email", 3]', "has 3, which is no word"),
        ('[conventions]\nwords = ["email", "e-mail"]', "has both 'email' and 'e-mail'"),
        ('[conventions]\n"term:github" = "GitLab"', "must be a way to write 'github'"),
    ],
)
def test_a_bad_declaration_is_refused_with_its_remedy(project, settings, error):
    house_of(project, BRITISH, settings=settings)
    status, _, err = project.run("check")
    assert status == 2
    assert error in err


def test_the_table_of_a_house_declares_what_it_already_follows(project):
    page = f"{BRITISH}\nIt’s on GitHub, so send an email.\n\nWe sell cups, bowls and jugs.\n"
    house_of(project, *[page] * 4, *[page.replace("bowls", "bowls,")] * 4, "The tiles have a color.\n")
    table = HouseStyle.of(Workspace(Engine()).house(project.root, None)).as_toml()
    assert tomllib.loads(table) == {
        "conventions": {"dialect": "british", "quote-shape": "curly", "words": ["email", "GitHub"]}
    }
    before = project.found()
    project.write("styleseam.toml", table)
    assert project.found() == before == [("page8.md", 1)]


def test_a_house_of_hyphens_does_not_rule_against_a_page_of_true_dashes(project):
    hyphen, dash = "We wash at the end of the day - it is quick.\n", "The glue sets — but only slowly.\n"
    house_of(project, *[hyphen] * 5)
    assert messages(project, dash) == []
    assert len(messages(project, f"{dash}\n{hyphen}")) == 1
