"""Why a file may be refused. The limits keep any one within a gigabyte of memory, and real documents need far less."""

MAX_BYTES = 10 * 1024 * 1024
"""Of a file's text."""
MAX_PACKED_BYTES = 200 * 1024 * 1024
"""Of a Word file or a notebook, with its pictures and outputs."""
MOST_LINES = 1_000_000
MOST_SYMBOLS = 2_000_000
MOST_BLOCKS = 100_000
"""Paragraphs, headings and list items. 10 MB of real manuals has about half as many."""
LONGEST_BLOCK = 2_000_000
OLD_WORD_FILE = "a Word file in the old .doc format: save it as a Word Document (.docx)"
_TOO_LARGE = "too large"
_SYMBOLS = "*_[]{}<>\\$#`|&%~^@"


class TooLarge(Exception):
    def __init__(self, limit: str) -> None:
        super().__init__(f"{_TOO_LARGE}: over {limit}")


class Damaged(Exception):
    """A file that does not hold what its name says. The message says what is wrong, and what to do."""


def is_too_large(reason: str | None) -> bool:
    return reason is not None and reason.startswith(_TOO_LARGE)


def check_file_size(size: int, packed: bool = False) -> None:
    most = MAX_PACKED_BYTES if packed else MAX_BYTES
    if size > most:
        raise TooLarge(f"{most // 1024**2} MB")


def check_size(text: str) -> None:
    """Refuses at once a text that is sure to be too much."""
    if len(text) <= MOST_LINES:
        return
    check_file_size(len(text) if text.isascii() else len(text.encode(errors="replace")))
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise TooLarge(f"{MOST_LINES:,} lines")
    if sum(map(text.count, _SYMBOLS)) > MOST_SYMBOLS:
        raise TooLarge(f"{MOST_SYMBOLS:,} brackets, asterisks and other symbols of markup")
