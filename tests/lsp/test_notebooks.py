"""Notebooks, sent as VS Code sends them: each cell under a URI of its own, and its changes as ranges."""

from itertools import count

import pytest
from lsprotocol import types

from tests.lsp.editor import CHATTY, SEAM, Buffer, as_tuples, command_line_findings, notebook_json, until

pytestmark = pytest.mark.asyncio(loop_scope="session")
BEFORE, AFTER = SEAM.split(CHATTY)
FIRST = CHATTY.split("\n\n")[0]
CODE = "print('Oh wow, you will totally love this!')"


class Cell(Buffer):
    def __init__(self, notebook, uri, text):
        super().__init__(notebook.editor, uri, text)
        self.notebook, self.editor.buffers[uri] = notebook, self
        self.cell = types.NotebookCell(types.NotebookCellKind["Code" if text == CODE else "Markup"], uri)
        self.item = types.TextDocumentItem(uri, "python" if text == CODE else "markdown", self.version, text)

    def send(self, text):
        kept = next((at for at, (old, new) in enumerate(zip(self.text, text, strict=False)) if old != new), 0)
        replaced = types.Range(self.position(kept), self.position(len(self.text)))
        change = types.TextDocumentContentChangePartial(replaced, text[kept:])
        self.text, self.version = text, self.version + 1
        target = types.VersionedTextDocumentIdentifier(uri=self.uri, version=self.version)
        self.notebook.change(text_content=[types.NotebookDocumentCellContentChanges(target, [change])])


class Notebook:
    def __init__(self, editor, path, texts):
        self.editor, self.client, self.uri, self.numbers = editor, editor.client, path.as_uri(), count(1)
        self.id = types.NotebookDocumentIdentifier(self.uri)
        self.cells = [self.new_cell(text) for text in texts]
        document = types.NotebookDocument(self.uri, "jupyter-notebook", 0, [each.cell for each in self.cells])
        items = [each.item for each in self.cells]
        self.client.notebook_document_did_open(types.DidOpenNotebookDocumentParams(document, items))

    def new_cell(self, text):
        return Cell(self, f"{self.uri.replace('file://', 'vscode-notebook-cell:')}#{next(self.numbers)}", text)

    def change(self, **cells):
        target = types.VersionedNotebookDocumentIdentifier(uri=self.uri, version=next(self.numbers))
        event = types.NotebookDocumentChangeEvent(cells=types.NotebookDocumentCellChanges(**cells))
        self.client.notebook_document_did_change(types.DidChangeNotebookDocumentParams(target, event))

    def splice(self, start, stop, texts):
        gone, new = self.cells[start:stop], [self.new_cell(text) for text in texts]
        self.cells[start:stop] = new
        array = types.NotebookCellArrayChange(start, len(gone), [each.cell for each in new])
        opened, closed = [each.item for each in new], [each.id for each in gone]
        self.change(structure=types.NotebookDocumentCellChangeStructure(array, opened, closed))

    def save(self):
        self.client.notebook_document_did_save(types.DidSaveNotebookDocumentParams(self.id))

    async def shows_status(self, text):
        statuses = self.editor.statuses
        await until(
            lambda: self.uri in statuses and (statuses[self.uri].text, statuses[self.uri].edited) == (text, False)
        )


async def test_the_markdown_cells_are_one_document_with_the_findings_of_the_command_line(vscode, tmp_path):
    path, texts = tmp_path / "a.ipynb", [BEFORE, CODE, f"## 😀\n\n{CHATTY}", AFTER]
    path.write_text(notebook_json(texts, code=CODE))
    notebook = Notebook(vscode, path, texts)
    await notebook.shows_status("1 style change")
    assert [cell.covered() for cell in notebook.cells] == [[], [], [FIRST], []]
    ((printed,),) = command_line_findings(path)
    assert (printed["cell"], notebook.cells[2].as_command_line()) == (3, as_tuples([printed]))
    voices = [(run.voice, run.uri) for run in vscode.statuses[notebook.uri].voices]
    assert voices == [(1, notebook.cells[0].uri), (2, notebook.cells[2].uri), (1, notebook.cells[3].uri)]


async def test_pasted_pictures_do_not_count_toward_the_limit_and_move_no_finding(vscode, tmp_path):
    picture = f"![](data:image/png;base64,{'A' * 11_000_000})"
    notebook = Notebook(vscode, tmp_path / "a.ipynb", [BEFORE, f"{picture}\n\n{CHATTY}", AFTER])
    await notebook.shows_status("1 style change")
    assert notebook.cells[1].covered() == [FIRST]


async def test_findings_follow_cells_that_are_added_edited_and_deleted(vscode, tmp_path):
    notebook = Notebook(vscode, tmp_path / "a.ipynb", [BEFORE, AFTER])
    await notebook.shows_status("one voice")
    notebook.splice(1, 1, [CODE, CHATTY])
    notebook.save()
    await notebook.shows_status("1 style change")
    chatty = notebook.cells[2]

    notebook.splice(0, 0, ["# A title"])
    await chatty.type(f"## 😀\n\n{CHATTY}")
    assert chatty.covered() == [FIRST]

    notebook.splice(3, 4, [])
    await until(lambda: not chatty.found())
    notebook.splice(0, 9, [CODE])
    notebook.save()
    await notebook.shows_status("too short: 0 words of prose")


async def test_an_action_edits_its_own_cell(vscode, tmp_path):
    notebook = Notebook(vscode, tmp_path / "a.ipynb", [BEFORE, CODE, CHATTY, AFTER])
    await notebook.shows_status("1 style change")
    chatty = notebook.cells[2]
    assert await chatty.hover(CHATTY.index("fun part"))
    await chatty.choose(await chatty.action("Okay", "intended"))
    await notebook.shows_status("no unintended changes")
    assert chatty.text.startswith("<!-- styleseam: ignore -->\n")
    assert chatty.text.endswith(CHATTY)


async def test_a_notebook_that_is_sent_as_its_json_is_not_read(vscode, tmp_path):
    buffer = await vscode.open(tmp_path / "a.ipynb", notebook_json([SEAM]), "json")
    await buffer.shows_status("not a format that styleseam reads")
