"""`formats.FORMATS` is the one list of file types. Whatever else must name them is held to it here."""

import re

from styleseam.formats import FORMATS
from tests.cli.project import CHECKOUT

EXTENSIONS = {extension for form in FORMATS.values() for extension in form.extensions}
LANGUAGE_IDS = {language for form in FORMATS.values() for language in form.language_ids}


def names_after(label, path):
    """The strings in the list that follows a label in a source file."""
    listed = re.search(rf"{label} = [\[{{](.*?)[\]}}]", (CHECKOUT / path).read_text(), re.DOTALL)[1]
    return set(re.findall(r'"([^"]+)"', listed))


def test_the_pre_commit_hook_takes_every_extension_and_no_other():
    pattern = re.search(r"files: .*\((.*)\)\$", (CHECKOUT / ".pre-commit-hooks.yaml").read_text())[1]
    assert {"." + name.replace("\\", "") for name in pattern.split("|")} == EXTENSIONS


def test_the_clients_ask_for_every_language_and_no_other():
    vscode = names_after("LANGUAGES", "vscode-client/src/documents.ts")
    # Neovim's client takes an ERB template only if its name says that it is Markdown.
    neovim = names_after("filetypes", "nvim-client/lsp/styleseam.lua") - {"eruby"}
    assert vscode | neovim == LANGUAGE_IDS
    for form in FORMATS.values():
        assert bool(vscode & set(form.language_ids)) == bool(neovim & set(form.language_ids)), form.name


def test_vscode_knows_every_kind_of_markup_by_its_name():
    markup = [form for form in FORMATS.values() if form.is_text and form.name != "text"]
    listed = names_after("MARKUP_EXTENSIONS", "vscode-client/src/documents.ts")
    assert {f".{name}" for name in listed} == {extension for form in markup for extension in form.extensions}
