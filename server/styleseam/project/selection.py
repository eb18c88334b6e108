"""Which of a project's documents are checked: `include`, `exclude`, and the files that are nobody's own prose."""

import re
from dataclasses import dataclass, field

from pathspec import GitIgnoreSpec

from styleseam.project.patterns import Exclusions

_TOOL_INPUT = re.compile(
    r"""
    (?: requirements.* | .*[-_.]requirements | constraints.* | CMakeLists | CMakeCache | robots | runtime
      | spelling_wordlist
    ) \.txt
    """,
    re.VERBOSE,
)

# A name in lower case must say no more than this, since `license-keys.md` and `notice-periods.md` are ordinary pages.
_LEGAL_TEXT = re.compile(
    r"""
      (?: LICEN[CS]E | COPYING | NOTICE ) S? (?! [A-Za-z] ) .*
    | .* [-_.] (?: LICEN[CS]E | NOTICE ) S? \..*
    | (?i: (?: un )? licen[cs]e | copying | copyright | notice
         | licen[cs]e [-_] (?: mit | apache | bsd | [al]?gpl | mpl | cc ) \b .*
         | (?: mit | apache | bsd ) [-_] licen[cs]e
         | third [-_ ]? party [-_ ]? (?: licen[cs]es? | notices? )
         | code [-_ ]? of [-_ ]? conduct (?: [-_] [a-z]{2} )*
      ) \..*
    """,
    re.VERBOSE,
)
_LEGAL_FOLDER = "LICENSES"


@dataclass(frozen=True, slots=True)
class Selection:
    include: GitIgnoreSpec | None
    exclude: Exclusions
    _by_folder: dict[str, str | None] = field(default_factory=dict)

    def why_excluded(self, name: str, is_folder: bool = False) -> str | None:
        """What leaves out a path, which starts from the settings file's folder. None if nothing does."""
        folder, _, last = name.rpartition("/")
        if folder and folder not in self._by_folder:
            self._by_folder[folder] = self.why_excluded(folder, is_folder=True)
        if reason := self._by_folder.get(folder):
            return reason

        pattern = self.exclude.decider(name, is_folder)
        if pattern and not pattern.takes_back:
            return f"by the pattern {pattern.glob!r} in `exclude`"
        # An allow-list's `!*.md` is not meant to take back a licence.
        named = pattern and not pattern.glob.rpartition("/")[2].startswith("*")
        if not named and (last == _LEGAL_FOLDER if is_folder else _LEGAL_TEXT.fullmatch(last)):
            return "as a licence, a notice or a code of conduct"
        if is_folder:
            return None
        if not pattern and _TOOL_INPUT.fullmatch(last):
            return "as the input of a tool"
        if self.include is not None and not self.include.match_file(name):
            return "as no pattern in `include` matches it"
        return None
