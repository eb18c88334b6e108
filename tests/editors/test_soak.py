from tests.lsp.editor import Editor, capabilities
from tests.lsp.soak import Soak

ROUND = 250


async def test_2000_steps_end_with_the_findings_of_the_command_line_and_level_memory(tmp_path):
    async with Editor.running(capabilities("visual-studio-code", "utf-16")) as editor:
        # New paragraphs fill the core's caches, up to their bounds.
        soak = Soak(editor, tmp_path)
        await soak.run(500)
        early = editor.megabytes("VmRSS")
        await soak.run(1500)
        await soak.assert_agrees_with_the_command_line()
        late = editor.megabytes("VmRSS")

        # Texts that the server has met must add nothing. A newer request cancels an older one, so which texts of a
        # round it meets depends on the machine's speed. It is therefore first shown them all.
        await Soak(editor, tmp_path).run(ROUND, saving_each=True)
        before_repeats = editor.megabytes("VmRSS")
        for _ in range(2000 // ROUND):
            soak = Soak(editor, tmp_path)
            await soak.run(ROUND)
        after_repeats = editor.megabytes("VmRSS")
        await soak.assert_agrees_with_the_command_line()

    print(f"Resident MB: {early:.1f} to {late:.1f} on new texts, {before_repeats:.1f} to {after_repeats:.1f} on old")
    assert late - early < 50
    assert after_repeats - before_repeats < 5
