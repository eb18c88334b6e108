"""What the report shows, and the ways through it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.samples import MARKUP, NAME, lit, open_file, report_of
from tests.cli.project import CHATTY, CLEAN, FORMAL, MIXED, SEAM


def test_the_overview_opens_on_the_house_and_names_the_odd_page(overview):
    expect(overview.locator("h1:visible")).to_have_text("acme-manual")
    expect(overview.locator(".strip svg")).to_have_count(7)
    expect(overview.locator("[data-scale=presence] .label.odd", has_text="chatty.md")).to_be_visible()
    expect(overview.locator("#edit-first li", has_text="blog/chatty.md")).to_contain_text("This page is more")
    expect(overview.locator("#overview .levels")).to_contain_text("Strong evidence")
    expect(overview.locator(".folder", has_text="guide/").locator("a.name")).to_have_text(
        ["accepted.md", "hints.md", "seam.md"]
    )
    expect(overview.get_by_text("too short: 4 words of prose")).to_be_visible()


def test_each_house_has_its_own_voice(project, page):
    project.write("styleseam.toml", '[[overrides]]\npaths = ["blog/"]\nhouse = "blog"')
    for number in range(3):
        project.write(f"blog/{number}.md", CHATTY * 2)
        project.write(f"manual/{number}.md", CLEAN)
    report_of(project, page)
    voices = page.locator(".house").all_inner_texts()
    assert sorted(("project: blog" in voice, "casual" in voice) for voice in voices) == [(False, False), (True, True)]


def test_a_page_shows_its_scales_headings_and_gaps_and_tints_only_the_passage(overview):
    view = open_file(overview, "seam.md")
    expect(overview.locator("#overview")).to_be_hidden()
    expect(view.locator(".chart svg")).to_have_count(7)
    expect(view.locator(".heading")).to_have_text(["Restoring a backup", "Snapshots"])
    expect(view.locator(".gap + *")).to_have_text("Snapshots")
    expect(view.locator(".passage .prose")).to_contain_text(["Okay, so"])
    expect(view.locator(".passage .prose")).to_have_count(1)
    presence, tint = view.get_by_label("Presence along the text").locator("path"), view.locator(".tints i")
    left, width = tint.evaluate("tint => [tint.style.left, tint.style.width].map(parseFloat)")
    is_high = "(path, x) => path.isPointInFill(new DOMPoint(x, -1))"
    assert [presence.evaluate(is_high, x) for x in (left / 2, left + width / 2)] == [False, True]


def test_an_accepted_change_says_so(overview):
    view = open_file(overview, "accepted.md")
    expect(view.locator(".passage.accepted")).to_contain_text("this is intended")
    expect(view.locator(".passage.accepted .prose")).to_contain_text(["Okay, so"])
    expect(view.locator(".passage.warning, .passage.info")).to_have_count(0)


def test_a_book_names_its_files_and_leads_from_finding_to_finding(project, page):
    project.write("one.md", f"{FORMAL}\n{MIXED}")
    project.write("two.md", CHATTY)
    report_of(project, page, "--as-one", "one.md", "two.md")
    expect(page.locator(".file")).to_have_text(["one.md", "two.md"])
    expect(page.locator(".sections a")).to_have_text(["one.md", "two.md"])
    links = page.locator(".findings a").evaluate_all("links => links.map(link => link.hash)")
    assert len(links) >= 2
    page.get_by_role("complementary", name="Finding 1").get_by_text("Next").click()
    expect(page).to_have_url(re.compile(f"{links[1]}$"))
    page.get_by_role("complementary", name="Finding 2").get_by_text("Previous").click()
    expect(page).to_have_url(re.compile(f"{links[0]}$"))


def test_a_link_survives_an_edit_elsewhere_and_then_opens_the_page(project, page):
    project.write("a.md", f"{SEAM}\n{MIXED}")
    project.write("b.md", "Short.")
    report_of(project, page)
    open_file(page, "a.md")
    seam, hint = (page.locator(f".on-{scope} .permalink:visible").first for scope in ("passage", "words"))
    links = {"Okay, so": seam.get_attribute("href"), "color": hint.get_attribute("href")}

    project.edit("a.md", "\n\nEach backup", "\n\nThe procedure is described below.\n\n\nEach backup")
    for words, link in links.items():
        report_of(project, page, address=link)
        expect(page.locator(":target")).to_contain_text(words)
        expect(page.locator(":target")).to_be_in_viewport()

    project.write("a.md", CLEAN)
    report_of(project, page, address=links["Okay, so"])
    expect(page.locator("h1:visible")).to_have_text("a.md")
    expect(page.get_by_text("is not in this report")).to_be_visible()


def test_the_way_back_keeps_your_place(overview):
    link = overview.locator("#edit-first .name").last
    link.scroll_into_view_if_needed()
    top = overview.evaluate("scrollY")
    link.click()
    overview.get_by_role("link", name="All files").click()
    expect(link).to_be_focused()
    assert overview.evaluate("scrollY") == top > 0


def test_it_works_without_the_script(browser, manual):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((manual / "all.html").as_uri())
        view = open_file(page, "seam.md")
        view.locator(".choice", has_text="contractions").click()
        assert len(lit(view)) == 11
        page.get_by_role("link", name="All files").click()
        expect(page.locator("li:target", has_text="seam.md")).to_be_in_viewport()


@pytest.mark.parametrize("text", ["Short.", CLEAN], ids=["empty", "clean"])
def test_it_explains_only_what_it_shows(project, page, text):
    project.write("a.md", text)
    project.write("b.md", "Short too.")
    report_of(project, page)
    expect(page.locator("h2:visible", has_not_text="Conventions")).to_have_text(["Every file, by folder"])
    expect(page.locator(".levels, .key")).to_have_count(0)


def test_markup_in_the_prose_and_in_the_name_stays_text(overview):
    view = open_file(overview, NAME)
    expect(view.locator("h1")).to_have_text(NAME)
    expect(view.locator(".passage .prose").first).to_contain_text(MARKUP)
    expect(overview.locator("main script, img")).to_have_count(0)


def test_a_level_is_explained_by_the_findings_that_have_it(project, page):
    project.write("styleseam.toml", 'rules = { mixed-convention = "warning" }')
    project.write("a.md", MIXED)
    report_of(project, page, "a.md")
    expect(page.locator(".levels")).to_have_text("1 warning A word or a mark that departs from the usual form.")
