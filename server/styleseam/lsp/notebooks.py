"""The protocol's messages about notebooks. A notebook's Markdown cells are checked as one document."""

from collections.abc import Iterable
from dataclasses import replace

from lsprotocol import types

from styleseam.formats.notebook import join_cells, without_pictures
from styleseam.lsp.analysis import NOTEBOOK
from styleseam.lsp.buffer import Buffer
from styleseam.lsp.layout import Layout
from styleseam.lsp.session import Session

# The cells of code are wanted too, because prose with code between is not read as running on.
SYNC = types.NotebookDocumentSyncOptions([types.NotebookDocumentFilterWithNotebook(NOTEBOOK)], save=True)


class _Notebook:
    def __init__(self, cells: Iterable[types.NotebookCell], encoding: str) -> None:
        self._cells = list(cells)
        self._buffers: dict[str, Buffer] = {}
        self._encoding = encoding

    def open_cells(self, items: Iterable[types.TextDocumentItem]) -> None:
        self._buffers |= {item.uri: Buffer(item.uri, item.version, item.text, self._encoding) for item in items}

    def change(self, changes: types.NotebookDocumentCellChanges) -> None:
        if structure := changes.structure:
            splice = structure.array
            self._cells[splice.start : splice.start + splice.delete_count] = splice.cells or ()
            for closed in structure.did_close or ():
                self._buffers.pop(closed.uri, None)
            self.open_cells(structure.did_open or ())
        revised = {cell.document: cell for cell in changes.data or ()}
        self._cells = [revised.get(cell.document, cell) for cell in self._cells]
        for content in changes.text_content or ():
            if buffer := self._buffers.get(content.document.uri):
                self._buffers[buffer.uri] = buffer.changed(content.document.version, content.changes)

    def layout(self) -> Layout:
        markdown = [self._as_checked(cell) for cell in self._cells]
        text, starts = join_cells([buffer.text if buffer else None for buffer in markdown])
        placed = [(buffer, start) for buffer, start in zip(markdown, starts, strict=True) if buffer]
        return Layout(text, [buffer for buffer, _ in placed], [start for _, start in placed])

    def _as_checked(self, cell: types.NotebookCell) -> Buffer | None:
        """A Markdown cell as the command line reads it. Each word keeps its line and column."""
        buffer = self._buffers.get(cell.document) if cell.kind == types.NotebookCellKind.Markup else None
        return buffer and replace(buffer, text=without_pictures(buffer.text))


def register(session: Session) -> None:
    server = session.server
    notebooks: dict[str, _Notebook] = {}

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_OPEN)
    def opened(params: types.DidOpenNotebookDocumentParams) -> None:
        uri = params.notebook_document.uri
        notebooks[uri] = _Notebook(params.notebook_document.cells, session.reporter.encoding)
        notebooks[uri].open_cells(params.cell_text_documents)
        session.open(uri, NOTEBOOK, notebooks[uri].layout())

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_CHANGE)
    def changed(params: types.DidChangeNotebookDocumentParams) -> None:
        uri = params.notebook_document.uri
        document = session.document(uri)
        if document is None or uri not in notebooks or params.change.cells is None:
            return
        notebooks[uri].change(params.change.cells)
        layout = notebooks[uri].layout()
        # Most changes are to code, or to the state of a cell that is running.
        if (layout.text, layout.buffers) != (document.text, document.layout.buffers):
            session.change(document, layout)

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_SAVE)
    def saved(params: types.DidSaveNotebookDocumentParams) -> None:
        session.save(params.notebook_document.uri)

    @server.feature(types.NOTEBOOK_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseNotebookDocumentParams) -> None:
        notebooks.pop(params.notebook_document.uri, None)
        session.close(params.notebook_document.uri)
