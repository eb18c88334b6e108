"""What starts a check besides a save, and what stays true between checks."""

import asyncio
import re

import pytest
from lsprotocol import types

from tests.lsp.editor import CHATTY, MIXED, ONE_VOICE, SEAM, until

pytestmark = pytest.mark.asyncio(loop_scope="session")
FIRST = CHATTY.split("\n\n")[0]


async def test_text_pasted_into_an_untitled_buffer_is_checked(vscode):
    buffer = await vscode.open("untitled:pasted", "")
    buffer.send(SEAM)
    await buffer.shows_status("1 style change")
    assert buffer.covered() == [FIRST]
    await buffer.close()


@pytest.mark.parametrize("on_disk", [lambda text: text, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
async def test_a_file_that_the_editor_loads_again_is_checked(vscode, page, on_disk):
    page.write_bytes(on_disk(ONE_VOICE).encode())
    buffer = await vscode.open(page, ONE_VOICE)
    for text, status in [(SEAM, "1 style change"), (f"{ONE_VOICE}\n## End\n", "one voice")]:
        page.write_bytes(on_disk(text).encode())
        buffer.send(text)
        await buffer.shows_status(status)


async def test_other_edits_wait_for_a_save_or_for_the_command(vscode, page):
    page.write_text(ONE_VOICE, "utf-8")
    buffer = await vscode.open(page, ONE_VOICE)
    await buffer.type(SEAM)
    await asyncio.sleep(1)
    assert (buffer.found(), buffer.status.edited) == ([], True)
    await buffer.run("styleseam.check", buffer.uri)
    assert (buffer.covered(), buffer.status.edited) == ([FIRST], False)


@pytest.mark.parametrize("unsaved", ["", "\n## End\n"])
@pytest.mark.parametrize(
    ("text", "at", "title", "code"),
    [
        (SEAM, "Okay", "intended", "style-change"),
        (MIXED.replace("Its color", "It"), "The color", "colour|British", "mixed-convention"),
    ],
    ids=["mark as intended", "fix"],
)
async def test_undoing_an_action_brings_the_finding_back(any_editor, page, text, at, title, code, unsaved):
    buffer = await any_editor.open(page, text)
    await buffer.type(text + unsaved)
    await buffer.choose(await buffer.action(at, title))
    await buffer.run("styleseam.check", buffer.uri)
    assert not buffer.found(code)
    done = buffer.text
    buffer.send(text + unsaved)
    await until(lambda: buffer.found(code))
    buffer.send(done)
    await until(lambda: not buffer.found(code))


async def test_an_action_that_arrives_in_two_changes_is_followed_by_a_check(vscode, page):
    buffer = await vscode.open(page, SEAM)
    (change,) = (await buffer.action("Okay", "^Write the contractions")).edit.document_changes
    for edits in (change.edits[-1:], change.edits[:-1]):
        buffer.apply(types.WorkspaceEdit(changes={buffer.uri: edits}))
    await until(lambda: buffer.found() and "contractions" not in buffer.found()[0].message)


async def test_replace_all_keeps_the_squiggles_and_the_voice_map(vscode, page):
    before, after = SEAM.split(CHATTY)
    words = [set(re.findall(r"\b[a-z]{5,}\b", part)) for part in (before, after, CHATTY)]
    word = min(words[0] & words[1] - words[2])
    buffer = await vscode.open(page, SEAM)
    await buffer.type(re.sub(rf"\b{word}\b", "some other words", SEAM))
    assert buffer.covered() == [FIRST]
    assert [run.voice for run in buffer.status.voices] == [1, 2, 1]
    assert buffer.under(buffer.status.voices[1].range) == CHATTY.strip()


async def test_a_hint_moves_only_to_another_use_of_the_word_that_it_quotes(vscode, page):
    buffer = await vscode.open(page, f"{MIXED}\nIts flavor is gone. The colour is dull. The colour is deep.\n")
    await buffer.type(buffer.text.replace("The color", "The hue"))
    assert buffer.covered("mixed-convention") == ["color"]
    await buffer.type(buffer.text.replace("Its color", "Its hue"))
    assert buffer.covered("mixed-convention") == []
    assert await buffer.action("flavor", "flavour")


@pytest.mark.parametrize("language", ["prompt", "instructions", "chatagent", "skill"])
async def test_markdown_is_read_whatever_the_editor_calls_it(vscode, page, language):
    assert (await vscode.open(page, SEAM, language)).covered() == [FIRST]
