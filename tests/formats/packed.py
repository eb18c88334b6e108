"""Builds notebooks and Word files, as their own programs write them."""

import json
from io import BytesIO

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from styleseam.formats import FORMATS
from tests.cli.project import SEAM

PROSE = [paragraph.text.replace("\ufffc", "it") for paragraph in FORMATS["markdown"].read(SEAM)]
CHATTY = next(index for index, text in enumerate(PROSE) if text.startswith("Okay, so"))


def markdown_cell(text):
    return {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)}


def code_cell(output="It is printed by the code."):
    outputs = [{"name": "stdout", "output_type": "stream", "text": [output]}]
    return {"cell_type": "code", "metadata": {}, "outputs": outputs, "source": ["# It is a remark in the code."]}


def notebook(*cells, **layout):
    """A string is a Markdown cell."""
    cells = [markdown_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    content = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(content, **{"indent": 1, "ensure_ascii": False} | layout) + "\n"


def word_file(*paragraphs, body=""):
    """Each paragraph is a text, or a text and its style. `body` is XML that follows them."""
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(*([paragraph] if isinstance(paragraph, str) else paragraph))
    for element in parse_xml(f"<w:body {nsdecls('w', 'm')}>{body}</w:body>"):
        document.element.body.sectPr.addprevious(element)
    return document


def saved(document):
    stream = BytesIO()
    document.save(stream)
    return stream.getvalue()
