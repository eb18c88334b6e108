"""A page against its project, through the command."""

import pytest

from styleseam.voice.house import HouseJudge, Profile
from tests.cli.conftest import project  # noqa: F401 (a fixture)
from tests.voice.samples import CHATTY, DIARY, MANUAL, ROUGH, SLANGY, SMOOTH


def text(paragraphs):
    return "\n\n".join(paragraphs) + "\n"


@pytest.fixture
def manual(project):  # noqa: F811
    project.write("styleseam.toml", "")
    for number in range(5):
        project.write(f"page{number}.md", text((MANUAL + SMOOTH)[number : number + 7]))
    return project


def found(folder, *arguments):
    files = folder.files(*arguments).items()
    return [(path, f["rule"]) for path, file in files for f in file["findings"] if f["rule"] != "mixed-convention"]


@pytest.mark.parametrize("odd", [DIARY, ROUGH * 2], ids=["chatty", "rough"])
def test_the_odd_page_alone_is_found(manual, odd):
    assert found(manual) == []
    manual.write("odd.md", text(odd))
    assert found(manual) == [("odd.md", "house-voice")]


def test_a_page_with_one_odd_passage_gets_one_finding(manual):
    manual.write("mixed.md", text(MANUAL[:3] + CHATTY + MANUAL[3:6]))
    assert found(manual) == [("mixed.md", "style-change")]


@pytest.mark.parametrize(
    ("name", "opening"),
    [
        ("CHANGELOG.md", ""),
        ("meetings/march.md", ""),
        ("latest.md", "# Release notes 2.1\n\n"),
        ("conduct.md", '---\nlayout: page\ntitle: "Code of Conduct"\n---\n\n'),
        ("log.md", "---\ntitle: Changelog # newest first\n---\n\n"),
        ("log.md", '{\n  "title": "Changelog",\n  "weight": 9\n}\n\n'),
        ("odd.md", "<!-- styleseam: ignore house-voice -->\n\n"),
    ],
)
def test_a_record_or_a_page_that_is_meant_to_differ_is_quiet(manual, name, opening):
    manual.write(name, opening + text(DIARY))
    assert found(manual) == []


def test_a_page_about_history_is_no_record(manual):
    manual.write("history-of-the-log.md", "# History of the log format\n\n" + text(DIARY))
    assert found(manual) == [("history-of-the-log.md", "house-voice")]


def test_a_house_needs_three_pages_and_a_page_150_words(manual):
    manual.write("brief.md", text(DIARY[:2]))
    manual.write("apart/styleseam.toml", "")
    manual.write("apart/manual.md", text(MANUAL))
    manual.write("apart/odd.md", text(DIARY))
    assert found(manual) == []


def test_new_text_in_a_short_page_is_weighed_against_the_house(manual):
    manual.write("short.md", text(MANUAL[:1]) + "\nThe rest of this page describes each step of the restore in turn.\n")
    manual.commit()
    manual.write("short.md", (manual.root / "short.md").read_text() + "\n" + SLANGY + "\n")
    assert found(manual) == []
    assert found(manual, "--since", "HEAD") == [("short.md", "style-change")]


JUDGE = HouseJudge(usual_spreads=[0.5], noises=[0.0], weights=[1.0, 1.0], thresholds={})


def house(*values):
    return JUDGE.voice([Profile(500, [value], []) for value in values])


def test_a_few_odd_pages_do_not_shift_the_house():
    assert house(*[5.0] * 9, 0.0, 0.0).scales == [5.0]


def test_a_varied_house_allows_more_than_an_even_one():
    page = Profile(500, [2.0], [])
    assert JUDGE.score(page, house(*[3.0, 4.0, 5.0, 6.0, 7.0] * 20)) < JUDGE.score(page, house(*[5.0] * 100)) / 3


def test_a_small_house_leans_on_what_is_usual():
    assert house(5.0, 5.0).spreads[0] == pytest.approx(0.5 * (12 / 13) ** 0.5)
    assert house(*[5.0] * 97).spreads[0] == pytest.approx(0.5 / 3)
