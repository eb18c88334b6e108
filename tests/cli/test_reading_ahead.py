"""Taking several pages through each stage together saves work, and changes no result."""

import pytest

from styleseam.engine import Engine
from styleseam.project.cache import Cache
from styleseam.project.files import read_file
from styleseam.project.workspace import Workspace
from styleseam.rules.conventions.registry import CONVENTIONS
from styleseam.voice import seams
from tests.cli.project import CLEAN, MIXED, OTHER_SEAM, SEAM

PAGES = {"a.md": SEAM, "b.md": CLEAN, "empty.md": "", "high/c.md": OTHER_SEAM, "short.md": MIXED}


@pytest.fixture
def sources(project):
    project.write("high/styleseam.toml", 'sensitivity = "high"')
    paths = [project.write(name, text) for name, text in PAGES.items()]
    return [(path, read_file(path)) for path in paths]


@pytest.fixture
def searches(monkeypatch):
    """The sensitivity of each search for seams."""
    made, search = [], seams.segment
    monkeypatch.setattr(seams, "segment", lambda *arguments: made.append(arguments[-1]) or search(*arguments))
    return made


def findings(workspace, sources):
    engine = workspace.engine
    return [engine.findings(engine.page(source), workspace.context(path)) for path, source in sources]


def test_each_page_is_searched_once_under_its_own_settings_with_the_same_result(sources, searches):
    workspace = Workspace(Engine())
    with workspace.reading_ahead(sources):
        assert searches == ["low", "low", "high"]
        found = findings(workspace, sources)
    assert len(searches) == 3
    assert any(found)
    assert found == findings(Workspace(Engine()), sources)


def test_only_pages_that_the_cache_lacks_are_read(project, sources, searches):
    project.run("check")
    project.edit("high/c.md", " the ", " a ")
    searches.clear()
    workspace = Workspace(Engine(cache=Cache(project.root.parent / "cache")))
    with workspace.reading_ahead([(path, read_file(path)) for path, _ in sources]):
        assert searches == ["high"]
    workspace.engine.cache.close()


def test_a_rule_that_is_off_reads_nothing(project, sources, searches):
    project.write("high/styleseam.toml", '[rules]\nstyle-change = "off"')
    with Workspace(Engine()).reading_ahead(sources):
        assert searches == ["low", "low"]


def test_a_fault_in_one_page_is_reported_for_that_page_alone(project, sources, monkeypatch):
    def find(prose):
        assert "harbour" not in prose.text
        return ()

    monkeypatch.setattr(CONVENTIONS["date"], "find", find)
    project.write("short.md", "The sea is dark.\n")
    project.write("alone/styleseam.toml", "")
    project.write("alone/bad.md", MIXED)
    files = project.files("--no-cache")
    assert [name for name in files if files[name]["status"] == "error"] == ["alone/bad.md"]
    assert files["a.md"]["findings"]
