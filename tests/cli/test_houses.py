"""Which pages make up a house, and how little of a project is read for it."""

import pickle
from pathlib import Path

import pytest

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.project.cache import Cache
from styleseam.project.houses import SAMPLE_PAGES
from styleseam.project.since import committed
from styleseam.project.workspace import Workspace
from styleseam.rules.context import Context
from styleseam.rules.page import Fact
from styleseam.rules.registry import RULES
from tests.formats.packed import notebook, saved, word_file

read = []


def count_words(page):
    read.append(page.source.text)
    return len(page.source.text.split())


WORDS = Fact("words", int, count_words)


@pytest.fixture(autouse=True)
def unmarked(project, monkeypatch):
    """No settings lie above the project, and the only fact that any rule wants of a house is `WORDS`."""
    (project.root.parent / "styleseam.toml").unlink()
    for rule in RULES.values():
        monkeypatch.setattr(rule, "house_facts", (WORDS,))
    read.clear()


def house_of(name, **options):
    return Workspace(Engine(), **options).context(Path(name)).house


def names(house):
    return [member.name for member in house.sample]


def test_the_project_is_marked_by_settings_or_else_by_git_or_else_by_the_named_folder(project):
    for name in ("top.md", "docs/a.md", "docs/deep/b.md"):
        project.write(name, "Text.")
    assert house_of("docs/deep/b.md") is None
    assert names(house_of("docs/deep/b.md", folders=[Path("docs")])) == ["a.md", "deep/b.md"]
    project.commit()
    assert names(house_of("docs/deep/b.md", folders=[Path("docs")])) == ["docs/a.md", "docs/deep/b.md", "top.md"]
    project.write("docs/styleseam.toml", "")
    assert names(house_of("docs/deep/b.md")) == ["a.md", "deep/b.md"]
    assert names(house_of("top.md")) == ["top.md"]


def test_a_house_has_no_page_that_is_excluded_or_in_another_house(project):
    project.write("styleseam.toml", 'exclude = ["old/"]\n[[overrides]]\npaths = ["blog/"]\nhouse = "blog"')
    project.write("broken/styleseam.toml", "=")
    for name in ("a.md", "LICENSE.md", "old/b.md", "blog/c.md", "blog/d.rst", "broken/e.md"):
        project.write(name, "Text.")
    assert names(house_of("a.md")) == names(house_of("old/b.md")) == ["a.md"]
    blog = house_of("blog/c.md")
    assert (blog.name, blog.size, names(blog)) == ("blog", 2, ["blog/c.md", "blog/d.rst"])


