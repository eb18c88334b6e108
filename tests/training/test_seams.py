"""From git checkouts to a model that the product loads, on a tiny input."""

import random
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from styleseam.voice.network import Network
from training.seams.__main__ import main

from styleseam.voice.candidates import candidates
from styleseam.voice.likeness import likeness
from styleseam.voice.seams import Model
from training import git_corpus
from training.corpus import prose, read_records
from training.seams import material, tables
from training.seams.export import export
from training.seams.fit import Recipe, Trainer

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
        commit(checkout, f"Writer {author}")
    done = CliRunner().invoke(git_corpus.main, [str(folder), str(checkout)], catch_exceptions=False)
    assert done.stdout == f"{checkout}: 60 documents by 30 authors\n"
    return folder


def test_the_corpus_holds_each_authors_own_files(data):
    (file,) = (data / "corpus" / "single").iterdir()
    authors = {record["path"]: record["author"] for record in read_records(file)}
    assert all(authors[f"{author} 0.md"] == authors[f"{author} 1.md"] for author in range(30))
    assert "everyone.md" not in authors


def test_one_command_gives_the_same_model_each_time(data, tmp_path):
    for name in ("one", "two"):
        arguments = ["train", str(data), "--model", str(tmp_path / name), "--effort", "0.002", "--no-pretrained"]
        assert CliRunner().invoke(main, arguments, catch_exceptions=False).exit_code == 0
    for file in (tmp_path / "one").iterdir():
        assert file.read_bytes() == (tmp_path / "two" / file.name).read_bytes(), file.name
    model = Model.load(tmp_path / "one")
    assert len(model.segment(model.network.encode(SAMPLE)).change) == len(SAMPLE)


def test_a_folder_without_a_corpus_is_refused(tmp_path):
    done = CliRunner().invoke(main, ["train", str(tmp_path), "--model", str(tmp_path)], catch_exceptions=False)
    assert done.exit_code == 1
    assert "too few authors" in done.stderr


def test_onnx_agrees_with_pytorch(data, tmp_path):
    learnt, _ = material.load(data).split()
    fixed = tables.prepare(learnt, 2, pretrained=False)
    trainer = Trainer(learnt, fixed, Recipe(steps=8, scorer_steps=2))
    trainer.fit()
    export(trainer.encoder, trainer.scorer, fixed.vocabulary.words, tmp_path)
    fixed.usage.save(tmp_path)

    network = Network(tmp_path)
    encoded, codes = network.encode(SAMPLE), [fixed.encode(text) for text in SAMPLE]
    rows = candidates(encoded.sizes)
    with torch.no_grad():
        # Each paragraph alone, so this also shows that a batch does not let neighbours leak into one another.
        sums = torch.cat([trainer.encoder.sums([paragraph]) for paragraph in codes])
        alike = torch.from_numpy(likeness(codes, fixed.usage.departures(codes), rows))
        expected = trainer.scorer(sums, torch.from_numpy(encoded.sizes).float(), torch.from_numpy(rows), alike).numpy()
    assert expected.std() > 0.05
    np.testing.assert_allclose(
        list(encoded.sums), sums.numpy(), rtol=1e-3, atol=0.02
    )  # The table is in half precision.
    np.testing.assert_allclose(network.score(encoded, rows), expected, atol=0.005)
