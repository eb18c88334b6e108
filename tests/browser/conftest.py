import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.samples import ACCEPTED, HINTS, LONG_NAME, MARKUP, NAME, STRUCTURED
from tests.cli.project import CHATTY, CHECKOUT, CLEAN, COMMAND, MIXED, SEAM, Project

PATIENCE_MS = 120_000


@pytest.fixture(scope="module")
def browser():
    """Playwright runs an event loop, which must have ended before any asynchronous test begins."""
    chromium = shutil.which("chromium")
    assert chromium, "these tests need Chromium on PATH; .ci/install-editors installs it"
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser):
    """A page that fails its test if it shows a dialog, logs an error or asks for anything but a report."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(PATIENCE_MS)
    page, events = context.new_page(), []
    page.on("dialog", lambda dialog: (events.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda message: events.append(message.text))
    page.on("pageerror", events.append)
    page.on("request", lambda request: request.is_navigation_request() or events.append(request.url))
    yield page
    context.close()
    assert events == []


@pytest.fixture(scope="session")
def manual(tmp_path_factory):
    """A project with a finding of each kind, and its report as `all.html`."""
    root = tmp_path_factory.mktemp("report") / "acme-manual"
    shutil.copytree(CHECKOUT / "examples/handbook", root / "handbook", ignore=shutil.ignore_patterns("*.toml"))
    files = {
        "styleseam.toml": 'sensitivity = "low"',
        "clean.md": CLEAN,
        "stub.md": "Nothing is here yet.",
        "guide/seam.md": STRUCTURED,
        "guide/accepted.md": ACCEPTED,
        "guide/hints.md": HINTS,
        "blog/chatty.md": f"{CHATTY}\n{CHATTY.replace('you', 'we')}",
        LONG_NAME: MIXED,
        NAME: SEAM.replace("fun part!", f"fun part! {MARKUP}"),  # In plain text, markup is prose.
    }
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    subprocess.run([COMMAND, "report", "-o", "all.html"], cwd=root, check=True)
    return root


@pytest.fixture
def overview(page, manual):
    page.goto((manual / "all.html").as_uri())
    return page


@pytest.fixture
def project(tmp_path, monkeypatch):
    project = Project(tmp_path)
    monkeypatch.chdir(project.root)
    return project
