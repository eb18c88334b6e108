"""Messages that a well-made client never sends, written out by hand. The codes are those of JSON-RPC and LSP."""

import json
import re
import subprocess

import pytest

from tests.lsp.editor import COMMAND, PATIENCE

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS, NOT_INITIALIZED = -32700, -32600, -32601, -32602, -32002
PLACE = {"textDocument": {"uri": "file:///a.md"}, "position": {"line": 0, "character": 0}}
# Each request is named by its id, with its method, its parameters and the error that it must get.
REQUESTS = {
    "early": ("textDocument/hover", PLACE, NOT_INITIALIZED),
    "initialize": ("initialize", {"capabilities": {}, "processId": None, "rootUri": None}, None),
    "no position": ("textDocument/hover", {"textDocument": {"uri": "file:///a.md"}}, INVALID_PARAMS),
    "negative line": ("textDocument/hover", PLACE | {"position": {"line": -1, "character": 0}}, INVALID_PARAMS),
    "no parameters": ("textDocument/codeAction", None, INVALID_PARAMS),
    "a list": ("textDocument/hover", [1], INVALID_PARAMS),
    "unknown command": ("workspace/executeCommand", {"command": "styleseam.none"}, INVALID_PARAMS),
    "no arguments": ("workspace/executeCommand", {"command": "styleseam.showExamples"}, INVALID_PARAMS),
    "unknown": ("styleseam/none", None, METHOD_NOT_FOUND),
    "unknown with parameters": ("$/none", {"a b": 1}, METHOD_NOT_FOUND),
    "not served": ("textDocument/rename", {}, METHOD_NOT_FOUND),
    "no method": (None, None, INVALID_REQUEST),
    "good": ("textDocument/hover", PLACE, None),
    "shutdown": ("shutdown", None, None),
    "late": ("textDocument/hover", PLACE, INVALID_REQUEST),
    "late and unreadable": ("textDocument/hover", {}, INVALID_REQUEST),
}


def message(**fields):
    return json.dumps({"jsonrpc": "2.0"} | {key: value for key, value in fields.items() if value is not None})


def converse(bodies):
    sent = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies).encode()
    done = subprocess.run([*COMMAND, "server"], input=sent, capture_output=True, timeout=PATIENCE, check=False)
    return done, [json.loads(body) for body in re.split(rb"Content-Length: .*?\r\n\r\n", done.stdout, flags=re.S)[1:]]


@pytest.fixture(scope="module")
def answers():
    bodies = [message(id=name, method=method, params=params) for name, (method, params, _) in REQUESTS.items()]
    bodies[2:2] = ["{not JSON", message(method="$/unknown"), message(method="textDocument/didOpen", params={})]
    done, answers = converse([*bodies, message(method="exit")])
    assert done.returncode == 0
    return answers


@pytest.mark.parametrize("name", REQUESTS)
def test_each_request_gets_one_answer(answers, name):
    (answer,) = [answer for answer in answers if answer.get("id") == name]
    assert answer.get("error", {}).get("code") == REQUESTS[name][2]


def test_broken_json_gets_a_parse_error_and_a_bad_notification_gets_nothing(answers):
    (other,) = [answer for answer in answers if answer.get("id") not in REQUESTS]
    assert (other["id"], other["error"]["code"]) == (None, PARSE_ERROR)


def test_an_exit_without_a_shutdown_is_a_failure():
    done, answers = converse([message(method="exit")])
    assert (done.returncode, answers, done.stderr) == (1, [], b"")
