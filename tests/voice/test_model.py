"""The shipped model's files, and what it says of a single text."""

import json
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from styleseam.cli import main
from styleseam.voice import files
from styleseam.voice.errors import BrokenModel
from styleseam.voice.model import Model
from styleseam.voice.scales import JOBS, SCALES
from styleseam.voice.verdicts import Thresholds
from styleseam.voice.vocabulary import ATTACHED, NEAR_MISS
from styleseam_model import FOLDER
from tests.voice.samples import DIARY, ENGINE, FORMAL, MANUAL, ROUGH, SMOOTH

PITCH = [
    "Supercharge your workflow with our amazing, blazingly fast new platform! It is the ultimate solution that your "
    "team will love, with powerful features that make every task effortless. Try it today and unleash the future!",
    "Join thousands of delighted customers.",
]


def segmented(texts):
    done = CliRunner().invoke(main, ["segment", "--format", "json", "-"], "\n\n".join(texts), catch_exceptions=False)
    return json.loads(done.stdout)["files"][0]


@pytest.mark.parametrize(
    ("scale", "lower", "higher"),
    [
        ("polish", ROUGH, SMOOTH),
        ("formality", DIARY, FORMAL),
        ("presence", MANUAL, DIARY),
        ("promotion", MANUAL, PITCH),
    ],
)
def test_the_scales_tell_plain_cases_apart(scale, lower, higher):
    assert segmented(lower)["scales"][scale] + 2 < segmented(higher)["scales"][scale]


def test_a_page_that_is_too_short_to_check_is_still_rated():
    file = segmented(ROUGH)
    assert file["status"] == "skipped"
    for rated in (file, *file["paragraphs"]):
        assert tuple(rated["scales"]) == SCALES
        assert all(0 <= value <= 9 for value in rated["scales"].values())
    assert all(paragraph["job"] in JOBS for paragraph in file["paragraphs"])
    assert segmented(["Too few words to rate."])["scales"] is None


def test_a_rating_does_not_depend_on_the_paragraphs_beside_it():
    alone, among = (Model(FOLDER).encoder.encode_texts(texts) for texts in (ROUGH[:1], DIARY + ROUGH))
    assert alone.table[0].tolist() == pytest.approx(among.table[len(DIARY)].tolist(), abs=1e-4)


def test_a_token_knows_its_spacing_and_a_likely_misspelling():
    traits = ENGINE.model.encoder.vocabulary.tokens("the databse, kubelets , xylqzor")[:, 1]
    assert traits.tolist() == [0, NEAR_MISS, ATTACHED, 0, 0, 0]


@pytest.mark.parametrize("name", files.TRAINED)
def test_a_file_from_another_training_is_refused(tmp_path, name):
    folder = shutil.copytree(FOLDER, tmp_path / "model")
    with (folder / name).open("ab") as file:
        file.write(b"\n")
    with pytest.raises(BrokenModel, match=name):
        Model(folder)


def test_a_finding_starts_at_a_distance_of_one():
    verdicts = [Thresholds(info=2, warning=6).verdict(score) for score in (-50, 1, 2, 2.001, 6.5, 5000)]
    assert [verdict.severity for verdict in verdicts] == [None, None, None, "info", "warning", "warning"]
    distances = [verdict.distance for verdict in verdicts]
    assert distances == sorted(set(distances))
    assert distances[2:4] == [0.99, 1.0]


def test_the_model_is_whole_in_a_checkout_that_converts_line_ends(tmp_path):
    """Git does so by default on Windows, where pip and pre-commit install from a checkout."""
    shutil.copytree(FOLDER, tmp_path / "model/styleseam_model")
    shutil.copy(FOLDER.parents[1] / ".gitattributes", tmp_path)
    for arguments in (["init"], ["add", "model"], ["checkout-index", "--all", "--prefix=windows/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *arguments], cwd=tmp_path, check=True, capture_output=True)
    files.verify(tmp_path / "windows/model/styleseam_model")
