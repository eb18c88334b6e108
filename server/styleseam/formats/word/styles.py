"""What a Word file's styles say of a paragraph or a run: whether it is prose, a heading, a list item or code."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from docx.oxml.ns import qn

from styleseam.formats.lists import DEFINITION

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

Kind = Literal["prose", "heading", "code", "gap", "unseen"]
"""A `gap` is shown on the page and is not prose. What is `unseen` goes with a title or a term, and leaves no gap."""
Look = Literal["plain", "emphasis", "raised", "monospace", "code", "hidden"]

# Word keeps the English names of its own styles in the file, whatever the language of its menus.
_HEADING = re.compile(r"heading ?(\d)|title$")
_KINDS: dict[Kind, re.Pattern[str]] = {
    "unseen": re.compile(r"subtitle|author|^date|affiliation|definition term|abstract title|(?:foot|end)note|^header"),
    "code": re.compile(r"code|verbatim|preformatted|listing|macro"),
    "gap": re.compile(
        r"""quot|block[ ]?text|epigraph|extract|verse|caption|legend|equation
        |^toc|table|figure|^index|bibliograph|reference|keywords""",
        re.VERBOSE,
    ),
    "prose": re.compile(r"normal|body|abstract|list"),
}
_LIST_STYLE = re.compile(r"list (?:bullet|number) ?(\d)?")
_CODE_STYLE = re.compile(r"code|verbatim|typewriter|keyboard|^html (?:sample|variable)|tok$")
_EMPHASIS_STYLE = re.compile(r"emphasis|strong|hyperlink|title|cite|reference")
_MONOSPACE = re.compile(r"courier|consolas|\bmono\b|menlo|monaco|lucida console|\bcode\b|inconsolata", re.IGNORECASE)
_EMPHASES = frozenset(map(qn, ["w:b", "w:i", "w:u", "w:strike", "w:smallCaps", "w:caps"]))
_LEVELS = frozenset("012345678")
_LONGEST_CHAIN = 20
_PROPERTIES, _STYLE_ID, _LATIN_FONT = map(qn, ["w:pPr", "w:styleId", "w:ascii"])
_VALUE, _VANISH, _FONTS, _RUN_STYLE = map(qn, ["w:val", "w:vanish", "w:rFonts", "w:rStyle"])
_HEIGHT = qn("w:vertAlign")
_LOOKS = _EMPHASES | {_VANISH, _FONTS, _RUN_STYLE, _HEIGHT}
_STYLE, _LIST_ID, _LIST_LEVEL, _OUTLINE_LEVEL = (
    "/".join(map(qn, path.split("/"))) for path in ["w:pStyle", "w:numPr/w:numId", "w:numPr/w:ilvl", "w:outlineLvl"]
)


class Role(NamedTuple):
    kind: Kind = "prose"
    level: int = 0
    """Of a heading from 1, or of a list item from 0."""
    marker: str | None = None
    """The same for the items of one list, and None outside lists."""


class Styles:
    def __init__(self, styles: "Element") -> None:
        self._styles = {style.get(_STYLE_ID): style for style in styles.iter(qn("w:style"))}
        self._role = cache(self._role_of_style)
        self._look = cache(self._look_of_style)

    def role(self, paragraph: "Element", is_short: bool) -> Role:
        """Pasted prose often keeps an outline level or a style for code, which its length or its font belies."""
        properties = paragraph.find(_PROPERTIES)
        if properties is None:
            return Role()
        role = self._role(_value(properties, _STYLE))
        if role.kind == "code" and _has_text_font(paragraph):
            role = Role()
        if role.kind != "prose":
            return role
        return (is_short and _outlined(properties)) or _listed(properties) or role

    def look(self, properties: Iterable["Element"]) -> Look:
        """That of a run."""
        look: Look = "plain"
        for setting in properties:
            tag = setting.tag
            if tag not in _LOOKS or (value := setting.get(_VALUE)) in ("0", "false", "off", "none"):
                continue
            if tag == _VANISH:
                return "hidden"
            if tag == _RUN_STYLE:
                look = self._look(value)
            elif tag == _FONTS:
                look = "monospace" if look != "code" and _MONOSPACE.search(setting.get(_LATIN_FONT, "")) else look
            elif tag == _HEIGHT:
                look = "raised" if value == "superscript" else look
            elif look == "plain":
                look = "emphasis"
        return look

    def _role_of_style(self, style_id: str | None) -> Role:
        """The nearest style decides, among itself and those that it is based on."""
        for name, style in self._chain(style_id):
            properties = None if style is None else style.find(_PROPERTIES)
            if heading := _HEADING.match(name):
                return Role("heading", int(heading[1] or 1))
            if listed := _LIST_STYLE.match(name):
                return Role("prose", int(listed[1] or 1) - 1, name)
            if name == "definition":
                return Role("prose", 0, DEFINITION)
            kind = next((kind for kind, pattern in _KINDS.items() if pattern.search(name)), None)
            if kind and kind != "prose":
                return Role(kind)
            if role := properties is not None and (_outlined(properties) or _listed(properties)):
                return role
            if kind:
                break
        return Role()

    def _look_of_style(self, style_id: str | None) -> Look:
        for name, style in self._chain(style_id):
            if _CODE_STYLE.search(name):
                return "code"
            if _EMPHASIS_STYLE.search(name):
                return "emphasis"
            settings = () if style is None else style.iterfind(f"{qn('w:rPr')}/*")
            if (look := self.look(each for each in settings if each.tag != _RUN_STYLE)) != "plain":
                return look
        return "plain"

    def _chain(self, style_id: str | None) -> Iterator[tuple[str, "Element | None"]]:
        """Each style with its name in lower case. One that is not defined goes by its identifier."""
        for _ in range(_LONGEST_CHAIN):
            if style_id is None:
                return
            style = self._styles.get(style_id)
            yield (_value(style, qn("w:name")) or style_id).lower(), style
            style_id = _value(style, qn("w:basedOn"))


def _has_text_font(paragraph: "Element") -> bool:
    fonts = [font.get(_LATIN_FONT, "") for font in paragraph.iterfind(f"{qn('w:r')}/{qn('w:rPr')}/{_FONTS}")]
    return any(fonts) and not any(map(_MONOSPACE.search, fonts))


def _outlined(properties: "Element") -> Role | None:
    level = _value(properties, _OUTLINE_LEVEL)
    return Role("heading", int(level) + 1) if level and level in _LEVELS else None


def _listed(properties: "Element") -> Role | None:
    """List 0 takes a paragraph out of the list that its style gives it."""
    list_id = _value(properties, _LIST_ID)
    if list_id is None:
        return None
    level = _value(properties, _LIST_LEVEL)
    return Role() if list_id == "0" else Role("prose", int(level) if level and level in _LEVELS else 0, list_id)


def _value(element: "Element | None", path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get(_VALUE)
