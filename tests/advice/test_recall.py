"""What an engine remembers from one save to the next never changes its answer."""

import random

import pytest

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.prose.memo import Memo
from styleseam.prose.tagger import tag
from styleseam.prose.tokens import tokenize
from styleseam.rules.advice import Advice
from tests.voice.samples import CHATTY, MANUAL, ROUGH, SLANGY, SMOOTH

BLOCKS = [*MANUAL[:4], *CHATTY, SLANGY, *MANUAL[4:], *SMOOTH, *ROUGH]
EDITS = [
    lambda block: f"<!-- A note that moves what follows. -->\n\n{block}",
    lambda block: f"\n{block}",
    lambda block: f"## A heading\n\n{block}",
    lambda block: f"{block} It isn't hard.",
    lambda block: block.replace(" ", "\n", 9),
    lambda block: block.replace("\n", " "),
    lambda block: block.replace(" don't ", " *don't* ").replace(" the ", " *the* ", 1),
    lambda block: block.replace("'", "&apos;"),
]


def findings(engine, blocks):
    return engine.check(Source("\n\n".join(blocks), FORMATS["markdown"])).findings


@pytest.mark.parametrize("seed", range(2))
def test_a_save_gives_what_a_new_engine_gives(seed):
    chance, engine, blocks = random.Random(seed), Engine(), list(BLOCKS)
    for edit in chance.sample(EDITS, len(EDITS)):
        index = chance.randrange(len(blocks))
        blocks[index] = edit(blocks[index])
        warm = findings(engine, blocks)
        assert any(finding.habits for finding in warm)
        assert warm == findings(Engine(), blocks)


def test_a_finding_that_only_moves_is_not_advised_again(monkeypatch):
    engine = Engine()
    before = findings(engine, BLOCKS)
    blocks = [f"<!-- {'note ' * number}-->\n\n{block}" for number, block in enumerate(BLOCKS)]
    expected = findings(Engine(), blocks)
    monkeypatch.delattr(Advice, "message")
    assert findings(engine, blocks) == expected != before


def test_a_paragraph_has_the_same_tags_alone_and_beside_others():
    paragraphs = [*map(tokenize, BLOCKS * 2), [], ["Run"], ["tests"]]
    assert tag(paragraphs) == [tag([tokens])[0] for tokens in paragraphs]


def test_the_memo_forgets_what_was_longest_unused_and_keeps_no_huge_text():
    memo, asked, huge = Memo(), [], "x" * 100_000

    def shout(texts):
        asked.extend(texts)
        return map(str.upper, texts)

    for texts in (["a", "b", "a"], ["a"], ["c"], ["a", "b"], [huge], [huge]):
        assert memo.together(shout, texts, most=2) == [text.upper() for text in texts]
    assert asked == ["a", "b", "c", "b", huge, huge]
