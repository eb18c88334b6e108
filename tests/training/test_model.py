"""From git checkouts to a model that the product loads, on a tiny input."""

import json
import lzma
import random
import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner

from styleseam.voice import files
from styleseam.voice.candidates import candidates
from styleseam.voice.encoder import Encoder
from styleseam.voice.likeness import likeness
from styleseam.voice.model import Model
from styleseam.voice.rater import SCALE_COLUMNS
from styleseam.voice.scales import SCALES
from styleseam.voice.scorer import NAMED, SEARCHED, Scorer, StyleScorer
from styleseam.voice.seams import segment
from styleseam_model import FOLDER
from training import git_corpus
from training.corpus import prose, read_records
from training.judge import fit as judge_fit
from training.judge.evidence import Evidence
from training.judge.network import Judge
from training.model import stages
from training.model.__main__ import main
from training.scales import narrowing
from training.scales.network import Frozen, Rater
from training.seams import material, tables
from training.seams.export import export
from training.seams.fit import Recipe, Trainer
from training.to_onnx import in_rows, write_in_eight_bits

EXAMPLES = Path(__file__).parents[2] / "examples"
SAMPLE = prose((EXAMPLES / "chatty-passage.md").read_text()) + prose((EXAMPLES / "formal-ending.md").read_text())
WORDS = re.findall(r"[a-z]{2,}", " ".join(SAMPLE))


def page(chance):
    sentences = (" ".join(chance.choices(WORDS, k=15)).capitalize() + "." for _ in range(99))
    return "\n\n".join(" ".join(next(sentences) for _ in range(3)) for _ in range(10)) + "\n"


def commit(checkout, author):
    subprocess.run(["git", "add", "."], cwd=checkout, check=True)
    identity = ["-c", f"user.name={author}", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *identity, "commit", "--quiet", "--message=Write"], cwd=checkout, check=True)


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    checkout, folder, chance = tmp_path_factory.mktemp("docs"), tmp_path_factory.mktemp("data"), random.Random(0)
    subprocess.run(["git", "init", "--quiet"], cwd=checkout, check=True)
    for author in range(30):
        for number in range(2):
            (checkout / f"{author} {number}.md").write_text(page(chance))
        with (checkout / "everyone.md").open("a") as shared:
            shared.write(page(chance) + "\n")
        (checkout / f"short {author}.md").write_text(SAMPLE[0])
        (checkout / f"{author}.ipynb").write_text(page(chance))
        commit(checkout, f"Writer {author}")
    done = CliRunner().invoke(git_corpus.main, [str(folder), str(checkout)], catch_exceptions=False)
    assert done.stdout == f"{checkout}: 60 documents by 30 authors\n"
    scales = [dict.fromkeys(SCALES, number % 10) for number in range(20)]
    with lzma.open(folder / "ratings.jsonl.xz", "wt") as ratings:
        for values, text in zip(scales, prose(page(chance) + "\n" + page(chance)), strict=True):
            rating = {"host": "page", "split": "train", "paragraphs": [text], "scales": values, "job": "explains"}
            ratings.write(json.dumps(rating) + "\n")
    return folder


@pytest.fixture
def copied(tmp_path):
    """A copy of the shipped model, in which a test may replace a network."""
    return shutil.copytree(FOLDER, tmp_path / "copy")


def train(data, folder):
    places = ["--work", str(folder / "work"), "--model", str(folder / "model")]
    return CliRunner().invoke(main, ["train", str(data), *places, "--effort", "0.002", "--no-pretrained"])


def test_the_corpus_holds_each_authors_own_files(data):
    (file,) = (data / "corpus" / "single").iterdir()
    authors = {record["path"]: record["author"] for record in read_records(file)}
    assert all(authors[f"{author} 0.md"] == authors[f"{author} 1.md"] for author in range(30))
    assert "everyone.md" not in authors


def test_a_build_that_was_stopped_goes_on_and_gives_the_same_model(data, tmp_path, monkeypatch):
    whole, stopped = tmp_path / "whole", tmp_path / "stopped"
    assert train(data, whole).exit_code == 0

    shutil.copytree(FOLDER, stopped / "model")
    with monkeypatch.context() as patch:
        patch.setattr(stages, "calibrate", lambda *_: 1 / 0)
        assert isinstance(train(data, stopped).exception, ZeroDivisionError)
    assert (stopped / "model" / files.RATER).read_bytes() == (FOLDER / files.RATER).read_bytes()

    monkeypatch.setattr(Trainer, "fit", lambda _: pytest.fail("A finished stage was done again"))
    assert train(data, stopped).exit_code == 0
    for name in (*files.TRAINED, files.MANIFEST):
        assert (stopped / "model" / name).read_bytes() == (whole / "model" / name).read_bytes(), name
    assert (stopped / "model" / "spellings.tsv").exists()
    model = Model(stopped / "model")
    assert len(segment(model, model.encoder.encode_texts(SAMPLE)).change) == len(SAMPLE)


