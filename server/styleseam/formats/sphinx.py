"""The Sphinx directives and roles that hold prose. reStructuredText and MyST share them."""

import re

from styleseam.prose.word_sets import word_set

CALLOUTS = word_set(
    """attention caution compound danger error glossary hint hlist impl-detail important note
    seealso tip todo warning"""
)
"""Their prose may begin on the directive's own line."""
VERSION_NOTES = {
    **dict.fromkeys(["deprecated", "soft-deprecated", "versionadded", "versionchanged", "versionremoved"], 1),
    **dict.fromkeys(["version-added", "version-changed", "version-deprecated", "version-removed"], 1),
    "deprecated-removed": 2,
}
"""Their prose may follow this many version numbers."""
TITLED = word_set(
    """abstractmethod admonition attribute autoattribute autoclass autodata autodecorator autoexception autofunction
    automethod automodule autoproperty autotype awaitablefunction awaitablemethod card card-carousel class classmethod
    cmdoption collapse concept confval container coroutinefunction coroutinemethod data decorator decoratormethod
    definition delete describe details directive div dropdown enum enum-class enum-struct enumerator envvar event
    example exception exercise function get grid grid-item grid-item-card group-tab ifconfig lemma macro margin
    md-tab-item md-tab-set member method module object only opcode option patch post proof property put remark
    rst-class setting sidebar signal solution staticmethod struct tab tab-item tab-set tabs theorem toggle topic type
    union var"""
)
"""Their own line holds a title, a condition or a signature, and the prose follows."""
UNSEEN = word_set(
    """codeauthor currentmodule default-domain default-role highlight index meta moduleauthor program role
    sectionauthor sectnum tabularcolumns testcleanup testsetup title"""
)
"""They put nothing on the page, so they leave no gap in the prose."""

TEXT_ROLES = frozenset({"dfn", "emphasis", "strong", "sub", "subscript", "sup", "superscript", "title-reference"})
"""They only mark words of the sentence."""
LINK_ROLES = frozenset({"any", "doc", "download", "external", "numref", "pep", "ref", "rfc", "term"})
"""They may give the words of a link before its `<target>`."""
_NO_DESCRIPTION = re.compile(
    r"^glue:|:(?:algorithm|alias|code|figure|image|math|namespace|table|plot|graph|diagram)(?:-|$)"
)


def holds_prose(directive: str) -> bool:
    """A directive of a domain, such as `c:var`, describes an object unless its name says otherwise."""
    if ":" in directive:
        return not _NO_DESCRIPTION.search(directive)
    return directive in CALLOUTS or directive in VERSION_NOTES or directive in TITLED


def role_words(role: str, content: str) -> str | None:
    """The start of a role's content that is prose, or None if the role counts as one neutral word."""
    if role in LINK_ROLES and content.endswith(">") and (words := content.rpartition("<")[0].rstrip()):
        return words
    if role == "abbr":
        return content.partition("(")[0].rstrip()
    return content if role in TEXT_ROLES or role == "term" else None
