"""Takes the screenshots in docs/images from real VS Code: `python -m tests.editors.screenshots`."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.editors.workbench import ROOT, install_extension, launch_chromium, vscode

IMAGES = ROOT / "docs" / "images"
WINDOW = {"width": 1120, "height": 760}
LOOK = {
    "breadcrumbs.enabled": False,
    "editor.cursorBlinking": "solid",
    "editor.fontSize": 13,
    "editor.lineHeight": 20,
    "editor.stickyScroll.enabled": False,
    "styleseam.voiceMap": True,
    "window.commandCenter": False,
    "workbench.layoutControl.enabled": False,
}


def open_actions_after(code, words):
    """From the end of a passage, so that the menu leaves the passage in view."""
    code.light_bulb(offering="intended")
    code.page.keyboard.press("Escape")
    code.editor.get_by_text(words).click()
    code.page.keyboard.press("End")
    code.command("Quick Fix...", code.menu)


def light_bulb(code):
    code.page.set_viewport_size(WINDOW | {"height": 900})
    open_actions_after(code, "the most out of your infrastructure")


def hover(code):
    code.choose("sentences to edit first", code.cursor.filter(has_text="selected"))
    code.command("styleseam: Go to Next Style Change", code.cursor.filter(has_text=re.compile("Col 1$")))
    text = (ROOT / "examples" / "pasted-section.md").read_text("utf-8")
    code.replace_text(text.replace("In today's rapidly evolving digital landscape, users expect", "Users expect"))
    code.save()
    code.command("styleseam: Go to Next Style Change", code.cursor.filter(has_text=re.compile("Col 1$")))
    code.command("Show or Focus Hover", code.hover.filter(has_text="last save"))
    expect(code.hover).to_contain_text("Quick Fix...")


def house(code):
    code.page.set_viewport_size(WINDOW | {"height": 520})
    open_actions_after(code, "No more staring")


# For each image: its theme, its folder and page in examples/, and what is done there.
SCENES = {
    "vscode.png": ("Light Modern", ".", "pasted-section.md", light_bulb),
    "vscode-dark.png": ("Dark Modern", ".", "pasted-section.md", hover),
    "vscode-house.png": ("Light Modern", "handbook", "alerts.md", house),
}


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        install_extension(Path(scratch))
        for name, (theme, folder, page, stage) in SCENES.items():
            home = Path(scratch, name)
            shutil.copytree(ROOT / "examples" / folder, home / "docs")
            window = {"viewport": WINDOW, "device_scale_factor": 2}
            settings = LOOK | {"workbench.colorTheme": theme}
            with vscode(browser, Path(scratch), home, settings=settings, **window) as code:
                code.open(page)
                code.command_once("View: Toggle Primary Side Bar Visibility", code.page.locator(".nosidebar"))
                expect(code.squiggles.first).to_be_visible()
                stage(code)
                code.page.screenshot(path=IMAGES / name, animations="disabled")


if __name__ == "__main__":
    main()
