"""A team with old pages switches styleseam on. Every step runs the installed command."""

from styleseam.engine import Engine
from styleseam.formats import FORMATS
from styleseam.formats.source import Source
from styleseam.rules.context import Context
from styleseam.rules.settings import Settings
from tests.cli.project import CLEAN, OTHER_SEAM, SEAM


def seam_in(text):
    """The habits and their wording belong to the core, and the layout around them to the command line."""
    (finding,) = Engine().check(Source(text, FORMATS["markdown"]), Context(Settings("low"))).findings
    return finding


def test_from_the_first_run_to_an_intended_change(project):
    project.write("docs/blog.md", OTHER_SEAM)
    project.write("docs/restore.md", CLEAN)
    project.write("docs/stub.md", "# Stub\n\nNothing is here yet.\n")
    project.write("requirements.txt", "mkdocs==1.6\n")
    project.commit()
    stub = "skipped docs/stub.md: too short: 4 words of prose\n"

    assert project.spawn("check", "--format", "concise") == (
        1,
        f"docs/blog.md:18:1: warning[style-change]: {seam_in(OTHER_SEAM).message}\n",
        f"{stub}Checked 2 files, skipped 1: 1 warning.\n{fix_offer(OTHER_SEAM)}",
    )

    assert project.spawn("check", "--write-baseline", "baseline.json") == (
        0,
        f"{stub}Checked 2 files, skipped 1: 1 warning.\nWrote 1 finding to baseline.json.\n",
        "",
    )
    project.commit()
    passes = (0, f"{stub}Checked 2 files, skipped 1: no findings (1 in the baseline).\n", "")
    assert project.spawn("check", "--baseline", "baseline.json") == passes

    project.git("switch", "--create", "clean-change")
    project.edit("docs/blog.md", "\n\nSo I finally", "\n\n![A loaf](loaf.jpg)\n\nSo I finally")
    project.edit("docs/blog.md", "principally", "primarily")
    project.commit()
    assert project.spawn("check", "--baseline", "baseline.json") == passes

    project.git("switch", "--create", "chatty-change", "main")
    project.write("docs/restore.md", SEAM)
    project.commit()
    finding, lines = seam_in(SEAM), SEAM.splitlines()
    summary = "Checked 1 file, skipped 0, 2 unchanged since main"
    status, out, err = project.spawn("check", "--baseline", "baseline.json", "--since", "main")
    assert (status, err) == (1, "")
    assert out.startswith(
        f"docs/restore.md:15:1: warning[style-change]: {finding.message}\n"
        f"  15 | {lines[14]}\n"
        f"  16 | {lines[15]}\n"
        f"  17 | {lines[16]}\n"
        f"  18 | {lines[17]}\n"
        "     | … to line 20\n"
        f"     = distance: {finding.distance:.2f} (a finding starts at 1), "
    )
    assert out.count("     = edit line ") == 3
    assert "     = habit: more contractions: 11 here, 0 in the other 260 words\n" in out
    assert "     = aim for the voice of: docs/restore.md:" in out
    assert out.endswith(f"\n\n{summary}: 1 warning.\n{fix_offer(SEAM)}")

    project.edit("docs/restore.md", "Okay, so", "<!-- styleseam: ignore -->\n\nOkay, so")
    assert project.spawn("check", "--baseline", "baseline.json", "--since", "main") == (
        0,
        f"{summary}: no findings.\n",
        "",
    )


def fix_offer(text):
    fixable = any(habit.fix for habit in seam_in(text).habits)
    return "Suggestions exist for 1 finding: --diff --unsafe-fixes shows them.\n" if fixable else ""