def test_a_folder_without_a_corpus_is_refused(tmp_path):
    done = train(tmp_path, tmp_path)
    assert done.exit_code == 1
    assert "too few authors" in done.stderr


def test_the_style_networks_agree_with_pytorch(data, copied):
    learnt, _ = material.load(data).split()
    fixed = tables.prepare(learnt, 2, pretrained=False)
    trainer = Trainer(learnt, fixed, Recipe(steps=8, scorer_steps=2))
    trainer.fit()
    export(trainer.encoder.eval(), trainer.scorer.eval(), fixed.vocabulary, SAMPLE, copied)
    fixed.usage.save(copied)

    encoded, codes = Encoder(copied).encode_texts(SAMPLE), [fixed.encode(text) for text in SAMPLE]
    rows = candidates(encoded.sizes)
    with torch.no_grad():
        # Each paragraph alone, so this also shows that a batch does not let neighbours leak into one another.
        sums = torch.cat([trainer.encoder.sums([paragraph]) for paragraph in codes])
        alike = torch.from_numpy(likeness(codes, fixed.usage.departures(codes), rows))
        shipped, sizes = torch.from_numpy(np.stack(encoded.style_sums)), torch.from_numpy(encoded.sizes).float()
        expected = trainer.scorer(shipped, sizes, torch.from_numpy(rows), alike).numpy()
    assert expected.std() > 0.05
    # Eight bits move a paragraph's style by a small part of what tells it from the others.
    means, shipped_means = (each.numpy() / encoded.sizes[:, None] for each in (sums, shipped))
    assert np.abs(shipped_means - means).mean() < 0.1 * means.std(0).mean()
    np.testing.assert_allclose(StyleScorer(copied).score(encoded, rows), expected, atol=0.005)


def test_the_rater_in_eight_bits_agrees_with_pytorch(copied):
    torch.manual_seed(0)
    vocabulary = Encoder(copied).vocabulary
    rater = Rater(5 * torch.randn(len(vocabulary.words), 8)).eval()
    tokens = [vocabulary.tokens(text) for text in SAMPLE]
    write_in_eight_bits(Frozen(rater), "tokens", in_rows(tokens), copied / files.RATER)
    with torch.no_grad():
        expected = torch.cat([rater.rate([[paragraph]]).means for paragraph in tokens])[:, SCALE_COLUMNS].numpy()
    assert expected.std(0).min() > 0.1
    np.testing.assert_allclose(Encoder(copied).encode_texts(SAMPLE).table[:, SCALE_COLUMNS], expected, atol=0.05)


def test_a_narrow_rater_learns_the_wide_ones_ratings(tmp_path):
    torch.manual_seed(0)
    vocabulary = Encoder(FOLDER).vocabulary
    wide = Rater(5 * torch.randn(len(vocabulary.words), 8)).eval()
    recipe = narrowing.Recipe(steps=100, width=64)
    narrow = narrowing.narrowed(wide, vocabulary, SAMPLE, recipe, tmp_path / "narrow.pt")
    passages = [[vocabulary.tokens(text)] for text in SAMPLE]
    with torch.no_grad():
        wanted, given = (rater.rate(passages).means[:, SCALE_COLUMNS] for rater in (wide, narrow))
    assert ((given - wanted).abs().mean(0) < 0.3 * wanted.std(0)).all()


def test_the_judge_agrees_with_pytorch(copied):
    torch.manual_seed(0)
    encoded = Encoder(copied).encode_texts(SAMPLE, [(n % 4 == 0, n % 3 == 0, n % 5 == 0) for n in range(len(SAMPLE))])
    rows = candidates(encoded.sizes)
    arrays = encoded.table, encoded.sizes.astype(np.float32), rows, StyleScorer(copied).score(encoded, rows)
    inputs = list(map(torch.from_numpy, arrays))
    judge = Judge(Evidence()(*inputs), made_offset=-1)
    with torch.no_grad():
        for weights in judge.parameters():
            weights.normal_(0, 0.1)
        expected = judge(*inputs).numpy()
    judge_fit.export(judge, copied / files.JUDGE)
    assert expected.std(0).min() > 0.1
    for verdict in (SEARCHED, NAMED):
        np.testing.assert_allclose(Scorer(copied).score(encoded, rows, verdict), expected[:, verdict], atol=0.01)
