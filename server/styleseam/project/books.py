"""Reads several files as one document: those given to `--as-one`, and a LaTeX file with the files that it inputs."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from styleseam.formats import FORMATS, format_for
from styleseam.formats.book import Book, Chapters, Piece
from styleseam.formats.latex.inputs import Input, comes_with_tex, parts_of
from styleseam.formats.source import Source
from styleseam.project import files
from styleseam.project.config import absolute, spelled_like
from styleseam.project.files import Binding, Outcome, Target, Unreadable
from styleseam.project.workspace import Workspace
from styleseam.prose.text import Span

Reader = Callable[[Path], Source]
"""Raises `Unreadable`."""

_BUILT_ENDINGS = (".bbl", ".pgf", ".tikz", ".pdf_tex", ".pdf_t", ".eps_tex", ".ind", ".gls", ".sty", ".cfg", ".def")
_DEEPEST = 30
"""TeX itself stops at 15 files, one within another."""


def bind(
    workspace: Workspace, targets: Sequence[Target], as_one: bool = False, follow_inputs: bool = True
) -> list[Target]:
    """The targets, with those that make a book replaced by one that stands for it."""
    if as_one:
        readable = [target for target in targets if target.data is None and _can_read(target)]
        groups = [readable] if readable else []
    else:
        groups = [[target] for target in targets if follow_inputs and _may_input(target) and _can_read(target)]
    if not groups:
        return list(targets)
    given = {absolute(target.path): target.path for target in targets}
    books = [book for group in groups if (book := _bound(workspace, group, given, follow_inputs))]

    # The larger of two books goes first, so that a chapter with inputs of its own does not count as another book.
    covered: set[Path] = set()
    kept: dict[Path, Target] = {}
    for book in sorted(books, key=lambda book: -len(book.paths)):
        if book.path not in covered:
            kept[book.path] = book
            covered.update(book.paths)
    return [kept.get(target.path, target) for target in targets if target.path in kept or target.path not in covered]


def read(workspace: Workspace, target: Target, reader: Reader = files.read_file) -> Source:
    """A target's source, be it one file or a book. Another `reader` gives the book as it once was."""
    if target.binding is None:
        return files.read(target)
    return _Assembly(workspace, target.binding, reader).book()


def _may_input(target: Target) -> bool:
    return target.named and target.data is None and format_for(target.path) is FORMATS["latex"]


def _can_read(target: Target) -> bool:
    try:
        files.read(target)
    except Unreadable:
        return False
    return True


def _bound(
    workspace: Workspace, group: Sequence[Target], given: dict[Path, Path], follow_inputs: bool
) -> Target | None:
    """None where the group is one file that inputs no other."""
    roots = frozenset(target.path for target in group if follow_inputs and _may_input(target))
    binding = Binding(tuple(target.path for target in group), roots, given)
    assembly = _Assembly(workspace, binding, files.read_file)
    paths = tuple(assembly.book().files)
    if len(paths) == 1 and not assembly.problems:
        return None
    return replace(group[0], binding=replace(binding, paths=paths, problems=tuple(assembly.problems)))


