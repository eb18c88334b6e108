"""Discovery, held to git itself on random trees and patterns."""

import json
import random
import shutil

import pytest

FOLDERS = ["docs", "api", "a b", "é", "x.md"]
FILES = ["a.md", "b.md", "a.rst", "api.md", "#c.md"]
PARTS = ["*", "**", "*.md", "a*", "?.md", "[ab].*", "[!a]*", "\\#c.md", *FOLDERS, *FILES[:4]]


def random_tree(project, draw):
    names = {"/".join([*draw.choices(FOLDERS, k=draw.randrange(4)), draw.choice(FILES)]) for _ in range(40)}
    for name in names:
        project.write(name, "Text.")
    return sorted(names)


def random_patterns(draw):
    def pattern():
        path = "/".join(draw.choices(PARTS, k=draw.choice([1, 1, 2, 3])))
        return draw.choice(["", "!"]) + draw.choice(["", "", "/"]) + path + draw.choice(["", "", "/", " "])

    return draw.choice([[], [], ["*", "!*/"]]) + [pattern() for _ in range(draw.randrange(1, 7))]


def found(project, *paths):
    run = project.run("check", "--no-cache", "--format", "json", *paths)
    assert run.out or "no document to check" in run.err
    return {file["path"] for file in json.loads(run.out)["files"]} if run.out else set()


def listed(project, *options):
    return set(project.git("ls-files", "-z", "--exclude-standard", *options).split("\0")[:-1]) - {
        ".gitignore",
        "docs/.gitignore",
    }


@pytest.mark.parametrize("seed", range(25))
def test_a_walk_takes_what_git_lists_and_the_same_rules_hold_without_git(project, seed):
    draw = random.Random(seed)
    names = random_tree(project, draw)
    project.git("init")
    for ignore_file in (".gitignore", "docs/.gitignore"):
        project.write(ignore_file, "\n".join(random_patterns(draw)))
    not_ignored = listed(project, "--others")
    project.git("add", "--force", "--", *draw.sample(names, 5))
    assert found(project) == listed(project, "--cached", "--others")
    shutil.rmtree(".git")
    assert found(project) == not_ignored


@pytest.mark.parametrize("seed", range(25))
def test_exclude_means_what_a_gitignore_means(project, seed):
    draw = random.Random(seed)
    names, patterns = random_tree(project, draw), random_patterns(draw)
    project.git("init")
    project.write(".gitignore", "\n".join(patterns))
    expected = listed(project, "--others")
    project.write(".gitignore", "")
    project.write("styleseam.toml", f"exclude = {json.dumps(patterns)}")
    assert found(project) == found(project, "--force-exclude", *names) == expected
