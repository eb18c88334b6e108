import pytest
from docutils import nodes
from docutils.core import publish_doctree

from tests.formats.reading import assert_reads_only_the_prose, fill, texts

BLOCKS = {
    "titles": "=====\n OTHER\n=====\nPROSE\n\nOTHER\n----\nPROSE\n\n----\n\nPROSE",
    "bullets": "* PROSE\n* Two eggs\n\n  - PROSE\n\n    PROSE\n\n*\n  PROSE",
    "enumerations": "1. PROSE\n2. PROSE\n\n(a) - PROSE\n\n#. PROSE",
    "tabs": "-\tPROSE\n\n\tPROSE\n\n\t\tOTHER",
    "definitions": "OTHER\n   PROSE\n\n   PROSE\nTerm : kind\n   PROSE",
    "quotations": "PROSE\n\n   OTHER\n\n   -- OTHER\n\n- PROSE\n\n    OTHER\n\n..\n\n   OTHER",
    "literal blocks": "PROSE ::\n\n  OTHER\n\n::\n\n  OTHER\n\nPROSE ::\n\n> OTHER\n> OTHER\n\nPROSE",
    "quoted literal blocks": "PROSE ::\n\n- OTHER\n- OTHER\n\nPROSE",
    "doctests and lines": ">>> a()\nOTHER\n\n| OTHER\n| OTHER\n\nPROSE",
    "grid tables": "+---+\n| OTHER |\n+---+\n\nPROSE",
    "simple tables": "=== ===\na   b\n=== ===\nc   OTHER\n\nd   OTHER\n=== ===\n\nPROSE",
    "fields and options": "PROSE\n\n:Author: OTHER\n   OTHER\n\n-a, --all  OTHER\n\nPROSE",
    "explicit markup": ".. OTHER\n\n   OTHER\n.. _a: OTHER\n.. [1] OTHER\n.. |b| replace:: OTHER\n\nPROSE",
    "admonitions": ".. note:: PROSE\n\n   PROSE\n\n   .. TIP::\n      PROSE",
    "titled admonitions": ".. admonition:: OTHER\n   :class: a\n\n   PROSE",
    "other directives": ".. figure:: a.png\n\n   OTHER\n\n.. math::\n\n   OTHER\n\n.. unknown::\n\n   OTHER\n\nPROSE",
}
OWN_BLOCKS = {
    "glossaries": ".. glossary::\n   :sorted:\n\n   kiln\n   oven\n      PROSE\n\n   pot\n      PROSE",
    "versions": ".. versionadded:: 1.0 PROSE\n\n.. deprecated:: 2.0\n   PROSE",
    "objects": ".. py:function:: a(b)\n   :async:\n\n   PROSE\n\n   :param b: OTHER",
    "more versions": ".. version-changed:: 1.0 PROSE\n\n.. deprecated-removed:: 2.0 3.0 PROSE",
    "domains": ".. cpp:enum-class:: A\n\n   PROSE\n\n.. http:head:: /a\n\n   PROSE\n\n.. cpp:alias:: a\n\n   OTHER",
    "containers": ".. tab-set::\n\n   .. tab-item:: OTHER\n\n      PROSE\n\n.. toctree::\n\n   OTHER",
    "headers": "PEP: 1\nTitle: OTHER\n\nPROSE",
    "unclosed table": "=== ===\na   OTHER\n\nPROSE",
}
INLINE = [
    ("It is *very* **much\nso** here, 2 * 3 * 4.", "It is very much so here, 2 * 3 * 4."),
    ("Call ``a`b`` or `c` or :py:func:`~d.e` or |f| now.", "Call □ or □ or □ or □ now."),
    ("See `the page <https://a.org>`_, Python_ and `this one`__.", "See the page, Python and this one."),
    ("Read :ref:`the guide <a>` on :term:`yeast` and :doc:`b`.", "Read the guide on yeast and □."),
    ("It was shown [#a]_ in [AB1]_ and `<https://a.org>`_.", "It was shown in □ and □."),
    ("Keep __init__ and \\*this\\* and un\\ *tie*\\ d.", "Keep __init__ and *this* and untied."),
    ("It is typed like this::\n\n  code", "It is typed like this:"),
    ("A. Einstein was a smart\nman in his day.", "A. Einstein was a smart man in his day."),
    ("A stray ` or * or `` costs only itself.", "A stray ` or * or `` costs only itself."),
]


@pytest.mark.parametrize("kind", [*BLOCKS, *OWN_BLOCKS])
def test_blocks(kind):
    assert_reads_only_the_prose("rst", (BLOCKS | OWN_BLOCKS)[kind])


@pytest.mark.parametrize("kind", BLOCKS)
def test_docutils_finds_the_same_paragraphs(kind):
    source, _ = fill(BLOCKS[kind])
    tree = publish_doctree(source, settings_overrides={"report_level": 5, "halt_level": 5})
    apart = (nodes.block_quote, nodes.table, nodes.field, nodes.option_list, nodes.footnote, nodes.system_message)
    for node in list(tree.findall(lambda node: isinstance(node, apart))):
        node.parent.remove(node)
    paragraphs = [paragraph.astext() for paragraph in tree.findall(nodes.paragraph)]
    assert texts("rst", source) == [text for text in paragraphs if text.endswith(".")]


@pytest.mark.parametrize(("source", "text"), INLINE)
def test_inline(source, text):
    assert texts("rst", source) == [text]
