"""Projects whose pages are model-labelled for whether they depart from the project's voice."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training.corpus import Record, english_prose, prose, read_records, single_author_records
from training.seams.cases import Text, opening

OWN_LABELS = Path(__file__).parent / "labels" / "projects.jsonl.xz"
_LABELLED_WORDS = 420
"""The reader saw about this much of each page."""


class LabelledPage(NamedTuple):
    text: Text
    departs: Record | None
    """Its `strength`, and whether it is `meant`. None for a page that belongs."""


Projects = dict[str, list[LabelledPage]]


def given_projects(data: Path) -> Projects:
    """The data folder's projects, most of which are manuals."""
    projects = defaultdict(list)
    for file in data.glob("projects.jsonl.xz"):
        for record in read_records(file):
            projects[record["project"]].append(LabelledPage(prose(record["text"], record["format"]), record["departs"]))
    return projects


def own_projects(data: Path) -> Projects:
    """The blogs and folders of proposals that this project has labelled, where the corpus holds their pages.

    They measure a model. Many are by `dev` authors, so no weight or threshold is fitted on them.
    """
    labels = {record["host"]: record["departs"] for record in read_records(OWN_LABELS)}
    projects = defaultdict(list)
    for record in _corpus(data):
        if record["id"] in labels:
            text = [paragraph.text for paragraph in english_prose(record["text"], record["format"])]
            projects[record["source"]].append(LabelledPage(opening(text, _LABELLED_WORDS), labels[record["id"]]))
    return projects


def _corpus(data: Path) -> Iterator[Record]:
    for split in ("train", "dev"):
        yield from single_author_records(data, split)
