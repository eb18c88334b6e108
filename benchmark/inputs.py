"""Writes the files that are timed: real documents from the corpus, and hostile ones."""

import random
import re
import subprocess
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from benchmark.packing import packed
from styleseam.formats import FORMATS
from styleseam.formats.limits import MAX_BYTES, MOST_BLOCKS
from training.corpus import prose, read_records, single_author_records

FORMAT_NAMES = ("markdown", "rst", "asciidoc", "latex", "text", "typst", "notebook", "word")
FORMAT_WORDS = 300_000
_EXAMPLES = Path(__file__).parents[1] / "examples"


def write_real(data: Path, root: Path) -> None:
    records = single_author_records(data, "dev") + single_author_records(data, "train")
    random.Random(0).shuffle(records)
    texts = {name: [record["text"] for record in records if record["format"] == name] for name in FORMAT_NAMES}
    markdown = texts["markdown"]
    # The corpus has little or nothing in the other formats, so those are made from the prose of the Markdown.
    plain = [prose(text) for text in _up_to(markdown, 2 * FORMAT_WORDS)]
    texts["text"] = ["\n\n".join(paragraphs).replace("\ufffc", "it") for paragraphs in plain]
    texts["latex"] = ["\\section{Text}\n" + "\n\n".join(map(_latex, paragraphs)) for paragraphs in plain]
    texts["typst"] = ["= Text\n" + "\n\n".join(map(_typst, paragraphs)) for paragraphs in plain]
    texts["notebook"], texts["word"] = markdown, texts["text"]
    for name in FORMAT_NAMES:
        _write_all(root / name, name, _up_to(texts[name], FORMAT_WORDS))
    _write_all(root / "tenth", "markdown", _up_to(markdown, 100_000))
    _write_all(root / "million", "markdown", _up_to(markdown, 1_000_000))
    (root / "small.md").write_text(next(text for text in markdown if 1950 < len(text.split()) < 2050), "utf-8")
    closed = [text for text in markdown if text.count("```") % 2 == 0]
    novel = max((book["text"] for book in read_records(data / "reference" / "books-austen.jsonl.xz")), key=len)
    guest = (_EXAMPLES / "chatty-passage.md").read_text("utf-8")
    for words in (10_000, 100_000):
        blocks = (block for text in closed for block in text.split("\n\n"))
        (root / f"joined-{words}.md").write_text("\n\n".join(_up_to(blocks, words)), "utf-8")
    for name in ("rst", "asciidoc", "latex", "typst"):
        pages = _up_to((text for text in texts[name] if len(text.split()) < 1500), 9500)
        (root / f"joined-10000{FORMATS[name].extensions[0]}").write_text("\n\n".join(pages), "utf-8")
    for words in (10_000, 100_000):
        chapters = _up_to(novel.split("\n\n"), words)
        (root / f"novel-{words}.md").write_text("\n\n".join([*islice(chapters, 50), guest, *chapters]), "utf-8")
    whole = "\n\n".join(_up_to(closed, 2_000_000)).encode()
    (root / "largest.md").write_bytes(whole[: whole.rindex(b"\n", 0, MAX_BYTES)])
    # No file that is within the limits is known to need more memory than this one.
    line = "It is so in number {} of all of these parts, and we say that it is so in all of the others too.\n\n"
    (root / "most-paragraphs.md").write_text("".join(map(line.format, range(MOST_BLOCKS - 1000))), "utf-8")


def commit(folder: Path) -> None:
    for arguments in (["init"], ["add", "."], ["-c", "user.name=b", "-c", "user.email=b@example.org", "commit", "-mb"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)


def commit_and_edit(folder: Path) -> None:
    """Makes the folder a git repository in which one file in twenty has changed."""
    commit(folder)
    for path in sorted(folder.glob("*.md"))[::20]:
        path.write_text(path.read_text("utf-8") + "\nThis sentence was added to the end of the page.\n", "utf-8")


def hostile(name: str) -> dict[str, str]:
    sentence = "The quick reader sees that this is one more sentence of the text. "
    around = (3 * sentence + "\n\n") * 4
    opener = {"markdown": "> - ", "notebook": "> - ", "typst": "#emph[", "latex": "\\emph{", "asciidoc": "[.a]#"}.get(
        name
    )
    nested = opener * 1500 + sentence if opener else "".join(f"{' ' * n}- {sentence}\n\n" for n in range(1500))
    return {
        "A 1 MB line": around + sentence * 16_000,
        "200,000 exclamation marks": around + sentence + "!" * 200_000,
        "1,500 levels of nesting": around + nested,
        "30,000 unclosed brackets": around + sentence + "[a {b (c " * 10_000,
        "30,000 paragraphs": "".join(f"This is number {n} of them. {sentence}\n\n" for n in range(30_000)),
        "3.3 million asterisks": "*a " * 3_300_000,
        "900,000 paragraphs": "It is so.\n\n" * 900_000,
        "Over the size limit": sentence * (MAX_BYTES // len(sentence) + 1),
    }


def write_hostile(root: Path) -> None:
    for name in FORMAT_NAMES:
        for title, text in hostile(name).items():
            (root / title).mkdir(parents=True, exist_ok=True)
            (root / title / f"file{FORMATS[name].extensions[0]}").write_bytes(packed(name, text))


def _typst(paragraph: str) -> str:
    first, _, rest = re.sub(r"[#$*_@<`~/\\\[\]]", r"\\\g<0>", paragraph).replace("\ufffc", "$x_i$").partition(" ")
    return f"#emph[{first}] {rest} @source"


def _latex(paragraph: str) -> str:
    escaped = "".join(f"\\{c}" if c in "%$&#_{}" else c for c in paragraph.replace("\\", "/"))
    first, _, rest = escaped.replace("\ufffc", "$x_i$").partition(" ")
    return f"\\emph{{{first}}} {rest}~\\cite{{source}}"


def _up_to(texts: Iterable[str], words: int) -> Iterator[str]:
    for text in texts:
        if words <= 0:
            return
        words -= len(text.split())
        yield text


def _write_all(folder: Path, name: str, texts: Iterable[str]) -> None:
    folder.mkdir()
    for number, text in enumerate(texts):
        (folder / f"{number:04}{FORMATS[name].extensions[0]}").write_bytes(packed(name, text))
