"""How far a reader agrees with pandoc on what is prose: `python -m benchmark.agreement FILE... [--show]`.

Needs pandoc 3.2 or later. Its paragraphs outside quotations, tables, figures and notes are taken if they pass our
rule for sentences. Two paragraphs match if four fifths of the words of the longer one are in the other, in order.
"""

import json
import re
import shutil
import subprocess
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import click

from styleseam.formats.block import is_sentence
from styleseam.formats.limits import TooLarge
from styleseam.project import files
from styleseam.prose.paragraph import NEUTRAL_WORD

_NOT_PROSE = {"BlockQuote", "Table", "Figure", "Note", "Header", "Image", "RawInline", "RawBlock", "CodeBlock"}
_WORDS = {"Code", "Math", "Cite"}
_TO_TREE = ("--to", "json", "--sandbox")
_ERB_TAG = re.compile(r"<%(=)?.*?%>", re.DOTALL)
_TYPST_OUTSIDE = re.compile(r"^[ \t]*#(?:import|include)\b.*", re.MULTILINE)
_TYPST_UNKNOWN = re.compile(r'Identifier "([\w-]+)" not found')


def pandoc_tree(path: Path) -> Any:
    """None if pandoc cannot read the file."""
    if path.suffix == ".erb":
        done = _read_erb(path.read_text("utf-8"))
    elif path.suffix == ".typ":
        done = _read_typst(path.read_text("utf-8"))
    else:
        done = _pandoc(*_TO_TREE, path)
    return None if done.returncode else json.loads(done.stdout)["blocks"]


def _pandoc(*arguments: str | Path, text: str | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(["pandoc", *arguments], input=text, capture_output=True, text=True)


def _read_erb(text: str) -> subprocess.CompletedProcess[str]:
    markdown = _ERB_TAG.sub(lambda tag: "`a`" if tag[1] else "", text)
    html = _pandoc("--from", "gfm", "--mathjax", text=markdown).stdout
    return _pandoc(*_TO_TREE, "--from", "html", text=html)


def _read_typst(text: str) -> subprocess.CompletedProcess[str]:
    """pandoc runs Typst's code, so each imported function gets a plain stand-in."""
    text = _TYPST_OUTSIDE.sub("", text)
    known: set[str] = set()
    while True:
        done = _pandoc(*_TO_TREE, "--from", "typst", text=text)
        unknown = _TYPST_UNKNOWN.search(done.stderr)
        if not done.returncode or unknown is None or unknown[1] in known:
            return done
        known.add(unknown[1])
        text = f"#let {unknown[1]}(..given) = given.pos().at(-1, default: [])\n{text}"


def paragraphs(node: Any) -> Iterator[str]:
    if isinstance(node, list):
        for child in node:
            yield from paragraphs(child)
    elif isinstance(node, dict) and node["t"] in ("Para", "Plain"):
        yield " ".join(_text(node["c"]).split())
    elif isinstance(node, dict) and node["t"] not in _NOT_PROSE:
        yield from paragraphs(node.get("c"))


def _text(node: Any) -> str:
    if isinstance(node, list):
        return "".join(map(_text, node))
    if not isinstance(node, dict) or node["t"] in _NOT_PROSE:
        return ""
    if node["t"] in _WORDS:
        return NEUTRAL_WORD
    if node["t"] in ("Space", "SoftBreak", "LineBreak"):
        return " "
    return str(node["c"]) if node["t"] == "Str" else _text(node.get("c"))


def unmatched(texts: list[str], others: list[str]) -> list[str]:
    other_words = [_words(text) for text in others]
    return [text for text in texts if not any(_alike(_words(text), words) for words in other_words)]


def _words(text: str) -> tuple[str, ...]:
    """Without the `[label]` that pandoc prints for a reference."""
    return tuple(re.findall(r"[^\W\d_]+", re.sub(r"\[[\w:.-]+\]", "", text.lower())))


def _alike(first: tuple[str, ...], second: tuple[str, ...]) -> bool:
    needed = 0.8 * max(len(first), len(second))
    if first == second or min(len(first), len(second)) < needed or 2 * len({*first} & {*second}) < len({*first}):
        return first == second
    return sum(block.size for block in SequenceMatcher(None, first, second, False).get_matching_blocks()) >= needed


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--show", is_flag=True, help="List the paragraphs that only one of the two finds.")
def main(paths: tuple[Path, ...], show: bool) -> None:
    if shutil.which("pandoc") is None:
        raise click.ClickException("pandoc is not on your PATH; install version 3.2 or later")
    judged = ours_in_all = theirs_in_all = only_ours = only_theirs = 0
    for path in paths:
        try:
            ours = [paragraph.text for paragraph in files.decode(path, files.read_bytes(path)).parse().paragraphs]
        except (files.Unreadable, TooLarge) as error:
            click.echo(f"{path}: styleseam cannot read it: {error}")
            continue
        if (tree := pandoc_tree(path)) is None:
            click.echo(f"{path}: pandoc cannot read it")
            continue
        theirs = list(filter(is_sentence, paragraphs(tree)))
        extra, missed = unmatched(ours, theirs), unmatched(theirs, ours)
        judged, ours_in_all, theirs_in_all = judged + 1, ours_in_all + len(ours), theirs_in_all + len(theirs)
        only_ours, only_theirs = only_ours + len(extra), only_theirs + len(missed)
        for finder, texts in (("styleseam", extra), ("pandoc", missed)) if show else ():
            for text in texts:
                click.echo(f"{path}: only {finder}: {text}")
    if not judged:
        raise click.ClickException("no file was read by both; Typst needs pandoc 3.2 or later")
    if not (ours_in_all and theirs_in_all):
        raise click.ClickException(f"nothing to compare: we find {ours_in_all} paragraphs, and pandoc {theirs_in_all}")
    click.echo(f"{judged} files")
    click.echo(f"pandoc finds {1 - only_ours / ours_in_all:.1%} of our {ours_in_all:,} paragraphs")
    click.echo(f"we find {1 - only_theirs / theirs_in_all:.1%} of its {theirs_in_all:,} paragraphs")


if __name__ == "__main__":
    main()
