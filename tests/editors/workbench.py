"""Runs real VS Code, as code-server, in Chromium."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from playwright.sync_api import Error, expect

ROOT = Path(__file__).parents[2]
EDITORS = ROOT / "build" / "editors" / "bin"
SERVER_BIN = Path(sys.executable).parent
PATIENCE = 300
ONE_TRY = 20
IS_STORED = """async key => {
    const result = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result); });
    for (const {name} of await indexedDB.databases()) {
        if (!name.includes("state")) continue;
        const database = await result(indexedDB.open(name));
        const stores = [...database.objectStoreNames].map(store => database.transaction(store).objectStore(store));
        const values = await Promise.all(stores.map(store => result(store.getAll())));
        database.close();
        if (JSON.stringify(values).includes(key)) return true;
    }
    return false;
}"""
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
SETTINGS = {
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "editor.occurrencesHighlight": "off",
    "editor.selectionHighlight": False,
    "editor.quickSuggestions": {"comments": "off", "strings": "off", "other": "off"},
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "git.enabled": False,
    "security.workspace.trust.startupPrompt": "never",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "workbench.startupEditor": "none",
}
expect.set_options(timeout=PATIENCE * 1000)


def launch_chromium(playwright):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=CHROMIUM_FLAGS, timeout=PATIENCE * 1000
    )


def install_extension(home):
    """Builds the .vsix as the docs say, and installs it under `home`."""
    client = ROOT / "vscode-client"
    subprocess.run(
        ["npm", "--prefix", "vscode-client", "run", "package"], cwd=ROOT, env=_environment([SERVER_BIN]), check=True
    )
    command = [*_code_server(home, home), "--install-extension", client / "styleseam.vsix"]
    subprocess.run(command, env=_environment([]), check=True)


@contextmanager
def vscode(browser, extensions, home, *, path=(SERVER_BIN,), settings=(), trusted=True, **window):
    """A new profile under `home`, with the folder `home/docs` open. `path` stands in for any styleseam or Python."""
    (home / "data" / "User").mkdir(parents=True)
    (home / "data" / "User" / "settings.json").write_text(json.dumps(SETTINGS | dict(settings)))
    flags = ["--bind-addr", "127.0.0.1:0", "--auth", "none", "--disable-telemetry", "--disable-update-check"]
    flags += ["--disable-proxy", *["--disable-workspace-trust"] * trusted]
    log = home / "code-server.log"
    with log.open("w") as output:
        server = subprocess.Popen(
            [*_code_server(extensions, home), *flags, home / "docs"],
            env=_environment([], path=[*path, _shell_tools(home)]) | {"XDG_DATA_HOME": str(home)},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        address = until(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()))[0]
        with browser.new_context(**{"viewport": {"width": 1280, "height": 900}} | window) as context:
            context.set_default_timeout(PATIENCE * 1000)
            # The workbench asks other hosts for icons and news.
            context.route(re.compile(r"^https?://(?!127\.0\.0\.1)"), lambda route: route.abort())
            page = context.new_page()
            page.goto(address)
            try:
                yield Workbench(page)
            except (AssertionError, Error) as failure:
                page.screenshot(path=home / "failure.png")
                failure.add_note(f"The window is in {home / 'failure.png'}")
                raise
    finally:
        with suppress(ProcessLookupError):
            os.killpg(server.pid, signal.SIGKILL)
        server.wait()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.1)
    return found


class Workbench:
    """A busy workbench drops keys and clicks, and closes menus as it redraws, so a step may need several tries.

    `retry` is for a step that does no harm if it is taken twice, and `once` for one that does, such as an undo.
    """

    def __init__(self, page):
        self.page = page
        self.status = page.locator('[id="styleseam.styleseam.status"]')
        self.cursor = page.locator('[id="status.editor.selection"]')
        self.editor = page.locator(".editor-instance .view-lines")
        self.squiggles = page.locator(".squiggly-warning")
        self.examples = page.locator(".squiggly-info")
        self.menu = page.locator(".action-widget .monaco-list-row.action")
        self.hover = page.locator(".monaco-hover").filter(has_text="Distance")
        self.notifications = page.locator(".notifications-toasts")

    def retry(self, act, outcome):
        """Acts again and again, until the outcome shows."""

        def attempt():
            self._succeeds(act)
            return self._succeeds(outcome.filter(visible=True).first.wait_for)

        until(attempt)

    def once(self, act, outcome):
        """Acts until the workbench has taken the act, and then only waits, however long the outcome takes."""
        until(lambda: self._succeeds(act))
        outcome.filter(visible=True).first.wait_for()

    def open(self, name):
        self.retry(self._entry(name).dblclick, self.page.locator(f'.monaco-editor[data-uri$="/{name}"]'))

    def open_notebook(self, name):
        """A double click would open it twice."""
        self.retry(self._entry(name).click, self.page.locator(".notebook-editor"))

    def command(self, title, outcome):
        self.retry(partial(self._run, title), outcome)

    def command_once(self, title, outcome):
        self.once(partial(self._run, title), outcome)

    def reload(self, remembering):
        """The workbench writes its state to the browser's storage after a pause, so this waits for one key of it."""
        until(lambda: self.page.evaluate(IS_STORED, remembering))
        self.page.reload()

    def write(self, path, text, status):
        """Changes a file behind the editor's back. Its watcher takes some seconds to start."""
        self.retry(lambda: path.write_text(text, "utf-8"), self.status.filter(has_text=status))

    def replace_text(self, text):
        expect(self.cursor).not_to_contain_text("selected")
        self.command("Select All", self.cursor.filter(has_text="selected"))
        self.page.keyboard.insert_text(text)
        expect(self.page.locator(".tab.active.dirty")).to_be_visible()

    def save(self):
        self.command("File: Save", self.page.locator(".tab.active:not(.dirty)"))

    def light_bulb(self, offering):
        """Goes to the next change of style, and opens its light bulb until it shows an action."""

        def click():
            self._go_to_finding()
            self.page.locator(".lightBulbWidget").click()

        self.retry(click, self.menu.filter(has_text=offering))

    def choose(self, title, outcome):
        self.retry(partial(self._choose, title), outcome)

    def choose_once(self, title, outcome):
        self.once(partial(self._choose, title), outcome)

    def expect_hover_to_fit(self):
        """It can be read, as far as its last difference, without scrolling. It gets its size after its text."""

        def fits():
            last = self.hover.locator("li").filter(has_not_text="here/there").last.bounding_box()
            box = self.hover.bounding_box()
            return last and box and last["y"] + last["height"] <= box["y"] + box["height"]

        until(fits)

    def answer_offer(self, answer, outcome):
        """Answers the offer to install. If that has slid away, a click on the status bar brings it back."""
        button = self.notifications.get_by_role("button", name=answer, exact=True)
        expect(self.status).to_have_text(re.compile("install styleseam|stopped"))

        def click():
            if not button.is_visible():
                self.status.click()
            button.click()

        self.retry(click, outcome)

    def install(self, notice):
        self.answer_offer("Install", self.notifications.get_by_text(notice))

    def _succeeds(self, step):
        self.page.set_default_timeout(ONE_TRY * 1000)
        try:
            step()
        except Error:
            return False
        finally:
            self.page.set_default_timeout(PATIENCE * 1000)
        return True

    def _run(self, title):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{title}")
        exactly = re.compile(f"^{re.escape(title)}$")
        self._pick(self.page.locator(".quick-input-list .label-name", has_text=exactly).first)

    def _choose(self, title):
        self._go_to_finding()
        self.page.locator(".monaco-editor.focused").first.wait_for()
        self.page.keyboard.press("Control+.")
        row = self.menu.filter(has_text=title).first
        box = row.bounding_box() or {"x": 0, "y": 0}
        # The menu ignores the mouse until it has moved.
        self.page.mouse.move(box["x"] + 40, box["y"] + 10, steps=3)
        self._pick(row)

    def _pick(self, row):
        """A list closes when it takes a click, and stays open if it dropped it."""
        row.click()
        row.wait_for(state="hidden")

    def _entry(self, name):
        return self.page.locator(".explorer-folders-view").get_by_text(name, exact=True)

    def _go_to_finding(self):
        self.page.keyboard.press("Escape")
        self.status.click()


def _code_server(extensions, home):
    # conda-forge's launcher splits its arguments at spaces, so Node.js is given the program itself.
    program = EDITORS.parent / "share" / "code-server" / "out" / "node" / "entry.js"
    folders = ["--extensions-dir", extensions / "extensions", "--user-data-dir", home / "data"]
    return [EDITORS / "node", program, *folders, "--config", home / "config.yaml"]


def _shell_tools(home):
    """What VS Code needs on PATH, without the machine's Python or styleseam."""
    (tools := home / "tools").mkdir()
    for name in ("sh", "bash", "env", "ps", "uname"):
        if found := shutil.which(name):
            (tools / name).symlink_to(found)
    return tools


def _environment(first, path=None):
    folders = [*first, EDITORS, *(os.get_exec_path() if path is None else path)]
    # VSCODE_CLI keeps VS Code from taking PATH from a login shell.
    return os.environ | {"PATH": os.pathsep.join(map(str, folders)), "EXTENSIONS_GALLERY": "{}", "VSCODE_CLI": "1"}
