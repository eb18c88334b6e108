"""The report on a phone, in the dark, from the keyboard and on paper."""

from itertools import combinations
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.samples import LONG_NAME, lit, open_file, report_of
from tests.cli.project import CHATTY, FORMAL

PHONE = {"width": 390, "height": 800}
LEAST_CONTRAST = """(elements, property) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminance = colours => {
        for (const colour of colours) { canvas.fillStyle = colour; canvas.fillRect(0, 0, 1, 1); }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(v => ((v / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const contrast = element => {
        const layers = [];
        // An outline is drawn outside its element.
        let at = property === "color" ? element : element.parentElement;
        for (; at; at = at.parentElement) layers.unshift(getComputedStyle(at).backgroundColor);
        const ratio = luminance([getComputedStyle(element)[property]]) / luminance(layers);
        return Math.max(ratio, 1 / ratio);
    };
    const withText = elements.filter(element => element.textContent.trim());
    return withText.length ? Math.min(...withText.map(contrast)) : 0;
}"""
TEXT = ":is(p, a, span, small, b, mark, h1, h2, h3, dd, em, legend, figcaption):visible"


def assert_none_covers_another(dots):
    boxes = dots.evaluate_all("dots => dots.map(dot => dot.getBoundingClientRect().toJSON())")
    assert len(boxes) > 1
    for one, other in combinations(boxes, 2):
        assert dist((one["x"], one["y"]), (other["x"], other["y"])) >= min(one["width"], other["width"])


def test_it_fits_a_phone_and_breaks_no_name_within_a_word(overview):
    overview.set_viewport_size(PHONE)
    assert overview.evaluate("document.documentElement.scrollWidth") <= 390
    assert_none_covers_another(overview.locator("circle"))
    for name in ("seam.md", "chatty.md", "hints.md"):
        open_file(overview, name)
        assert overview.evaluate("document.documentElement.scrollWidth") <= 390
        overview.go_back()
    lines = (
        open_file(overview, LONG_NAME.rpartition("/")[2])
        .locator("h1")
        .evaluate(
            """heading => {
            const lines = new Map(), range = new Range();
            for (const node of heading.childNodes) for (let at = 0; at < node.length; at++) {
                range.setStart(node, at); range.setEnd(node, at + 1);
                const top = range.getBoundingClientRect().top;
                lines.set(top, (lines.get(top) ?? "") + node.data[at]);
            }
            return [...lines.values()];
        }"""
        )
    )
    assert len(lines) > 1 and all(line[-1] in "/_-" for line in lines[:-1])


def test_no_pin_covers_another(project, page):
    project.write("a.md", f"{FORMAL}\n{CHATTY}\n" * 3 + f"{FORMAL}\n" * 30)
    report_of(project, page, "a.md")
    for width in (1280, 720, 390):
        page.set_viewport_size({"width": width, "height": 800})
        assert_none_covers_another(page.locator(".pins a"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_and_the_focus_ring_stand_out(overview, scheme):
    overview.emulate_media(color_scheme=scheme)
    red = int(overview.evaluate("getComputedStyle(document.body).backgroundColor")[4:].split(",")[0])
    assert (red < 128) == (scheme == "dark")
    assert overview.locator(TEXT).evaluate_all(LEAST_CONTRAST, "color") >= 4.5
    view = open_file(overview, "seam.md")
    assert view.locator(TEXT).evaluate_all(LEAST_CONTRAST, "color") >= 4.5
    overview.keyboard.press("Tab")
    view.locator(".pins a").first.focus()
    expect(view.locator(":focus-visible")).to_have_css("outline-style", "solid")
    assert view.locator(":focus-visible").evaluate_all(LEAST_CONTRAST, "outlineColor") >= 3


def test_the_keyboard_reaches_a_finding_chooses_a_habit_and_steps_through_it(overview):
    def tab_to(selector):
        for _ in range(60):
            overview.keyboard.press("Tab")
            if overview.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab does not reach {selector}")

    tab_to("#edit-first p a")
    overview.keyboard.press("Enter")
    tab_to("input")
    overview.keyboard.press("ArrowDown")
    marks = lit(overview.locator("article:visible"))
    expect(overview.locator(".choice:has(:focus) .tally")).to_contain_text(str(len(marks)))
    tab_to("[aria-label='Next example']")
    overview.keyboard.press("Enter")
    expect(overview.locator("output")).to_contain_text(f"1 of {len(marks)}")
    expect(overview.locator("mark.current")).to_be_in_viewport()


def test_paper_gets_everything_in_light_colours(project, page):
    project.write("a.md", f"{FORMAL}\n{CHATTY}\n" + "The colour is grey. " * 40 + "The color is red. " * 20)
    report_of(project, page, "a.md")
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator(".places li:visible", has_text="color")).to_have_count(20)
    clipped = "parts => parts.filter(part => part.scrollHeight > part.clientHeight + 1).length"
    assert page.locator(".card, .places").evaluate_all(clipped) == 0
    expect(page.locator(".prose, .card, .choice small").filter(visible=False)).to_have_count(0)
    letter = page.locator("mark.usual:not(.weighty)").first.evaluate(
        "mark => getComputedStyle(mark, '::after').content"
    )
    assert letter.strip('"') in list("abcdefghijs")
