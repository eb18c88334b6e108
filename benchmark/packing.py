"""Puts a text into a file of a given format. A notebook gets a cell for each section."""

import json
import re
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx

_RUN = re.compile(r"(?:\S+\s*){1,8}")
"""Word cuts a paragraph that has been edited into runs of a few words."""
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f]")


def packed(name: str, text: str) -> bytes:
    if name == "notebook":
        cells: list[object] = [
            {"cell_type": "markdown", "metadata": {}, "source": cell} for cell in re.split(r"\n\n(?=#)", text)
        ]
        return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1).encode()
    return _word_file(text.split("\n\n")) if name == "word" else text.encode()


def _word_file(paragraphs: list[str]) -> bytes:
    """python-docx takes quadratic time to add paragraphs, so they go into the XML of an empty file."""
    empty, full = BytesIO(), BytesIO()
    docx.Document().save(empty)
    body = "".join(f"<w:p>{''.join(map(_run, _RUN.findall(paragraph)))}</w:p>" for paragraph in paragraphs)
    with ZipFile(empty) as parts, ZipFile(full, "w", ZIP_DEFLATED) as package:
        for name in parts.namelist():
            package.writestr(name, parts.read(name).replace(b"<w:body>", f"<w:body>{body}".encode()))
    return full.getvalue()


def _run(words: str) -> str:
    text = escape(_CONTROLS.sub(" ", words))
    return f'<w:r><w:rPr><w:lang w:val="en-GB"/></w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'
