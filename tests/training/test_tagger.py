import pytest
import torch

from styleseam.prose.runtime import open_network
from styleseam.prose.tagger import table_rows
from styleseam.prose.tokens import tokenize
from training.tagger import distil
from training.tagger.network import export


def test_the_student_learns_its_teacher_and_onnx_agrees_with_pytorch(tmp_path):
    sentences = ["The file was deleted by the server.", "We quickly run three small tests.", "Open the door!"]
    lessons = distil.teach([tokenize(sentence) for sentence in sentences])
    student, names = distil.fit(lessons, epochs=60)
    export(student, names, [lesson.tokens for lesson in lessons], tmp_path / "tagger.onnx")
    network = open_network(tmp_path / "tagger.onnx")

    assert network.get_modelmeta().custom_metadata_map["tags"].split() == names
    for tokens, tags in lessons:
        rows = torch.tensor(table_rows(tokens))
        (scores,) = network.run(None, {"rows": rows.numpy()})
        expected = student(rows).detach().numpy()
        assert scores == pytest.approx(expected, abs=0.1 * float(expected.std()))  # Eight bits move them a little.
        assert [names[best] for best in scores.argmax(1)] == tags


def test_the_shipped_tagger_agrees_with_its_teacher_on_new_text():
    text = (
        "The committee has reviewed each proposal twice, and two of them were rejected because their budgets seemed "
        "too high. If you want to appeal, write to us before Friday. We'll read every letter carefully."
    )
    assert distil.agreement(distil.teach([tokenize(text)]))["tag"] > 0.9
