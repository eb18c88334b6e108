"""Model-written prose in several voices, and the shipped model's findings on it."""

from pathlib import Path

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.rules.context import Context

ENGINE = Engine()
EXAMPLES = Path(__file__).parents[2] / "examples"


def paragraphs(name):
    return [" ".join(part.split()) for part in (EXAMPLES / name).read_text().split("\n\n")[1:]]


MANUAL = paragraphs("one-voice.md")
CHATTY = paragraphs("chatty-passage.md")[4:6]
DIARY, FORMAL = paragraphs("formal-ending.md")[:5], paragraphs("formal-ending.md")[5:]
SLANGY = (
    "Honestly, this bit's kinda a pain, lol. Just yank the old stuff, whack the new file in there and hit go, "
    "okay? If it blows up, hey, don't sweat it, you'll totally figure it out!"
)
ROUGH = [
    "When user want restore the database, he need firstly to stop service, because service is keep lock on the "
    "directory and restore is not possible to finished. After that user must copy snapshot in the folder of data.",
    "If snapshot have wrong checksum, command will gives error and nothing is happen. In this case is better take "
    "older snapshot and try it again, this is depend of how many backup you are keep in the server.",
]
SMOOTH = [
    "Before the database is restored, the service must be stopped, because it holds a lock on the directory that "
    "prevents the restore from finishing. The snapshot is then copied into the data directory.",
    "If the snapshot has the wrong checksum, the command reports an error and changes nothing. In that case an older "
    "snapshot must be used. The number of snapshots that are available depends on how many backups the server keeps.",
]
"""What `ROUGH` says, without its slips."""


def source(texts):
    return Source("\n\n".join(texts), FORMATS["markdown"])


def judge(texts, earlier=None):
    return ENGINE.check(source(texts), Context(earlier=earlier and ENGINE.page(source(earlier))))


def changes(texts, earlier=None):
    return [finding for finding in judge(texts, earlier).findings if finding.rule == "style-change"]


def passages(texts, earlier=None):
    """The first and last of the texts in each finding's passage."""
    whole = "\n\n".join(texts)
    return [tuple(whole.count("\n\n", 0, offset) for offset in found.passage) for found in changes(texts, earlier)]
