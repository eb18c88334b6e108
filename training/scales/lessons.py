"""The teacher's labels for passages of the corpus, kept on disk."""

import pickle
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

from tqdm import trange

from training.scales.passages import Passage
from training.scales.teacher import Label

_SAVED_TOGETHER = 2000

Lessons = list[tuple[Passage, Label]]


def labelled(passages: Sequence[Passage], label: Callable[[list[str]], list[Label]], folder: Path) -> list[Label]:
    """The teacher's labels. Each batch is kept in the folder under its content, so no work is ever done twice."""
    folder.mkdir(parents=True, exist_ok=True)
    labels: list[Label] = []
    for start in trange(0, len(passages), _SAVED_TOGETHER, desc="Labelling", mininterval=20):
        texts = [passage.text for passage in passages[start : start + _SAVED_TOGETHER]]
        file = folder / sha256("\n".join(texts).encode()).hexdigest()[:20]
        if not file.exists():
            draft = file.with_suffix(".draft")
            draft.write_bytes(pickle.dumps(label(texts)))
            draft.replace(file)
        labels += pickle.loads(file.read_bytes())
    return labels
