import pytest
from lsprotocol import types

from tests.lsp.editor import CHATTY, MIXED, SEAM, Editor, capabilities, until

pytestmark = pytest.mark.asyncio(loop_scope="session")

APOSTROPHES = "\nIt’s set, it’s kept and it’s shown.\n\nIt isn't read, and it won't be lost.\n"


async def test_choosing_a_habit_marks_its_examples_until_they_are_hidden(any_editor, page):
    buffer = await any_editor.open(page, SEAM)
    action = await buffer.action("Okay", '^More "you"')
    await buffer.choose(action)
    marked = buffer.covered("example")
    assert {word.lower()[:3] for word in marked} == {"you"}
    assert f"({len(marked)} here" in action.title
    await buffer.type(f"😀\n\n{SEAM}")
    assert buffer.covered("example") == marked
    await buffer.choose(await buffer.action("nightly", "Hide the examples"))
    assert buffer.found("example") == []


async def test_choosing_a_habit_selects_its_first_example(vscode, page):
    buffer = await vscode.open(page, SEAM)
    await buffer.choose(await buffer.action("Okay", '^More "you"'))
    shown = await until(lambda: [each for each in vscode.client.shown_documents if each.uri == buffer.uri])
    assert buffer.offset(shown[0].selection.start) == SEAM.index("You've")


async def test_a_fix_edits_the_passage_alone(any_editor, page):
    buffer = await any_editor.open(page, SEAM)
    await buffer.choose(await buffer.action("Okay", "^Write the contractions in full"))
    before, after = SEAM.split(CHATTY)
    assert "do not forget" in buffer.text
    assert buffer.text.startswith(before)
    assert buffer.text.endswith(after)


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
async def test_marking_a_change_as_intended_removes_its_squiggle_without_a_save(any_editor, page, line_end):
    buffer = await any_editor.open(page, SEAM.replace("\n", line_end))
    await buffer.type(f"😀{line_end * 2}{buffer.text}")
    await buffer.choose(await buffer.action("Okay", "intended"))
    await until(lambda: not buffer.found())
    assert buffer.text.split("Okay")[0].endswith((f"ignore -->{line_end}", f"ignore -->{line_end * 2}"))
    await buffer.save()
    assert buffer.found() == []


async def test_a_fix_follows_edits(neovim, page):
    buffer = await neovim.open(page, MIXED)
    await buffer.type(f"A new é line.\n\n{MIXED}")
    await buffer.type(buffer.text.replace("Its color is", "`Its color is`"))
    expected = buffer.text.replace("The color", "The colour")
    await buffer.choose((await buffer.actions("The color"))[0])
    assert buffer.text == expected


async def test_fix_all_works_on_text_that_has_not_been_saved(any_editor, page):
    buffer = await any_editor.open(page, "Nothing yet.\n")
    await buffer.type(MIXED + APOSTROPHES)
    (action,) = await buffer.actions("The", only=["source.fixAll"])
    await buffer.choose(action)
    assert buffer.text == MIXED + APOSTROPHES.replace("'", "’")


async def test_fix_all_is_offered_beside_a_finding(any_editor, page):
    buffer = await any_editor.open(page, APOSTROPHES)
    await buffer.choose(await buffer.action("isn't", "every safe style fix"))
    assert buffer.text == APOSTROPHES.replace("'", "’")
    await until(lambda: not buffer.found("mixed-convention"))


async def test_a_suggestion_edits_its_own_place_alone(any_editor, page):
    buffer = await any_editor.open(page, MIXED)
    (action,) = await buffer.actions("Its color")
    await buffer.choose(action)
    assert buffer.text == MIXED.replace("Its color", "Its colour")


async def test_only_the_kinds_asked_for_are_offered(vscode, page):
    buffer = await vscode.open(page, SEAM)
    assert {action.kind for action in await buffer.actions("Okay", only=["quickfix"])} == {"quickfix"}
    assert await buffer.actions("Okay", only=["refactor"]) == []
    assert await buffer.actions("nightly") == []


async def test_an_edit_offered_for_an_older_version_is_refused(bare, page):
    buffer = await bare.open(page, SEAM)
    action = await buffer.action("Okay", "intended")
    await buffer.type(f"First.\n\n{SEAM}")
    await buffer.choose(action)
    assert buffer.text == f"First.\n\n{SEAM}"
    assert bare.messages("the document has changed")


async def test_a_client_that_cannot_edit_is_offered_the_habits_alone(page):
    async with Editor.running(capabilities(None, "utf-16")) as editor:
        actions = await (await editor.open(page, SEAM)).actions("Okay")
    assert {(type(action), action.command) for action in actions} == {(types.Command, "styleseam.showExamples")}
