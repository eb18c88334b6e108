"""The advice on a voice, as a writer meets it in the course of a rewrite."""

import re

import pytest

from tests.lsp.editor import CHATTY, DIARY, ONE_VOICE, SEAM, as_tuples, command_line_findings, until, write_manual

pytestmark = pytest.mark.asyncio(loop_scope="session")
FIRST, SECOND = CHATTY.strip().split("\n\n")
SOBER_FIRST = (
    "After the snapshot has been copied, the log files are replayed in order. The time that is required depends on "
    "the size of the log files, and it is rarely more than ten minutes."
)
SOBER_SECOND = (
    "If a table was deleted by accident, the `--until` option stops the replay at a given time. The time is read as "
    "UTC, and the changes that were recorded after it are not applied."
)


def distances(hover):
    """The present distance, and the earlier one if the hover gives it."""
    return [float(number) for number in re.findall(r"(?:Distance|from) (\d+\.\d+)", hover)]


@pytest.mark.parametrize("at", ["Okay", "I sure was"])
async def test_the_actions_lead_from_the_diagnosis_to_the_habits_anywhere_in_the_passage(any_editor, page, at):
    buffer = await any_editor.open(page, SEAM)
    diagnosis, sentences, typical, *rest = [action.title for action in await buffer.actions(at)]
    assert re.fullmatch(r"More (casual|personal) .*than the rest of the page \(distance \d.*\)", diagnosis)
    assert (sentences, typical) == ("Show the 3 sentences to edit first", "Go to a typical paragraph")
    assert any(re.match(r'More "you" \(6 here', title) for title in rest)
    assert any(re.match(r"More exclamation marks \(3 here", title) for title in rest)


async def test_each_part_of_the_advice_is_marked_in_the_text(any_editor, page):
    buffer = await any_editor.open(page, SEAM)
    await buffer.choose(await buffer.action("Okay", "distance"))
    assert "formality" in any_editor.messages("a finding starts at 1")[-1]
    assert buffer.covered("example")
    assert all(words in CHATTY for words in buffer.covered("example"))

    await buffer.choose(await buffer.action("Okay", "sentences"))
    assert [(sentence in CHATTY, sentence[-1] in ".!?") for sentence in buffer.covered("example")] == [(True, True)] * 3

    await buffer.choose(await buffer.action("Okay", "typical"))
    (typical,) = buffer.covered("example")
    assert typical in ONE_VOICE.strip().split("\n\n")


async def test_the_help_stays_through_an_edit_and_a_save(any_editor, page):
    buffer = await any_editor.open(page, SEAM)
    await buffer.choose(await buffer.action("Okay", '^More "you"'))
    titles = {action.title for action in await buffer.actions("Okay")}
    await buffer.type(SEAM.replace("now you just", "now one can just"))
    assert buffer.covered() == [FIRST.replace("now you just", "now one can just")]
    assert {action.title for action in await buffer.actions("Okay")} == titles | {"Check the document now"}
    assert [word.lower() for word in buffer.covered("example")] == ["you"] * 5

    await buffer.save()
    assert [word.lower() for word in buffer.covered("example")] == ["you"] * 5
    assert "(5 here" in buffer.found("example")[0].message

    await buffer.type(ONE_VOICE)
    await buffer.save()
    assert buffer.found("example") == []


async def test_a_fix_that_an_edit_has_made_wrong_is_not_made(any_editor, page):
    buffer = await any_editor.open(page, SEAM)
    await buffer.type(fenced := SEAM.replace(SECOND, f"```\n{SECOND}\n```"))
    await buffer.choose(await buffer.action("Okay", "^Write the contractions in full"))
    assert buffer.text.split("```")[1:] == fenced.split("```")[1:]


async def test_hover_gives_the_main_facts_in_a_few_lines_on_any_prose(vscode, page):
    page.write_text(SEAM, "utf-8")
    ((printed,),) = command_line_findings(page)
    buffer = await vscode.open(page, SEAM)
    hover = await buffer.hover_text("Okay")
    assert hover == await buffer.hover_text("I sure was")
    assert distances(hover) == [printed["distance"]]
    for difference in printed["differences"][:3]:
        assert "{phrase}: {scale} {here:.1f} here, {other:.1f} there".format(**difference) in hover.lower()
    assert len(hover.splitlines()) <= 5

    elsewhere = await buffer.hover_text("nightly")
    assert distances(elsewhere)[0] < 1
    assert "polish" in elsewhere
    assert await buffer.hover(SEAM.index("Restoring")) is None


async def test_hover_follows_a_passage_until_after_its_finding_has_gone(neovim, page):
    buffer = await neovim.open(page, SEAM)
    (start,) = distances(await buffer.hover_text("Okay"))
    await buffer.type(SEAM.replace(FIRST, SOBER_FIRST))
    assert "not been checked" in await buffer.hover_text("I sure was")
    await buffer.type(buffer.text.replace(SECOND, SOBER_SECOND))
    await buffer.save()
    assert buffer.found() == []
    hover = await buffer.hover_text("by accident")
    assert "these 2 paragraphs" in hover
    assert f"down from {start:.2f} before the last save" in hover
    assert distances(hover)[0] < 1

    await buffer.save()
    assert await buffer.hover_text("by accident") == hover
    await buffer.type(SEAM)
    await buffer.save()
    assert f"up from {distances(hover)[0]:.2f}" in await buffer.hover_text("Okay")


async def test_a_page_out_of_voice_has_the_findings_of_the_command_line_and_leads_to_another_page(vscode, tmp_path):
    odd = write_manual(tmp_path)
    buffer = await vscode.open(odd, DIARY)
    await buffer.shows_status("unlike its project")
    (printed,) = command_line_findings(odd)
    assert buffer.as_command_line() == as_tuples(printed)
    last_words = DIARY[-30:]
    assert "between this page and the project" in await buffer.hover_text(last_words)

    typical = printed[0]["typical"]
    other = tmp_path / typical["path"]
    paragraph = "".join(other.read_text("utf-8").splitlines(keepends=True)[typical["line"] - 1 : typical["end_line"]])
    opened = await vscode.open(other, other.read_text("utf-8"))
    await opened.type(f"# A new title\n\n{opened.text}")
    await buffer.choose(await buffer.action(last_words, f"typical paragraph, in {other.name}"))
    (shown,) = await until(lambda: [each for each in vscode.client.shown_documents if each.uri == opened.uri])
    assert opened.under(shown.selection) == paragraph

    await buffer.choose(await buffer.action(last_words, "Mark this page's voice as intended"))
    await until(lambda: not buffer.found("house-voice"))
    assert "styleseam: ignore house-voice" in buffer.text
    assert re.search("between this page and .* and the rest of the page", await buffer.hover_text(last_words), re.S)


async def test_a_client_that_cannot_open_a_page_is_told_where_the_typical_paragraph_is(bare, tmp_path):
    buffer = await bare.open(write_manual(tmp_path), DIARY)
    await until(lambda: buffer.found("house-voice"))
    await buffer.choose(await buffer.action(DIARY[-30:], "typical"))
    assert re.search(r"in page\d\.md, at line \d+$", bare.messages("a typical paragraph is")[-1])