class _Assembly:
    def __init__(self, workspace: Workspace, binding: Binding, reader: Reader) -> None:
        self._workspace, self._binding, self._reader = workspace, binding, reader
        self._seen: set[str] = set()
        self._in_body = False
        self.problems: list[Outcome] = []
        """The inputs that were left out."""

    def book(self) -> Book:
        chapters = []
        for path in self._binding.chapters:
            if self._first_visit(path):
                source = self._reader(path)
                if path in self._binding.roots:
                    self._in_body = False
                    source = Book(self._splice([path], source))
                chapters.append(Piece(path, source, Span(0, len(source.text)), editable=True))
        alone = chapters[0].source
        return alone if len(chapters) == 1 and isinstance(alone, Book) else Chapters(chapters)

    def _first_visit(self, path: Path) -> bool:
        real = os.path.realpath(path)
        first = real not in self._seen
        self._seen.add(real)
        return first

    def _splice(self, chain: list[Path], source: Source) -> list[Piece]:
        """The pieces of the last file of a chain of inputs, with those of the files that it inputs in their places."""
        path = chain[-1]
        inputs, body_start, end, has_preamble = parts_of(source.text)
        done = int(source.text.startswith("\ufeff"))
        if body_start is not None:
            # A preamble has no prose, and its inputs are often TeX's own files. A subfile's preamble is dropped.
            inputs = [each for each in inputs if each.span.start >= body_start]
            done = body_start if self._in_body else done
            self._in_body = True
        pieces, editable = [], absolute(path) in self._binding.given
        for wanted in inputs:
            where = f"{path.as_posix()}:{source.place(wanted.span).line}"
            if inner := self._follow(chain, wanted, where, in_preamble=has_preamble and not self._in_body):
                pieces += [Piece(path, source, Span(done, wanted.span.start), editable), *inner]
                done = wanted.span.end
        return [*pieces, Piece(path, source, Span(done, end), editable)]

    def _follow(self, chain: list[Path], wanted: Input, where: str, in_preamble: bool) -> list[Piece]:
        boundary = self._workspace.root(chain[0]) or absolute(chain[0]).parent
        path = self._resolve(chain, wanted.name, boundary)
        if format_for(path) is not FORMATS["latex"]:
            return []  # A drawing, a table or a bibliography that some program wrote.
        try:
            self._refuse_if_barred(chain, path, boundary)
            if wanted.optional and not os.path.lexists(path):
                return []
            may_be_of_tex = comes_with_tex(wanted.name) or (in_preamble and "/" not in wanted.name)
            if may_be_of_tex and not os.path.lexists(path):
                raise Unreadable("skipped", "not found, so taken for one of TeX's own files")
            return self._splice([*chain, path], self._reader(path)) if self._first_visit(path) else []
        except Unreadable as problem:
            outcome = problem.outcome(Target(path, named=True))
            self.problems.append(replace(outcome, reason=f"{outcome.reason} (input at {where})"))
            return []

    def _refuse_if_barred(self, chain: list[Path], path: Path, boundary: Path) -> None:
        if "\\" in path.as_posix():
            raise files.LeftOut("its name is made by a macro; name the files with --as-one")
        if not files.lies_in(path, boundary):
            raise files.LeftOut("outside the project")
        if os.path.realpath(path) in map(os.path.realpath, chain):
            loop = " > ".join(each.name for each in [*chain, path])
            raise Unreadable("error", f"the inputs go round in a loop: {loop}")
        if len(chain) > _DEEPEST:
            raise Unreadable("error", f"more than {_DEEPEST} files deep")
        if absolute(path) not in self._binding.given and self._workspace.config.excludes(path):
            raise Unreadable("skipped", "excluded by the settings")

    def _resolve(self, chain: list[Path], name: str, boundary: Path) -> Path:
        """TeX looks in the folder where it is run, which for a chapter named by itself is one further up, and the
        `import` package looks beside the file. The path is spelled as the user gave it, or else as the root's is."""
        home = absolute(chain[0]).parent
        folders = [home, absolute(chain[-1]).parent, *(up for up in home.parents if up.is_relative_to(boundary))]
        names = [name] if name.lower().endswith(".tex") else [f"{name}.tex", name]
        candidates = [absolute(folder / each) for folder in folders for each in names]
        # A name with another ending stands for itself, even if that file has yet to be built.
        likeliest = absolute(home / name) if Path(name).suffix.lower() in _BUILT_ENDINGS else candidates[0]
        inside = (path for path in candidates if path.is_relative_to(boundary))
        found = next(filter(os.path.isfile, inside), likeliest)
        return self._binding.given.get(found) or spelled_like(found, chain[0])