def test_nothing_outside_the_project_is_read(project, tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/b.md").write_text("Secret words.")
    project.write("a.md", "Text.")
    project.write("moved/b.md", "Text.")
    project.commit()
    project.git("mv", "moved", "kept")
    project.git("reset")
    for link, target in (("moved", "outside"), ("folder", "outside"), ("link.md", "outside/b.md")):
        Path(link).symlink_to(tmp_path / target)
    assert sum(house_of("a.md").facts(WORDS).values()) == 2
    assert "Secret words." not in read


def test_the_sample_is_bounded_and_a_new_page_displaces_one_at_most(project):
    project.write("styleseam.toml", "")
    for number in range(3 * SAMPLE_PAGES):
        project.write(f"{number}.md", f"Page {number}.")
    house = house_of("0.md")
    assert (house.size, len(house.facts(WORDS)), len(read)) == (3 * SAMPLE_PAGES, SAMPLE_PAGES, SAMPLE_PAGES)
    assert names(house_of("7.md", folders=[Path()])) == names(house)
    project.write("new.md", "Text.")
    assert len(set(names(house)) - set(names(house_of("0.md")))) <= 1


def test_a_long_page_gives_the_same_opening_whatever_its_line_ends(project):
    project.write("styleseam.toml", "")
    text = "These five words are here.\n\n" * 20_000
    project.write("lf.md", text)
    project.write("crlf.md", "\ufeff" + text.replace("\n", "\r\n"))
    project.write("huge.md", text * 10)
    words = house_of("lf.md").facts(WORDS)
    assert words["huge.md"] == 0
    assert 5_000 < words["lf.md"] == words["crlf.md"] < 20_000


def test_an_editor_never_waits_for_the_house_and_a_save_reads_one_page(project):
    project.write("styleseam.toml", "")
    pages = [project.write(f"{name}.md", f"Page {name}.") for name in "abc"]
    workspace = Workspace(Engine())

    def words():
        return workspace.context(pages[0], wait=False).house.facts(WORDS)

    assert (workspace.context(pages[0], wait=False).house, read) == (None, [])
    assert list(workspace.read_house(pages[0])) == [(1, 3), (2, 3), (3, 3)]
    assert list(workspace.read_house(pages[1])) == []

    workspace.changed(project.write("b.md", "Now it has five words."))
    assert words()["b.md"] == 2
    assert list(workspace.read_house(pages[0])) == [(1, 1)]
    assert words() == {"a.md": 2, "b.md": 5, "c.md": 2}

    pages[2].unlink()
    workspace.changed(pages[2])
    workspace.changed(project.write("d.md", "New."))
    assert list(workspace.read_house(pages[0])) == [(1, 1)]
    assert words() == {"a.md": 2, "b.md": 5, "d.md": 1}

    project.write("styleseam.toml", 'exclude = ["b.md"]')
    workspace.reread_settings()
    assert list(workspace.read_house(pages[0])) == []
    assert words() == {"a.md": 2, "d.md": 1}


@pytest.mark.parametrize("cached", [False, True])
def test_a_spawned_worker_does_not_read_the_house_again(project, cached):
    project.write("styleseam.toml", "")
    pages = [project.write(f"{name}.md", f"Page {name}.") for name in "abc"]
    workspace = Workspace(Engine(cache=Cache(project.root.parent / "cache") if cached else None))
    workspace.prepare_to_share(pages)
    copy = pickle.loads(pickle.dumps(workspace))
    assert len(copy.context(pages[0]).house.facts(WORDS)) == len(read) == 3


@pytest.mark.parametrize("opened", [False, True])
def test_a_spawned_worker_has_the_text_that_the_sample_was_taken_from(project, opened):
    project.write("styleseam.toml", "")
    text = "This is the page."
    pages = {"a.md": text, "b.ipynb": notebook(text), "c.docx": saved(word_file(text))}
    paths = [project.write(name, content) for name, content in pages.items()]
    house = house_of("a.md")
    if opened:
        house.facts(WORDS)
    for path in paths:
        path.unlink()
    copy = pickle.loads(pickle.dumps(house))
    assert [each.text for member in copy.sample for each in member.opening().paragraphs] == [text] * 3


FIRST = "The service writes a snapshot of its state to the disk every hour, and keeps the last ten."
SECOND = "To restore one, stop the service and copy the file into place."
ADDED = "Honestly, you will hardly ever need to do any of this."


@pytest.mark.parametrize(
    ("text", "new"),
    [
        (f"{FIRST}\n\n{ADDED}\n\n{SECOND}", [1]),
        (f"{SECOND}\n\n{FIRST}", []),
        (f"{FIRST} {SECOND}".replace(", ", ",\n"), []),
        (f"{FIRST}\n\n{SECOND}".replace(", and", ".\n\nIt"), []),
        (f"{FIRST}\n\n{SECOND}".replace("disk", "drive").replace("stop", "halt"), []),
        (f"{FIRST}\n\n{ADDED}", [1]),
    ],
    ids=["added", "moved", "joined", "split", "mended", "replaced"],
)
def test_only_new_wording_is_new_text(project, text, new):
    path = project.write("docs/a.md", f"{FIRST}\n\n{SECOND}\n")
    assert committed(path) is None
    project.commit()
    engine = Engine()
    context = Context(earlier=engine.page(committed(path)))
    assert context.new(engine.page(Source(text, FORMATS["markdown"]))) == new
