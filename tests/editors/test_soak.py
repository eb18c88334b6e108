from tests.lsp.editor import Editor, capabilities
from tests.lsp.soak import Soak


async def test_2000_steps_end_with_the_findings_of_the_command_line_and_level_memory(tmp_path):
    async with Editor.running(capabilities("visual-studio-code", "utf-16")) as editor:
        sizes = []
        # New paragraphs fill the core's caches, up to their bounds. The same steps again must add nothing.
        for _ in range(2):
            soak = Soak(editor, tmp_path)
            for _ in range(4):
                await soak.run(500)
                sizes.append(round(editor.megabytes("VmRSS"), 1))
            await soak.assert_agrees_with_the_command_line()
    print(f"Resident MB after each 500 steps: {sizes}")
    assert sizes[3] - sizes[0] < 50
    assert sizes[7] - sizes[3] < 5
