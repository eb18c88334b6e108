"""Takes the screenshots in docs/images from real VS Code: `python -m tests.editors.screenshots`."""

import re
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.editors.workbench import ROOT, install_extension, launch_chromium, vscode

IMAGES = ROOT / "docs" / "images"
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


def light_bulb(code):
    """From the end of the squiggle, so that the menu leaves its paragraph in view."""
    code.light_bulb(offering="intended")
    code.page.keyboard.press("Escape")
    code.editor.get_by_text("a coffee!").click()
    code.page.keyboard.press("End")
    code.command("Quick Fix...", code.menu)


def hover(code):
    code.choose('More "you"', code.examples)
    code.command("styleseam: Go to Next Style Change", code.cursor.filter(has_text=re.compile("Col 1$")))
    code.command("Show or Focus Hover", code.hover)


SCENES = {"vscode.png": ("Light Modern", light_bulb), "vscode-dark.png": ("Dark Modern", hover)}


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright, launch_chromium(playwright) as browser:
        install_extension(Path(scratch))
        for name, (theme, stage) in SCENES.items():
            home = Path(scratch, theme.split()[0])
            shutil.copytree(ROOT / "examples", home / "docs")
            window = {"viewport": {"width": 1120, "height": 760}, "device_scale_factor": 2}
            settings = LOOK | {"workbench.colorTheme": theme}
            with vscode(browser, Path(scratch), home, settings=settings, **window) as code:
                code.open("chatty-passage.md")
                code.command("View: Toggle Primary Side Bar Visibility", code.page.locator(".nosidebar"))
                expect(code.squiggles.first).to_be_visible()
                stage(code)
                code.page.screenshot(path=IMAGES / name, animations="disabled")


if __name__ == "__main__":
    main()
