"""Times the server as an editor meets it, on Linux: `python -m tests.editors.latency DOCUMENT...`.

Each document is edited and saved where it lies, so that it is judged with its project, and is put back afterwards.
Each has a server of its own, and the times are medians.
"""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

from lsprotocol import types

from tests.lsp.editor import Editor, capabilities
from training.markdown import row, table

ROUNDS = 11
HEADER = ["Document", "Words", "Findings", "Save, ms", "Code actions, ms", "Hover, ms", "Save, CPU ms"]
HEADER += ["Reading the project, CPU ms", "Background after a save, CPU ms", "Peak MB"]


def processor_milliseconds(editor):
    threads = Path(f"/proc/{editor.client._server.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


async def timed(editor, request):
    """Milliseconds on the clock, and of the server's processor time, which a busy machine does not stretch."""
    used, start = processor_milliseconds(editor), time.perf_counter()
    await request()
    return (time.perf_counter() - start) * 1000, processor_milliseconds(editor) - used


async def rest(editor):
    """Waits until the server has done what it does in the background, and gives the processor time of that."""
    start = used = processor_milliseconds(editor)
    while True:
        await asyncio.sleep(0.2)
        before, used = used, processor_milliseconds(editor)
        if used - before < 2:
            return used - start


async def measure(editor, path):
    client, buffer = editor.client, await editor.open(path, path.read_text("utf-8"))
    reading = await rest(editor)
    place = (buffer.found() or client.diagnostics[buffer.uri])[0].range
    at = buffer.offset(place.end)

    async def save():
        published = client.protocol.wait_for_notification_async(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        buffer.begin_saving()
        await published

    actions = types.CodeActionParams(buffer.id, types.Range(place.start, place.start), types.CodeActionContext([]))
    requests = {
        "save": save,
        "actions": lambda: client.text_document_code_action_async(actions),
        "hover": lambda: client.text_document_hover_async(types.HoverParams(buffer.id, place.start)),
    }
    times = {name: [] for name in requests}
    background = 0
    for _ in range(ROUNDS):
        await buffer.type(f"{buffer.text[:at]} Yes.{buffer.text[at:]}")
        path.write_text(buffer.text, "utf-8")
        for name, request in requests.items():
            times[name].append(await timed(editor, request))
            if name == "save":
                background += await rest(editor)
    on_the_clock = [median(clock for clock, _ in pairs) for pairs in times.values()]
    processor = [median(used for _, used in times["save"]), round(reading), background / ROUNDS]
    size = [f"{len(buffer.text.split()):,}", len(client.diagnostics[buffer.uri])]
    return [path.name, *size, *on_the_clock, *processor, round(editor.megabytes("VmHWM"))]


async def main():
    supports = capabilities("visual-studio-code", "utf-16")
    supports.experimental = {"styleseamStatus": True}
    print(table(HEADER, []))
    for path in (Path(name).absolute() for name in sys.argv[1:]):
        original = path.read_bytes()
        try:
            async with Editor.running(supports) as editor:
                print(row(await measure(editor, path), digits=1))
        finally:
            path.write_bytes(original)


if __name__ == "__main__":
    asyncio.run(main())
