"""A baseline of many copies of one page, as the versions of a manual have."""

from styleseam.project import baseline

PAGE = "We like the colour of it, and the colour lasts.\n\nThe other color is not as good as that one.\n"


def test_each_copy_is_read_once_to_see_whether_it_was_displaced(project, monkeypatch):
    names = [f"{number}.md" for number in range(4)]
    for name in names:
        project.write(name, PAGE)
    project.run("check", "--write-baseline", "known.json")
    for name in names:
        project.write(name, PAGE + "\nIt's so, and it’s so.\n")
    read, read_file = [], baseline.read_file
    monkeypatch.setattr(baseline, "read_file", lambda path: read.append(path.name) or read_file(path))
    assert project.run("check", "--baseline", "known.json", "--fail-on", "hint", "--jobs", "1").status == 1
    assert sorted(read) == names
