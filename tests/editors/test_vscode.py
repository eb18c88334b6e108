import json
import os
import re
import signal

from playwright.sync_api import expect

from tests.editors.workbench import SERVER_BIN, until
from tests.lsp.editor import CHATTY, ONE_VOICE, SEAM, notebook_json, write_manual

SEAM_LINE = SEAM[: SEAM.index(CHATTY)].count("\n") + 1
# Three pages make a house, whose findings come later than a page's own and would change its status.
NO_HOUSE = 'rules.house-voice = "off"\n'


def plant_server(docs):
    """Puts a server in the workspace's environment, which writes its process id to a mark when it runs."""
    program, mark = docs / ".venv" / "bin" / "styleseam", docs.parent / "ran"
    program.parent.mkdir(parents=True)
    program.write_text(f'#!/bin/sh\necho $$ > "{mark}"\nexec "{SERVER_BIN}/styleseam" "$@"\n')
    program.chmod(0o755)
    return program, mark


def saved(path, containing):
    """The text of a file, once the editor has written it."""
    return until(lambda: containing in (text := path.read_text("utf-8")) and text)


def test_a_save_brings_a_squiggle_whose_light_bulb_lists_habits_and_fixes_one(launch, docs):
    _, mark = plant_server(docs)
    with launch(docs.parent) as code:
        code.open("plain.md")
        expect(code.status).to_have_text("one voice")
        assert mark.exists(), "the workspace's environment comes before PATH"

        code.replace_text(SEAM)
        assert code.squiggles.count() == 0
        code.save()
        expect(code.squiggles.first).to_be_visible()
        expect(code.status).to_have_text("1 style change")

        code.light_bulb(offering=re.compile("More (exclamation|question|comma)"))
        code.choose("sentences to edit first", code.examples)
        code.choose('More "you" (', code.cursor.filter(has_text=re.compile(r"\(\d selected")))
        expect(code.examples.first).to_be_visible()
        code.choose("Write the contractions in full", code.editor.filter(has_text=re.compile(r"do\snot\sforget")))
        code.save()
        assert saved(docs / "plain.md", containing="do not forget").startswith(SEAM.split(CHATTY)[0])

        code.open("seam.md")
        expect(code.status).to_have_text("1 style change")
        code.command("styleseam: Go to Next Style Change", code.cursor.filter(has_text=f"Ln {SEAM_LINE}, Col 1"))
        code.command("Show or Focus Hover", code.hover.filter(has_text="More casual: formality"))
        code.expect_hover_to_fit()
        bars = code.page.locator('.glyph-margin-widgets [class*="TextEditorDecorationType"]')
        assert bars.count() == 0
        code.command_once("styleseam: Toggle Voice Map", bars)

        os.kill(int(mark.read_text()), signal.SIGKILL)
        expect(code.status).to_have_text("styleseam stopped")
        expect(code.notifications).to_contain_text("has stopped")
        (docs / "styleseam.toml").write_text('exclude = ["seam.md"]\n')
        code.command("styleseam: Restart Server", code.status.filter(has_not_text="stopped"))
        expect(code.status).to_have_text("excluded by the settings")
        expect(code.squiggles).to_have_count(0)


def test_nothing_is_run_from_an_untrusted_workspace(launch, docs):
    program, mark = plant_server(docs)
    (docs / ".vscode").mkdir()
    (docs / ".vscode" / "settings.json").write_text(f'{{"styleseam.path": "{program}"}}')
    with launch(docs.parent, trusted=False, path=[program.parent, SERVER_BIN]) as code:
        code.open("seam.md")
        expect(code.page.locator(".statusbar")).to_contain_text("Restricted Mode")
        expect(code.status).to_have_text("1 style change")
    assert not mark.exists()


