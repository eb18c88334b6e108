"""Every number in the report is one that its reader can count."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.samples import lit, open_file, report_of
from tests.cli.project import CHATTY, CHECKOUT, COMMAND

DOCUMENTS = [
    *sorted((CHECKOUT / "examples").glob("*-*.md")),
    *(CHECKOUT / "docs" / name for name in ("cli.md", "rules.md", "editors.md")),
]


def compare_counts_with_marks(view, findings):
    """Chooses each habit of each finding that `check` gives, and returns how many counts it compared."""
    expect(view.locator(".card:not(.accepted)")).to_have_count(len(findings))
    compared = 0
    for finding in findings:
        card = view.locator(".card").filter(has_text=finding["message"])
        if "related" in finding:
            links = card.locator(".places a").evaluate_all("links => links.map(link => link.hash)")
            assert len(links) == 1 + len(finding["related"]) == view.locator(", ".join(links)).count()
            compared += 1
        for habit in finding["habits"]:
            row = card.locator(".choice").filter(has=view.page.get_by_text(habit["phrase"], exact=True))
            tally = row.locator(".tally").text_content()
            if tally == "none here":
                assert habit["count"] == 0
                continue
            row.locator("input").evaluate("input => input.click()")
            marks = lit(view)
            assert len(marks) == int(re.search(r"[\d,]+", tally)[0].replace(",", "")), habit["phrase"]
            if habit["count"] and habit["kind"] != "sentence-length":
                assert len(marks) == habit["count"], habit["phrase"]
            if habit["kind"] in ("function-word", "punctuation"):
                assert {mark.lower() for mark in marks} == {habit["name"].lower()}
            compared += 1
    return compared


@pytest.mark.parametrize("path", DOCUMENTS, ids=lambda path: path.name)
def test_each_count_is_the_number_of_its_marks(project, page, path):
    """Each text gets a chatty ending, so that it has a finding whatever the model makes of the rest."""
    project.write("a.md", f"{path.read_text()}\n\n{CHATTY}")
    report_of(project, page, "a.md")
    assert compare_counts_with_marks(page.locator("article"), project.files("a.md")["a.md"]["findings"]) >= 3


def test_so_it_is_for_a_page_that_departs_from_its_house(overview, manual):
    checked = subprocess.run([COMMAND, "check", "--format", "json", "blog/chatty.md"], cwd=manual, capture_output=True)
    (file,) = json.loads(checked.stdout)["files"]
    assert "house-voice" in [finding["rule"] for finding in file["findings"]]
    assert compare_counts_with_marks(open_file(overview, "chatty.md"), file["findings"]) >= 3


def test_a_quotation_is_shown_apart_and_not_counted(overview):
    view = open_file(overview, "seam.md")
    view.locator(".choice", has_text="contractions").click()
    assert " ".join(lit(view)) == "here's You've I've don't you've we've you'll it'll don't it's you'll"
    expect(view.locator(".text .quoted")).to_have_text("\"don't worry, it's fine\"")
    expect(view.get_by_text("no habit in them is counted")).to_be_visible()


def test_each_habit_has_its_own_colour(overview):
    samples = open_file(overview, "seam.md").locator(".sample.usual")
    colours = samples.evaluate_all("samples => samples.map(sample => getComputedStyle(sample).backgroundColor)")
    assert len(set(colours)) == len(colours) > 2


def test_a_hint_marks_every_place_in_headings_and_short_items_too(overview):
    view = open_file(overview, "hints.md")
    expect(view.locator("mark.place")).to_have_text(["color"] * 5)
    expect(view.locator(".heading mark, .item mark")).to_have_count(2)
    view.locator(".places a").last.click()
    expect(view.locator("mark.place:target")).to_be_in_viewport()


def test_the_overview_has_the_figures_of_the_house_command(overview, manual):
    house = json.loads(subprocess.check_output([COMMAND, "house", "--format", "json"], cwd=manual))
    expect(overview.locator(".lede em")).to_have_text(house["voice"])
    for scale, spread in house["scales"].items():
        strip = overview.locator(f"[data-scale={scale}]")
        expect(strip.locator(".value")).to_have_text(f"{spread['middle']:.1f}")
        dots = [f"{each['path']}: {each['scales'][scale]}" for each in house["pages"] if "scales" in each]
        assert sorted(strip.locator("circle title").all_text_contents()) == sorted(dots)
    assert house["conventions"]
    for each in house["conventions"]:
        counts = overview.locator(f'[data-convention="{each["convention"]}"]').locator(".form b, span > b")
        expect(counts).to_have_text([str(pages) for pages in each["pages"].values()])
