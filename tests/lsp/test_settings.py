import pytest
from lsprotocol import types

from tests.lsp.editor import ONE_VOICE, SEAM, Editor, capabilities, until

pytestmark = pytest.mark.asyncio(loop_scope="session")
OFF = '[rules]\nstyle-change = "off"\n'


async def test_each_workspace_folder_has_its_own_settings(vscode, folders):
    for folder, level in zip(folders, ["hint", "info"], strict=True):
        (folder / "styleseam.toml").write_text(f'[rules]\nstyle-change = "{level}"\n')
    buffers = [await vscode.open(place, SEAM) for place in (folders[0] / "a.md", folders[1] / "a.md", "untitled:2")]
    assert [buffer.found()[0].severity.name for buffer in buffers] == ["Hint", "Information", "Hint"]


async def test_a_changed_settings_file_takes_effect_at_once(vscode, page):
    buffer = await vscode.open(page, SEAM)
    watched = [watcher["globPattern"] for watcher in vscode.registrations[0].register_options["watchers"]]
    assert "**/styleseam.toml" in watched
    page.with_name("styleseam.toml").write_text(OFF)
    await buffer.after(lambda: vscode.announce(page.with_name("styleseam.toml")))
    assert buffer.found() == []


async def test_on_type_analyses_after_a_pause(neovim, page):
    page.with_name("styleseam.toml").write_text('run = "onType"\n')
    buffer = await neovim.open(page, ONE_VOICE)
    buffer.send(SEAM)
    await until(buffer.found)


async def test_the_editors_options_hold_where_the_settings_file_is_silent(page):
    async with Editor.running(capabilities("neovim", "utf-8"), options={"rules": {"style-change": "info"}}) as editor:
        buffer = await editor.open(page, SEAM)
        assert buffer.found()[0].severity == types.DiagnosticSeverity.Information
        await buffer.after(lambda: editor.configure(rules={"style-change": "hint"}, run=None))
        assert buffer.found()[0].severity == types.DiagnosticSeverity.Hint
        await buffer.after(lambda: editor.configure(sensitivity="loud"))
        assert len(editor.messages("sensitivity is 'loud'")) == 1
        page.with_name("styleseam.toml").write_text(OFF)
        await buffer.save()
        assert buffer.found() == []


async def test_a_bad_settings_file_gives_one_message_and_the_server_goes_on(neovim, tmp_path):
    settings = tmp_path / "styleseam.toml"
    settings.write_text('"sensitivity [run](command:x)" = "low"\n')
    buffers = [await neovim.open(tmp_path / name, SEAM) for name in ("a.md", "b.md")]
    await buffers[0].save()
    (message,) = neovim.messages(str(settings))
    assert "did you mean 'sensitivity'" in message
    assert "](" not in message
    settings.unlink()
    await buffers[0].save()
    assert buffers[0].found()
    await until(buffers[1].found)


async def test_previewing_files_under_bad_settings_gives_one_message_a_log_line_and_a_squiggle(vscode, tmp_path):
    settings = tmp_path / "styleseam.toml"
    settings.write_text('# sensitivty = "low"\nrun = "onSave"\nsensitivty = "low"\n')
    for name in "abcd":
        buffer = await vscode.open(tmp_path / f"{name}.md", SEAM)
        await buffer.close()
    assert len(vscode.messages(str(settings))) == 1
    assert len([line for line in vscode.client.log_messages if str(settings) in line.message]) == 1
    (squiggle,) = vscode.client.diagnostics[settings.as_uri()]
    assert (squiggle.range.start.line, squiggle.range.end) == (2, types.Position(2, len('sensitivty = "low"')))
    assert "did you mean 'sensitivity'" in squiggle.message

    settings.write_text("")
    vscode.announce(settings)
    await until(lambda: not vscode.client.diagnostics[settings.as_uri()])


async def test_settings_saved_while_half_typed_give_a_squiggle_that_keeps_up_and_no_message(vscode, page):
    settings, buffer = page.with_name("styleseam.toml"), await vscode.open(page, SEAM)
    typed = {"sens": [0], '\nsensitivity = "l\n\n': [1], '\n\nsensitivity = "l"': [2], 'sensitivity = "low"': []}

    def marked_lines():
        return [each.range.start.line for each in vscode.client.diagnostics.get(settings.as_uri(), [])]

    for text, lines in typed.items():
        settings.write_text(text)
        vscode.announce(settings)
        await until(lambda lines=lines: marked_lines() == lines and bool(buffer.found()) != bool(lines))
    assert not vscode.messages(str(settings))