def test_a_check_needs_no_save_where_there_is_none_to_wait_for(launch, docs):
    with launch(docs.parent) as code:
        code.open("plain.md")
        expect(code.status).to_have_text("one voice")
        expect(code.status).to_have_attribute("aria-label", re.compile("Click to check it now"))
        code.retry(code.status.click, code.page.get_by_text("styleseam has checked this document"))
        # VS Code rewrites this file for reasons of its own, so only the extension's settings are looked for.
        assert "styleseam." not in (docs.parent / "data" / "User" / "settings.json").read_text()

        code.write(docs / "plain.md", SEAM, status="1 style change")

        code.choose_once("Mark this change as intended", code.status.filter(has_text="no unintended changes"))
        expect(code.squiggles).to_have_count(0)
        code.command_once("Undo", code.squiggles)
        expect(code.status).to_have_text("1 style change")

        code.replace_text(f"{ONE_VOICE}\n## End\n")
        expect(code.status).to_have_text("1 style change before your edits")
        code.command("styleseam: Check This Document Now", code.status.filter(has_text="one voice"))

        code.command_once("File: New Untitled Text File", code.status.filter(has_text="too short"))
        code.page.keyboard.insert_text(SEAM)
        expect(code.status).to_have_text("1 style change")


def test_a_diff_stays_open_and_other_language_ids_and_bad_settings_are_shown(launch, docs):
    (docs / "styleseam.toml").write_text(NO_HOUSE)
    (docs / "review.prompt.md").write_text(SEAM, "utf-8")
    (docs / "page.md.erb").write_text(SEAM, "utf-8")
    with launch(docs.parent) as code:
        for name in ("page.md.erb", "review.prompt.md"):
            code.open("plain.md")
            expect(code.status).to_have_text("one voice")
            code.open(name)
            expect(code.status).to_have_text("1 style change")

        code.open("plain.md")
        code.replace_text(SEAM)
        diff = code.page.locator(".monaco-diff-editor")
        code.command("File: Compare Active File with Saved", diff)
        code.command("styleseam: Check This Document Now", code.status.filter(has_text="1 style change"))
        code.command("styleseam: Go to Next Style Change", code.cursor.filter(has_text=f"Ln {SEAM_LINE}, Col 1"))
        expect(diff).to_be_visible()

        code.write(docs / "styleseam.toml", 'sensitivty = "low"\n', status="not checked")
        code.open("styleseam.toml")
        expect(code.page.locator(".squiggly-error")).to_have_count(1)
        (docs / "styleseam.toml").write_text('sensitivity = "low"\n')
        expect(code.page.locator(".squiggly-error")).to_have_count(0)


def test_a_notebook_is_checked_as_one_document(launch, docs):
    (docs / "styleseam.toml").write_text(NO_HOUSE)
    before, after = SEAM.split(CHATTY)
    (docs / "notes.ipynb").write_text(notebook_json([before, "print(1)", CHATTY, after], code="print(1)"))
    with launch(docs.parent) as code:
        code.open_notebook("notes.ipynb")
        expect(code.status).to_have_text("1 style change")
        code.retry(code.status.click, code.squiggles)
        code.choose_once("Mark this change as intended", code.status.filter(has_text="no unintended changes"))
        expect(code.page.locator(".tab")).to_have_count(1)
        code.save()
        cells = json.loads(saved(docs / "notes.ipynb", containing="ignore -->"))["cells"]
    assert ["ignore -->" in "".join(cell["source"]) for cell in cells] == [False, False, True, False]


def test_a_page_out_of_voice_leads_to_a_typical_page_and_shows_its_progress(launch, docs):
    write_manual(docs)
    with launch(docs.parent) as code:
        code.open("odd.md")
        expect(code.status).to_have_text("unlike its project")
        code.choose("Go to a typical paragraph", code.page.locator(".tab.active").filter(has_not_text="odd.md"))
        expect(code.cursor).to_contain_text("selected")

        code.open("odd.md")
        code.replace_text(ONE_VOICE)
        code.save()
        expect(code.status).to_have_text("one voice")
        code.editor.get_by_text("A restore should be tested").click()
        code.command("Show or Focus Hover", code.hover.filter(has_text=re.compile("this page.*down from")))
        code.expect_hover_to_fit()
