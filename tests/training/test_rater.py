"""The teacher, the planted slips and the training loop, on tiny inputs."""

import numpy as np
import pytest
import torch
from torch import nn

from styleseam.voice.vocabulary import SPECIAL, Vocabulary
from training import descent
from training.pretrained import DISTILROBERTA
from training.scales.fit import Recipe, Trainer
from training.scales.lessons import labelled
from training.scales.network import Rater
from training.scales.passages import Passage
from training.scales.ratings import Rating
from training.scales.slips import Planter
from training.scales.teacher import Teacher, tune

CLEAN = "The service writes a snapshot to the folder and checks the size of each file in the morning."
ROUGH = "Service write snapshot in folder and check size of each files in morning."
RATINGS = [Rating("a", [CLEAN], (9.0,) * 7, 0, ()), Rating("b", [ROUGH], (2.0,) * 7, 1, (0, 1, 10))]


def test_each_planted_slip_is_marked_and_nothing_else():
    planter, words = Planter([CLEAN] * 5), CLEAN.split()
    planted = [planter.plant(words, 0.08) for _ in range(200)]
    assert 20 < sum(written != words for written, _ in planted) < 190
    for written, wrong in planted:
        assert len(written) == len(wrong)
        assert any(wrong) == (written != words)
        first = wrong.index(True) if any(wrong) else len(words)
        assert written[:first] == words[:first]


def test_a_stopped_descent_goes_on_from_its_checkpoint(tmp_path, monkeypatch):
    monkeypatch.setattr(descent, "_SECONDS_BETWEEN_CHECKPOINTS", 0)

    def run(checkpoint, stop_at=None):
        torch.manual_seed(0)
        network, steps = nn.Linear(2, 1), []

        def loss(step):
            if step == stop_at:
                raise KeyboardInterrupt
            steps.append(step)
            return network(torch.ones(2)).sum() ** 2

        descent.descend("Test", network, [descent.adam(network.parameters(), 0.1, 0)], 6, loss, checkpoint)
        return steps, network.weight.tolist()

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "state", stop_at=4)
    assert run(tmp_path / "state") == ([4, 5], run(None)[1])
    assert run(tmp_path / "state")[0] == []


def test_the_teacher_labels_each_word_once_and_the_rater_learns_from_it(tmp_path):
    teacher = Teacher(DISTILROBERTA)
    tune(teacher, RATINGS, RATINGS, 1, tmp_path)
    passages = [Passage("repository", author, "page", [text]) for author in "ab" for text in (CLEAN, ROUGH)]
    labels = labelled(passages, teacher.label, tmp_path / "lessons")
    assert [len(label.slips) for label in labels] == [len(passage.text.split()) for passage in passages]
    again = labelled(passages, lambda _: pytest.fail("The labels were not kept"), tmp_path / "lessons")
    np.testing.assert_array_equal(again[0].scales, labels[0].scales)

    torch.manual_seed(0)
    vocabulary = Vocabulary([*SPECIAL, *sorted(set(f"{CLEAN} {ROUGH}".lower().replace(".", "").split()))])
    rater = Rater(torch.randn(len(vocabulary.words), 8))
    recipe = Recipe(steps=60, rated=8, taught=4, planted=1)
    Trainer(rater, vocabulary, RATINGS, list(zip(passages, labels, strict=True)), recipe).fit(None)
    clean, rough = rater.rate([[vocabulary.tokens(CLEAN)], [vocabulary.tokens(ROUGH)]]).means[:, 0].tolist()
    assert clean > rough + 2
