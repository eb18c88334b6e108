"""pygls's protocol, mended so that every request gets an answer.

This is the one module that leans on how pygls works inside, which is why pyproject.toml holds it to one minor version.
"""

import json
import logging
from dataclasses import dataclass
from typing import Any

from lsprotocol import types
from pygls import exceptions
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class _Unreadable:
    """Stands for a message that is not what its method needs."""

    id: int | str | None
    method: Any


class Protocol(LanguageServerProtocol):
    # pygls's own handlers keep a second copy of each document, and a future for every message that they never drop.
    lsp_text_document__did_open = lsp_text_document__did_change = lsp_text_document__did_close = None  # type: ignore[assignment]
    lsp_notebook_document__did_open = lsp_notebook_document__did_change = None  # type: ignore[assignment]
    lsp_notebook_document__did_close = None  # type: ignore[assignment]

    @property
    def was_shut_down(self) -> bool:
        return self._shutdown

    def prepare_converter(self) -> None:
        """The converter compiles code for each type on meeting it, which would make the first light bulb slow."""
        for received in (types.CodeActionRequest, types.HoverRequest):
            self._converter.get_structure_hook(received)
        for sent in (types.CodeAction, types.TextDocumentEdit, types.TextEdit, types.Hover, types.MarkupContent):
            self._converter.get_unstructure_hook(sent)

    def structure_message(self, data: dict[str, Any]) -> Any:
        """Is given every object of a message, the innermost first. Only the message itself has a version."""
        if data.get("jsonrpc") != self.VERSION:
            return data
        if "result" in data or "error" in data:
            return super().structure_message(data)
        method = data.get("method")
        if not isinstance(method, str):
            return _Unreadable(data.get("id"), method)
        if method == types.WORKSPACE_EXECUTE_COMMAND and isinstance(data.get("params"), dict):
            # pygls counts a command's arguments only if there is a list of them.
            data["params"]["arguments"] = data["params"].get("arguments") or []
        try:
            # pygls cannot read a message of an unknown method that has no parameters.
            return super().structure_message({"params": None} | data)
        except exceptions.JsonRpcException:
            return _Unreadable(data.get("id"), method)

    def handle_message(self, message: Any) -> None:
        if isinstance(message, dict | list):
            self.refuse(message.get("id") if isinstance(message, dict) else None, exceptions.JsonRpcInvalidRequest())
        elif not (error := self._objection(message)):
            super().handle_message(message)
        elif getattr(message, "id", None) is not None:
            self.refuse(message.id, error)
        else:
            logger.warning("Ignored %s: %s", message.method, error)

    def refuse(self, request: int | str | None, error: exceptions.JsonRpcException) -> None:
        # lsprotocol would leave out an id of null, which an answer to an unreadable message must have.
        self._send_data({"jsonrpc": self.VERSION, "id": request, "error": error.to_response_error()})

    def _objection(self, message: Any) -> exceptions.JsonRpcException | None:
        if not hasattr(message, "method") or message.method == types.EXIT:
            return None
        if not isinstance(message.method, str):
            return exceptions.JsonRpcInvalidRequest()
        if self._shutdown:
            return exceptions.JsonRpcInvalidRequest("The server has been shut down")
        if self._workspace is None and message.method != types.INITIALIZE:
            return exceptions.JsonRpcServerNotInitialized()
        if isinstance(message, _Unreadable):
            known = message.method in self.fm.features or message.method in self.fm.builtin_features
            kind = exceptions.JsonRpcInvalidParams if known else exceptions.JsonRpcMethodNotFound
            return kind(f"{kind.MESSAGE}: {message.method}")
        return None


class Server(LanguageServer):
    protocol: Protocol

    def report_server_error(self, error: Exception, source: Any) -> None:
        if isinstance(error, json.JSONDecodeError | UnicodeDecodeError):
            self.protocol.refuse(None, exceptions.JsonRpcParseError())
        else:
            super().report_server_error(error, source)
