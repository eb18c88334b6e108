"""Each experiment, through its command, on a tiny data folder in which two voices are easy to tell apart."""

import json
import lzma
import random
import re

import pytest
from click.testing import CliRunner

from training.papers.__main__ import main
from training.papers.comparison import SETS

# Model-written. The two lists say the same things in the same order.
FORMAL = [
    "The members of the committee utilize the house; however, the roof of the house is in need of repair.",
    "The purpose of the meeting, which was held in London, was the approval of the budget for the year.",
    "The results of the inquiry were published by the office; thus, the matter is considered to be closed.",
    "The quality of the water in the river has been measured by the staff of the laboratory.",
]
CHATTY = [
    "You know we just use that house, but wow, you really have to fix its roof!",
    "So why did we all meet up in London? I guess we just had to okay our budget!",
    "Hey, they put out what they found, so I think you can say we are done!",
    "And guess what? Our lab folks went out and checked if you can drink that water!",
]
VOICES = [FORMAL, CHATTY]


def write(path, records):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress("\n".join(map(json.dumps, records)).encode(), preset=0))


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder, draw = tmp_path_factory.mktemp("data"), random.Random(0)

    def paragraphs(voice, count):
        return [" ".join(draw.choices(VOICES[voice], k=3)) for _ in range(count)]

    def labelled():
        voice, first = draw.randrange(2), draw.randint(2, 4)
        changes = [int(index == first - 1) for index in range(5)]
        return {"paragraphs": paragraphs(voice, first) + paragraphs(1 - voice, 6 - first), "changes": changes}

    def novels(voice):
        return [{"author": f"author {voice}", "text": "\n\n".join(paragraphs(voice, 110))} for _ in range(2)]

    def document(n):
        # The number keeps a paragraph from being taken for template text. Only one repository speaks of pods.
        text = "\n\n".join(
            f"Pod {n}{i}. {p}" if n % 3 == 0 else f"{n}{i}: {p}" for i, p in enumerate(paragraphs(n % 2, 6))
        )
        names = {"id": str(n), "source": f"s{n % 3}", "repo": f"r{n % 3}", "author": str(n % 2)}
        return {**names, "format": "markdown", "split": "train", "text": text}

    def rewrite(n):
        sides = {"before": paragraphs(n % 2, 1), "after": paragraphs(n % 2, 1)}
        return {**sides, "voice": "other", "original": VOICES[n % 2], "rewritten": VOICES[1 - n % 2]}

    for name in SETS:
        write(folder / f"reference/{name}-train.jsonl.xz", [labelled() for _ in range(60)])
        write(folder / f"reference/{name}-validation.jsonl.xz", [labelled() for _ in range(8)])
    for name, books in {"austen": novels(0), "dickens": novels(1), "bronte": novels(0) + novels(1)}.items():
        write(folder / f"reference/books-{name}.jsonl.xz", books)
    write(folder / "corpus/single/tiny.jsonl.xz", map(document, range(12)))
    write(folder / "rewrites-train.jsonl.xz", map(rewrite, range(40)))
    clean = [{"kind": "clean", "paragraphs": paragraphs(n % 2, 8), "seams": []} for n in range(20)]
    voiced = [{"kind": "voice", "paragraphs": paragraphs(0, 6) + paragraphs(1, 3), "seams": [6]} for _ in range(5)]
    write(folder / "seams-dev.jsonl.xz", clean + voiced)
    return folder


@pytest.fixture
def run(data, tmp_path):
    def run(experiment):
        result = CliRunner().invoke(main, [experiment, str(data), f"--cache={data / 'cache'}", f"--output={tmp_path}"])
        assert result.exit_code == 0, result.exception
        return result.stdout

    return run


def row(output, *start):
    """The numbers after these first cells, in the first row that has them."""
    opening = f"| {' | '.join(start)} |"
    line = next(line for line in output.splitlines() if line.startswith(opening))
    return [float(number) for number in re.findall(r"\d+\.\d+", line.removeprefix(opening))]


def test_networks(run, tmp_path):
    output = run("networks")
    constant = row(output, "always the training rate")[0]
    assert row(output, "4,5,6", "20")[1] < constant / 4
    assert row(output, "** 4,5,6", "50")[1] < constant / 4
    assert row(output, "4,5,6", "0")[1] > constant / 4, "without a hidden layer it cannot compare"
    assert (tmp_path / "papers-thresholds.png").read_bytes().startswith(b"\x89PNG")


def test_bigrams(run):
    output = run("bigrams")
    assert row(output, "every break", "") == [0.2, 1, 0.333]
    assert row(output, "w = 0.3", "best F")[2] > 0.7


def test_novels(run):
    output = run("novels")
    one_author, two_authors = row(output, "2")
    assert one_author < two_authors
    assert row(output, "500") == [1, 1, 1, 1]


def test_compare(run, monkeypatch):
    monkeypatch.setattr("training.papers.ours.STYLE_VECTORS", {})
    monkeypatch.setattr("training.papers.ours.STEPS", 60)
    monkeypatch.setattr("training.papers.comparison.SETS", {name: SETS[name] for name in ("usenet", "pan24-hard")})
    output = run("compare")
    for scores in (row(output, "usenet", "F"), row(output, "pan24-hard", "macro-F1")):
        assert len(scores) == 3
        assert min(scores) > 0.8


def test_benchmark(run):
    output = run("benchmark")
    found, flagged = row(output, "voice found"), row(output, "clean flagged")
    assert len(found) == len(flagged) == 5
    assert found[:2] == [1, 1]
    assert max(flagged[1], flagged[3]) <= 0.05


def test_stability(run, tmp_path):
    output = run("stability")
    by_trips, by_rewrites = row(output, "utilize")
    assert by_trips < row(output, "the")[0]
    assert by_rewrites == 0
    assert (tmp_path / "papers-stability.png").read_bytes().startswith(b"\x89PNG")


def test_bronte(run, tmp_path):
    output = run("bronte")
    assert min(row(output, "IN×F_r")) > 0.9
    assert (tmp_path / "papers-bronte.png").read_bytes().startswith(b"\x89PNG")


def test_word_table(run, tmp_path):
    run("word-table")
    _, *lines = (tmp_path / "stability.tsv").read_text(encoding="utf-8").splitlines()
    stability, frequency, spread = ({line.split()[0]: float(line.split()[n]) for line in lines} for n in (1, 2, 3))
    assert stability["utilize"] < 0.7 < stability["london"]
    assert frequency["the"] > frequency["house"]
    assert spread["pod"] == 0
    assert spread["the"] > 0.95


def test_a_missing_file_is_named(tmp_path):
    result = CliRunner().invoke(main, ["bigrams", str(tmp_path), f"--output={tmp_path}"])
    assert result.exit_code == 1
    assert "usenet-train.jsonl.xz" in result.stderr
