from functools import partial

import pytest
from playwright.sync_api import sync_playwright

from tests.editors.workbench import install_extension, launch_chromium, vscode
from tests.lsp.editor import ONE_VOICE, SEAM


@pytest.fixture(scope="session")
def extensions(tmp_path_factory):
    install_extension(folder := tmp_path_factory.mktemp("vsix"))
    return folder


@pytest.fixture(scope="module")
def launch(extensions):
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield partial(vscode, browser, extensions)


@pytest.fixture
def docs(tmp_path):
    (folder := tmp_path / "docs").mkdir()
    (folder / "plain.md").write_text(ONE_VOICE, "utf-8")
    (folder / "seam.md").write_text(SEAM, "utf-8")
    return folder
