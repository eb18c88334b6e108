"""Times the server as an editor meets it, on Linux: `python -m tests.editors.latency DOCUMENT...`.

Each document is edited and saved where it lies, so that it is judged with its project, and is put back afterwards.
"""

import asyncio
import sys
import time
from pathlib import Path
from statistics import median

from lsprotocol import types

from tests.lsp.editor import Editor, capabilities

ROUNDS = 11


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
        await asyncio.sleep(0.3)
        before, used = used, processor_milliseconds(editor)
        if used - before < 2:
            return used - start


async def measure(editor, path):
    client, buffer = editor.client, await editor.open(path, path.read_text("utf-8"))
    reading = await rest(editor)
    place = buffer.found()[0].range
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
            background += await rest(editor)
    print(f"{path.name}: {len(buffer.text.split()):,} words, {len(client.diagnostics[buffer.uri])} findings")
    for name, pairs in times.items():
        clock, processor = zip(*pairs, strict=True)
        print(f"  {name:8}median {median(clock):.1f} ms; processor {median(processor):.1f}, first {processor[0]:.1f}")
    print(f"  in the background: processor {reading:.0f} ms on opening, {background / ROUNDS:.1f} after a save")
    print(f"  memory: {editor.megabytes('VmHWM'):.0f} MB at most")


async def main():
    supports = capabilities("visual-studio-code", "utf-16")
    supports.experimental = {"styleseamStatus": True}
    async with Editor.running(supports) as editor:
        for path in (Path(name).absolute() for name in sys.argv[1:]):
            original = path.read_bytes()
            try:
                await measure(editor, path)
            finally:
                path.write_bytes(original)


if __name__ == "__main__":
    asyncio.run(main())
