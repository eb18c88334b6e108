"""Walks the body of a Word file, as if its tracked changes were accepted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from docx.oxml.ns import qn

from styleseam.formats.word.styles import Look, Role, Styles

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

_PARAGRAPH, _RUN, _TEXT, _TABLE, _CONTROL, _LINK = map(qn, ["w:p", "w:r", "w:t", "w:tbl", "w:sdt", "w:hyperlink"])
_PARAGRAPH_PROPERTIES, _RUN_PROPERTIES = qn("w:pPr"), qn("w:rPr")
_SIMPLE_FIELD, _FIELD_EDGE, _INSTRUCTION = map(qn, ["w:fldSimple", "w:fldChar", "w:instrText"])
_COMMENTS = frozenset(map(qn, ["w:commentRangeStart", "w:commentReference"]))
_DELETED = frozenset(map(qn, ["w:del", "w:moveFrom"]))
_WRAPPERS = frozenset(map(qn, ["w:ins", "w:moveTo", "w:smartTag", "w:customXml", "w:sdtContent", "w:dir", "w:bdo"]))
_MATHS = frozenset(map(qn, ["m:oMath", "m:oMathPara"]))
_ALTERNATIVES = "{http://schemas.openxmlformats.org/markup-compatibility/2006}AlternateContent"
_PICTURES = frozenset([*map(qn, ["w:drawing", "w:pict"]), _ALTERNATIVES])
_OBJECTS = frozenset(map(qn, ["w:object", "w:sym"]))
"""Such as a formula of the old equation editor, or a letter of the Symbol font."""
_DINGBAT_FONTS = ("Wingdings", "Webdings")
_CHARACTERS = {**dict.fromkeys(map(qn, ["w:tab", "w:ptab", "w:br", "w:cr"]), " "), qn("w:noBreakHyphen"): "-"}
_SPACES = str.maketrans("\n\r\t", "   ")

_GENERATED_CONTROL = re.compile(
    r"citation|citavi|bibliograph|table of contents|showingPlcHdr|cover page", re.IGNORECASE
)
_LONG_FIELD = re.compile(
    r"\s*+(?:TOC|TOA|INDEX|BIBLIOGRAPHY|INCLUDETEXT|ADDIN\b.{0,40}(?:BIBL|REFLIST))", re.IGNORECASE
)
"""Only these run on over paragraphs, so any other that is never closed costs only its own."""
_LONGEST_HEADING = 200
_LONGEST_INITIAL = 3
_INSTRUCTION_OPENING = 100
_CAPTION = re.compile(
    r"\s*+(?:Supplementary )?(?:Figure|Fig\.|Table)\s?S?\d[\d.-]{0,6}+(?:\s?[:|–—]|(?![A-Z][\s,–-])\s*+[A-Z])"
)
"""Many captions are typed in the style of the body. "Figure 2A shows" opens a sentence, and no caption."""
_CITED_NUMBERS = re.compile(r"[\d,–-][\d, –-]*")


class Run(NamedTuple):
    text: str
    look: Look | Literal["field"]


@dataclass(slots=True)
class WordParagraph:
    runs: list[Run] = field(default_factory=list)
    role: Role = field(default_factory=Role)
    comment_ids: list[str] = field(default_factory=list)
    has_picture: bool = False
    after_table: bool = False
    joins_next: bool = False
    """Its end was deleted as a tracked change, or it is the large first letter of the next."""


class Body:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._fields: list[str] = []
        """The instruction of each field that is open."""
        self._after_table = False
        self._paragraph = WordParagraph()

    def paragraphs(self, container: "Element", generated: bool = False) -> Iterator[WordParagraph]:
        """Every paragraph outside tables and text boxes, whether or not it has any text."""
        for element in container:
            if element.tag == _PARAGRAPH:
                yield self._read(element, generated)
            elif element.tag == _TABLE:
                self._after_table = True
            elif element.tag == _CONTROL:
                yield from self.paragraphs(element, generated or _is_generated(element))
            elif element.tag in _WRAPPERS:
                yield from self.paragraphs(element, generated)

    def _read(self, element: "Element", generated: bool) -> WordParagraph:
        paragraph = self._paragraph = WordParagraph(after_table=self._after_table)
        self._after_table = False
        self._inline(element, "field" if generated else None)
        self._fields = [instruction for instruction in self._fields if _LONG_FIELD.match(instruction)]
        text = "".join(run.text for run in paragraph.runs)
        if generated or _CAPTION.match(text):
            paragraph.role = Role("gap")
        else:
            paragraph.role = self._styles.role(element, is_short=len(text) <= _LONGEST_HEADING)
        end_mark = element.find(f"{_PARAGRAPH_PROPERTIES}/{_RUN_PROPERTIES}")
        end_deleted = end_mark is not None and any(change.tag in _DELETED for change in end_mark)
        paragraph.joins_next = end_deleted or (len(text) <= _LONGEST_INITIAL and _is_drop_cap(element))
        return paragraph

    def _inline(self, container: "Element", look: Literal["emphasis", "field"] | None) -> None:
        """`look` is what a link or a field makes of all that it holds."""
        for element in container:
            tag = element.tag
            if tag == _RUN:
                self._run(element, look)
            elif tag in _WRAPPERS:
                self._inline(element, look)
            elif tag == _LINK:
                self._inline(element, look or "emphasis")
            elif tag == _CONTROL:
                self._inline(element, "field" if _is_generated(element) else look)
            elif tag == _SIMPLE_FIELD:
                self._fields.append(element.get(qn("w:instr"), "").lstrip())
                self._inline(element, look)
                del self._fields[-1:]
            elif tag in _MATHS:
                self._paragraph.runs.append(Run("".join(element.itertext()).translate(_SPACES) or "?", "field"))
            elif tag in _COMMENTS:
                self._paragraph.comment_ids.append(element.get(qn("w:id"), ""))

    def _run(self, run: "Element", outer_look: Literal["emphasis", "field"] | None) -> None:
        paragraph = self._paragraph
        look: Look = "plain"
        for element in run:
            tag = element.tag
            if tag == _RUN_PROPERTIES:
                look = self._styles.look(element)
            elif tag == _FIELD_EDGE:
                self._field_edge(element.get(qn("w:fldCharType")))
            elif tag == _INSTRUCTION:
                self._instruct(element.text or "")
            elif tag in _COMMENTS:
                paragraph.comment_ids.append(element.get(qn("w:id"), ""))
            elif look == "hidden":
                continue
            elif tag == _TEXT or tag in _CHARACTERS:
                text = (element.text or "").translate(_SPACES) if tag == _TEXT else _CHARACTERS[tag]
                is_citation = look == "raised" and _CITED_NUMBERS.fullmatch(text)
                own_look: Look | Literal["field"] = "field" if is_citation else look
                paragraph.runs.append(Run(text, self._look_in_fields() or outer_look or own_look))
            elif tag in _PICTURES or (tag in _OBJECTS and _is_ornament(element)):
                paragraph.has_picture = True
            elif tag in _OBJECTS:
                paragraph.runs.append(Run("?", "field"))

    def _field_edge(self, edge: str | None) -> None:
        if edge == "begin":
            self._fields.append("")
        elif edge == "end":
            del self._fields[-1:]

    def _instruct(self, instruction: str) -> None:
        """Word may cut an instruction into several runs. Only its opening matters."""
        if self._fields:
            self._fields[-1] = (self._fields[-1] + instruction).lstrip()[:_INSTRUCTION_OPENING]

    def _look_in_fields(self) -> Literal["emphasis", "field"] | None:
        """The words of a link are the writer's. Any other field's are Word's, or a citation manager's."""
        if not self._fields:
            return None
        return "emphasis" if len(self._fields) == 1 and self._fields[0].startswith("HYPERLINK") else "field"


def _is_drop_cap(paragraph: "Element") -> bool:
    frame = paragraph.find(f"{_PARAGRAPH_PROPERTIES}/{qn('w:framePr')}")
    return frame is not None and frame.get(qn("w:dropCap")) in ("drop", "margin")


def _is_ornament(element: "Element") -> bool:
    """Whether an object is no word of its sentence: a form's button, or a dingbat such as a tick or a bullet."""
    return element.find(qn("w:control")) is not None or element.get(qn("w:font"), "").startswith(_DINGBAT_FONTS)


def _is_generated(control: "Element") -> bool:
    """Whether a content control holds a citation, a table of contents, a bibliography or a template's prompt."""
    properties = control.find(qn("w:sdtPr"))
    settings = () if properties is None else properties.iter()
    return any(
        _GENERATED_CONTROL.search(f"{setting.tag!s} {setting.get(qn('w:val'), '')[:100]}") for setting in settings
    )
