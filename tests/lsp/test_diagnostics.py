import re

import pytest
from lsprotocol import types

from tests.lsp.editor import CHATTY, ONE_VOICE, SEAM, until

pytestmark = pytest.mark.asyncio(loop_scope="session")
FIRST = CHATTY.split("\n\n")[0]
MIXED = (
    "😀 é The colour is set here.\u2028 The colour is kept. A café 😀 is shut. The color is read. The colour is shown."
)


async def test_a_save_brings_a_squiggle_and_actions_that_list_habits(any_editor, page):
    buffer = await any_editor.open(page, ONE_VOICE)
    assert buffer.found() == []
    await buffer.type(SEAM)
    assert buffer.found() == []
    await buffer.save()
    assert buffer.covered() == [FIRST]
    assert buffer.found()[0].message.startswith("These 2 paragraphs are more")
    titles = [action.title for action in await buffer.actions("Okay")]
    assert any('"you"' in title and " here, " in title for title in titles)
    assert any(re.match("More (exclamation|question|comma)", title) for title in titles)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_positions_are_in_the_encoding_that_the_client_chose(any_editor, page, line_end):
    buffer = await any_editor.open(page, f"\ufeff# A\u0085\x0c😀\n\n{MIXED}\n".replace("\n", line_end))
    assert buffer.covered("mixed-convention") == ["color"]
    assert buffer.found("mixed-convention")[0].severity == types.DiagnosticSeverity.Hint


async def test_related_information_links_the_end_of_the_passage(vscode, page):
    buffer = await vscode.open(page, SEAM)
    (end,) = buffer.found()[0].related_information
    assert SEAM[: buffer.offset(end.location.range.end)].endswith("I sure was!")


async def test_a_client_gets_no_part_that_it_did_not_ask_for(bare, page):
    buffer = await bare.open(page, SEAM)
    assert buffer.found()[0].related_information is None
    assert (await buffer.hover(SEAM.index("fun part"))).contents.kind == types.MarkupKind.PlainText
    assert all(isinstance(action, types.Command) for action in await buffer.actions("Okay"))
    assert not bare.statuses
    assert not bare.registrations
    assert not bare.client.progress_reports


async def test_between_saves_a_squiggle_moves_with_its_paragraph_or_goes(vscode, page):
    buffer = await vscode.open(page, SEAM)
    await buffer.type(SEAM.replace("Okay, so", "Okay 😀\n\nOkay, so"))
    await buffer.type(buffer.text + "\nThe end.\n")
    assert buffer.covered() == [FIRST]
    await buffer.type(buffer.text.replace("fun part", "last part"))
    assert buffer.covered() == [FIRST.replace("fun part", "last part")]
    await buffer.type(buffer.text.replace(buffer.covered()[0], "Nothing of that is left."))
    assert buffer.covered() == [CHATTY.split("\n\n")[1]]
    await buffer.type(f"{ONE_VOICE}\nThe end.\n")
    assert buffer.found() == []
    await buffer.type(SEAM)
    assert buffer.covered() == [FIRST]


async def test_closing_clears_the_diagnostics(vscode, page):
    buffer = await vscode.open(page, SEAM)
    await buffer.close()
    assert list(vscode.client.diagnostics[buffer.uri]) == []


@pytest.mark.parametrize("uri", ["untitled:Untitled-1", "file://"])
async def test_a_buffer_without_a_file_is_read_by_its_language(vscode, uri):
    buffer = await vscode.open(uri, SEAM)
    assert buffer.covered() == [FIRST]
    await buffer.close()


@pytest.mark.parametrize(
    ("name", "language", "text", "status"),
    [
        ("a.md", "markdown", ONE_VOICE, "one voice"),
        ("a.md", "markdown", SEAM, "1 style change"),
        ("a.md", "markdown", "Half \ud83d of a pair.", "too short: 4 words of prose"),
        ("a.py", "python", SEAM, "not a format that styleseam reads"),
        ("requirements.txt", "plaintext", SEAM, "excluded by the settings"),
    ],
    ids=["one voice", "seam", "short", "code", "excluded"],
)
async def test_the_status_says_what_was_found_or_why_not(vscode, tmp_path, name, language, text, status):
    buffer = await vscode.open(tmp_path / name, text, language)
    assert (await until(lambda: vscode.statuses.get(buffer.uri))).text == status


async def test_the_status_maps_the_voices(vscode, page):
    buffer = await vscode.open(page, SEAM)
    voices = (await until(lambda: vscode.statuses.get(buffer.uri))).voices
    assert [run.voice for run in voices] == [1, 2, 1]
    assert buffer.under(voices[1].range) == CHATTY.strip()


async def test_a_client_without_a_status_is_told_once_of_a_skipped_file(neovim, tmp_path):
    buffer = await neovim.open(tmp_path / "stub.md", "Three short words.")
    await buffer.type("Now four short words.")
    await buffer.save()
    assert neovim.messages("stub.md") == ["styleseam: skipped stub.md: too short: 3 words of prose"]
