"""The `house-voice` rule and the `house` command, through the command line and the server."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
import zlib
from itertools import pairwise
from pathlib import Path

import pytest

from styleseam.project.houses import SAMPLE_PAGES, SampledPage
from styleseam.voice.encoder import Encoder
from tests.cli.project import CHATTY, COMMAND, FORMAL
from tests.cli.test_cache import query
from tests.lsp.editor import Editor, capabilities, until

ODD = f"""# Tips

{CHATTY}
Seriously, you're gonna love it. It's just so, so cool! Trust me, I've tried 'em all, and wow!

So yeah, that's pretty much it, folks! Go on, give it a whirl, and don't be shy if you've got questions, okay?
"""
SPELLING = "\nThe colour of the indicator shows the state of the service.\n"


@pytest.fixture
def manual(project):
    """Five sober pages with British spelling, and `docs/odd.md`."""
    project.write("styleseam.toml", "")
    paragraphs = FORMAL.strip().split("\n\n")
    for number in range(5):
        project.write(
            f"docs/{number}.md", "\n\n".join(paragraphs[:number] + paragraphs[number + 1 :]) + "\n" + SPELLING
        )
    project.write("docs/odd.md", ODD)


pytestmark = pytest.mark.usefixtures("manual")


def out_of_voice(project, *arguments):
    files = project.files(*arguments)
    return [path for path in files for finding in files[path]["findings"] if finding["rule"] == "house-voice"]


@pytest.mark.parametrize("more_pages", [0, SAMPLE_PAGES + 20], ids=["whole house", "sample"])
@pytest.mark.parametrize("marker", ["settings", "git"])
async def test_a_page_has_the_same_findings_alone_in_a_walk_and_in_the_server(project, marker, more_pages):
    page = project.write("docs/odd.md", ODD + "\nOh, and the color is totally awesome!\n")
    for number in range(more_pages):
        shutil.copy(f"docs/{number % 5}.md", f"docs/copy-{number}.md")
    if marker == "git":
        for folder in (project.root, project.root.parent):
            (folder / "styleseam.toml").unlink()
        project.commit()

    async def in_server():
        async with Editor.running(capabilities("neovim", "utf-16"), [project.root / "docs"]) as editor:
            buffer = await editor.open(page, page.read_text())
            await until(lambda: buffer.found("house-voice"))
            return buffer.as_command_line()

    def forget():
        shutil.rmtree(os.environ["STYLESEAM_CACHE_DIR"], ignore_errors=True)

    expected = project.files("--no-cache", "docs/odd.md")["docs/odd.md"]["findings"]
    assert {"house-voice", "mixed-convention"} <= {finding["rule"] for finding in expected}
    for paths in (["docs/odd.md"], ["docs"]):
        forget()
        for _cold_then_warm in range(2):
            assert project.files(*paths)["docs/odd.md"]["findings"] == expected
    keys = "rule", "message", "line", "column", "end_line", "end_column"
    diagnostics = [tuple(finding[key] for key in keys) for finding in expected]
    assert await in_server() == diagnostics
    forget()
    assert await in_server() == diagnostics


def test_a_cached_finding_follows_the_other_pages(project):
    assert out_of_voice(project) == ["docs/odd.md"]
    for number in range(5):
        project.write(f"docs/{number}.md", ODD)
    assert out_of_voice(project, "docs/odd.md") == []


def test_a_cached_run_with_a_house_loads_no_library(project):
    fresh = project.run("check")
    run = subprocess.run([sys.executable, "-X", "importtime", COMMAND, "check"], capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == fresh[:2]
    assert not {line.split("|")[-1].strip() for line in run.stderr.splitlines()} & {"numpy", "spacy", "onnxruntime"}


@pytest.mark.parametrize("output_format", ["text", "concise", "json", "github", "gitlab", "sarif"])
def test_every_format_shows_it(project, output_format):
    project.commit()
    (finding,) = [each for each in project.files()["docs/odd.md"]["findings"] if each["rule"] == "house-voice"]
    status, out, _ = project.run("check", "--format", output_format)
    assert (status, finding["line"]) == (1, 3)
    assert "house-voice" in out
    assert " ".join(finding["message"].split()[:5]) in out


@pytest.mark.parametrize(
    ("rules", "severities"),
    [
        ('style-change = "off"', []),
        ('style-change = "hint"', ["hint"]),
        ('style-change = "off"\nhouse-voice = "info"', ["info"]),
    ],
)
def test_it_takes_the_level_of_style_change_unless_it_has_its_own(project, rules, severities):
    project.write("styleseam.toml", f"[rules]\nmixed-convention = 'off'\n{rules}")
    findings = project.files("docs/odd.md")["docs/odd.md"]["findings"]
    assert [finding["severity"] for finding in findings if finding["rule"] == "house-voice"] == severities


def test_a_comment_or_a_house_of_its_own_excuses_the_page(project):
    project.write("docs/odd.md", f"{ODD}\n<!-- styleseam: ignore house-voice -->\n")
    project.write("blog/post.md", ODD)
    assert out_of_voice(project) == ["blog/post.md"]
    project.write("styleseam.toml", '[[overrides]]\npaths = ["blog/"]\nhouse = "blog"')
    assert out_of_voice(project) == []


def test_a_baseline_hides_the_page_through_an_edit_and_a_new_name_but_hides_no_other(project):
    project.run("check", "--write-baseline", "baseline.json")
    project.edit("docs/odd.md", "So I finally caved and tried it", "Well, I gave in and had a go")
    assert out_of_voice(project, "--baseline", "baseline.json") == []
    project.write("docs/second.md", ODD)
    assert out_of_voice(project, "--baseline", "baseline.json") == ["docs/second.md"]
    Path("docs/second.md").unlink()
    Path("docs/odd.md").rename("docs/tips.md")
    assert out_of_voice(project, "--baseline", "baseline.json") == []


def test_since_reports_a_page_that_is_new_or_newly_out_of_voice_and_never_an_old_one(project):
    project.commit()
    project.edit("docs/odd.md", "So I finally caved", "Well, I gave in")
    assert out_of_voice(project, "--since", "HEAD") == []
    project.git("mv", "docs/odd.md", "docs/tips.md")
    assert out_of_voice(project, "--since", "HEAD") == []
    project.write("docs/0.md", ODD)
    assert out_of_voice(project, "--since", "HEAD") == ["docs/0.md"]
    project.git("restore", "docs/0.md")
    project.write("docs/new.md", ODD.replace("!", "!!"))
    assert out_of_voice(project, "--since", "HEAD") == ["docs/new.md"]


def test_since_reports_a_page_that_moves_into_a_house_where_it_is_odd(project):
    project.write("styleseam.toml", '[[overrides]]\npaths = ["blog/"]\nhouse = "blog"')
    Path("blog").mkdir()
    Path("docs/odd.md").rename("blog/odd.md")
    project.commit()
    project.git("mv", "blog/odd.md", "docs/odd.md")
    assert out_of_voice(project, "--since", "HEAD") == ["docs/odd.md"]


def test_house_gives_the_voice_the_conventions_and_the_farthest_page_first(project):
    project.write("docs/stub.md", "This page is still to be written.")
    house = json.loads(project.run("house", "--format", "json").out)
    assert (house["size"], house["sampled"], house["house"]) == (7, 7, None)
    assert {"convention": "dialect", "form": "british", "declared": None, "pages": {"british": 5}} in house[
        "conventions"
    ]

    odd, *sober, stub = house["pages"]
    (finding,) = [each for each in project.files()["docs/odd.md"]["findings"] if each["rule"] == "house-voice"]
    assert (odd["path"], odd["distance"]) == ("docs/odd.md", finding["distance"])
    assert odd["scales"]["formality"] < house["scales"]["formality"]["middle"] - 1
    distances = [page["distance"] for page in sober]
    assert distances == sorted(distances, reverse=True)
    assert distances[0] < 1 < odd["distance"]
    assert (stub["path"], stub["distance"]) == ("docs/stub.md", None)

    status, text, _ = project.run("house")
    assert status == 0
    assert f"Its voice is {house['voice']}." in text
    assert f"{odd['distance']:.2f}  docs/odd.md  {odd['differences'][0]['phrase']}" in text
    assert text.index("docs/odd.md") < min(text.index(page["path"]) for page in sober)
    assert "1 more page not compared" in text


def test_house_prints_a_table_that_the_settings_take(project):
    table = project.run("house", "--format", "toml").out
    assert tomllib.loads(table)["conventions"]["dialect"] == "british"
    project.write("styleseam.toml", table)
    assert "(the settings say british)" in project.run("house").out


def test_the_path_chooses_the_house(project, monkeypatch):
    project.write("styleseam.toml", '[[overrides]]\npaths = ["blog/"]\nhouse = "blog"')
    project.write("blog/post.md", ODD)

    def pages(*path):
        return [page["path"] for page in json.loads(project.run("house", "--format", "json", *path).out)["pages"]]

    assert pages() == pages("docs") == pages("docs/0.md") != pages("blog") == pages("blog/post.md") == ["blog/post.md"]
    assert 'For the house "blog", name a page such as blog/post.md.' in project.run("house").out
    assert "Its voice cannot be told yet" in project.run("house", "blog").out
    monkeypatch.chdir("docs")
    assert pages()[0] == "odd.md"


def test_house_says_why_it_has_nothing_to_show(project):
    project.write("styleseam.toml", 'include = ["doc/"]')
    status, _, err = project.run("house")
    assert (status, "no pattern in `include` matches" in err) == (2, True)
    for folder in (project.root, project.root.parent):
        (folder / "styleseam.toml").unlink()
    assert project.run("house", "docs/0.md").err.startswith("Error: docs/0.md is in no project")
    assert project.run("house", "docs").status == 0


def test_two_pages_are_too_few_to_tell_a_houses_voice(project):
    project.write("styleseam.toml", 'include = ["docs/[01].md"]')
    assert "Its voice cannot be told yet. That takes 3 pages" in project.run("house").out


def test_a_form_that_is_declared_for_one_folder_is_not_shown_as_the_houses(project):
    override = '[[overrides]]\npaths = ["a/"]\nconventions = { dialect = "american" }'
    project.write("styleseam.toml", f'conventions = {{ quote-shape = "curly" }}\n{override}')
    for name in ("a/one.md", "two.md"):
        project.write(name, "The colour of the harbour isn't my favourite.")
    conventions = json.loads(project.run("house", "--format", "json").out)["conventions"]
    assert {each["convention"]: each["declared"] for each in conventions} == {"dialect": None, "quote-shape": "curly"}


@pytest.mark.parametrize("settings", ["", 'exclude = ["odd.md"]'])
def test_the_other_pages_are_counted_whether_or_not_the_page_is_in_its_house(project, settings):
    project.write("styleseam.toml", settings)
    assert "than the project's other 5 pages" in project.run("check", "docs/odd.md").out


def test_after_an_edit_to_another_page_the_odd_one_is_seldom_read_again_and_has_what_a_cold_check_gives(
    project, monkeypatch
):
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, prose: encoded.append(prose[0].text) or encode(self, prose))
    assert out_of_voice(project) == ["docs/odd.md"]
    read_again, habits = [], []
    for number in (0, 1, 2, 3, 4) * 2:
        project.edit(f"docs/{number}.md", "of the service.\n", "of the service, or of the service.\n")
        encoded.clear()
        warm = project.files()
        read_again.append(any(ODD.split("\n\n")[1].startswith(text[:20]) for text in encoded))
        assert warm == project.files("--no-cache")
        habits.append(warm["docs/odd.md"]["findings"][0]["habits"])
    counts_changed = [before != after for before, after in pairwise(habits)]
    assert (True, False) in zip(counts_changed, read_again[1:], strict=True)


def test_the_cache_holds_no_sentence_of_a_page_that_is_out_of_voice(project):
    assert out_of_voice(project) == ["docs/odd.md"]
    held = b"".join(zlib.decompress(value) for (value,) in query("SELECT value FROM entries"))
    words = ODD.split()
    assert [start for start in range(len(words) - 5) if " ".join(words[start : start + 6]).encode() in held] == []


def test_what_is_read_from_a_page_that_a_run_has_fixed_is_not_kept_for_its_old_text(project):
    project.write("styleseam.toml", 'conventions = { dialect = "american" }')
    for path in Path("docs").glob("?.md"):
        project.write(path, path.read_text().replace(".\n", ", whatever the colour.\n"))
    project.commit()
    project.run("check", "docs/0.md")  # The next run knows the pages' facts, and opens the typical ones late.
    project.run("check", "--fix", "--unsafe-fixes")
    assert "colour" not in Path("docs/0.md").read_text()
    project.git("restore", ".")
    assert out_of_voice(project) == ["docs/odd.md"]
    assert project.files() == project.files("--no-cache")


def test_pages_that_are_deleted_during_a_run_still_serve_as_the_typical_ones(project, monkeypatch):
    expected = project.files("--no-cache", "docs/odd.md")
    project.run("check", "docs/0.md")  # The next run knows the pages' facts, and opens the typical ones late.

    def open_too_late(page, opening=SampledPage.opening):
        for path in Path("docs").glob("?.md"):
            path.unlink()
        return opening(page)

    monkeypatch.setattr(SampledPage, "opening", open_too_late)
    assert project.files("docs/odd.md") == expected
    assert not Path("docs/0.md").exists()
