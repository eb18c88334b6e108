"""The texts of the browser tests, and the steps that they share."""

from tests.cli.project import SEAM

NAME = "z<script>alert(1)<\\script>\"'&amp;.txt"
MARKUP = "<script>alert(2)</script> <img src=missing.png onerror=alert(3)> &amp; {{ 7 * 7 }}"
LONG_NAME = "reference/administration/configuring_the_replication-of-large-clusters.md"

STRUCTURED = SEAM.replace("\n\nEach backup", "\n\n```sh\nrestore --list\n```\n\n## Snapshots\n\nEach backup").replace(
    "a coffee!", "a coffee! The boss says \"don't worry, it's fine\"."
)
"""The chatty passage has the 11 contractions of `SEAM`, and two more in a quotation."""
ACCEPTED = SEAM.replace("Okay, so", "<!-- styleseam: ignore -->\nOkay, so")
HINTS = (
    "# The color of things\n\n"
    + "The colour of the harbour is my favourite. " * 4
    + "\n\n- a color\n- a shape\n\n"
    + "The color of the sea is a shade darker. " * 3
)
"""It has "color" five times: in a heading, in a short item, and three times in the prose."""


def open_file(page, name):
    """Follows the index to a file, and gives its view."""
    page.locator("#index").get_by_role("link", name=name, exact=True).click()
    return page.locator("article:visible")


def lit(view):
    """The examples that can be seen to be marked. One that crosses another is in pieces, and counts once."""
    return view.locator(".text mark:not(.rest)").evaluate_all(
        """marks => marks.filter(mark => getComputedStyle(mark).backgroundColor !== "rgba(0, 0, 0, 0)")
                         .map(mark => mark.textContent)"""
    )


def report_of(project, page, *arguments, address=""):
    assert project.run("report", *arguments).status == 0
    page.goto("about:blank")
    page.goto((project.root / "report.html").as_uri() + address)
