"""Opens a Word file, without unpacking its pictures or more XML than memory can hold."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile, ZipInfo

import docx
from docx.document import Document as WordFile
from docx.exceptions import PythonDocxError
from docx.opc.exceptions import OpcError

from styleseam.formats.limits import OLD_WORD_FILE, Damaged, TooLarge

_MOST_XML_BYTES = 50 * 1024 * 1024
_MOST_XML_MARKS = 3_000_000
"""Of tags and attributes, each of which takes about 200 bytes once it is parsed."""
_UNUSED = re.compile(
    r"(?:chart|customXml|diagrams|fontTable|footer|glossary|header|notes|numbering|[sS]ettings|theme|Effects).*\.xml$"
)
_UNUSED_LINK = re.compile(rb'<Relationship\s(?![^<>]*/(?:officeDocument|styles|comments)["\x27])[^<>]*/>')
"""Word opens a file whose link to a picture leads nowhere, and python-docx does not."""
_TABLE_STYLE = re.compile(rb'<w:style w:type="table"[^<>]*+(?<!/)>(?:[^<]++|<(?!/?w:style[ >]))*+</w:style>')
"""These are nine tenths of a typical file's styles, and take longer to parse than a short report does."""
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
"""How Word 97 to 2003 began a file, and how any later Word begins one that has a password."""
_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_STRICT_NAMES = {
    b"http://purl.oclc.org/ooxml/wordprocessingml/": b"http://schemas.openxmlformats.org/wordprocessingml/2006/",
    b"http://purl.oclc.org/ooxml/officeDocument/": b"http://schemas.openxmlformats.org/officeDocument/2006/",
}
"""Word's "Strict Open XML" differs in these, as far as the text goes."""
_FAULTS = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError),
    *(OpcError, PythonDocxError, SyntaxError, KeyError, ValueError, AttributeError, TypeError),
)
"""What zipfile, and then python-docx and lxml, raise for a file that is not whole."""
DAMAGED = "a damaged Word file: open it in Word, and save it again as a Word Document (.docx)"


def open_word_file(data: bytes) -> WordFile:
    if data.startswith(_COMPOUND_FILE):
        if _ENCRYPTED in data:
            raise Damaged("an encrypted Word file: save a copy without its password")
        raise Damaged(OLD_WORD_FILE)
    try:
        return docx.Document(_text_only(ZipFile(BytesIO(data))))
    except _FAULTS as error:
        if "text node" in str(error).lower():  # lxml's refusal of one run of text that is past the limit by itself
            raise TooLarge("10 MB") from error
        raise Damaged(DAMAGED) from error


def _text_only(package: ZipFile) -> BytesIO:
    """A copy in which the parts that say nothing of the body's text are empty, since python-docx loads every part."""
    parts = {part.filename: part for part in package.infolist()}
    wanted = {name for name in parts if name.lower().endswith((".xml", ".rels")) and not _UNUSED.search(name)}
    if sum(parts[name].file_size for name in wanted) > _MOST_XML_BYTES:
        raise TooLarge("50 MB of text and its formatting, once unpacked")
    copy, marks = BytesIO(), 0
    with ZipFile(copy, "w") as slim:
        for name, part in parts.items():
            xml = _unpacked(package, part) if name in wanted else b"<empty/>"
            marks += xml.count(b"<") + xml.count(b"=")
            if marks > _MOST_XML_MARKS:
                raise TooLarge(f"{_MOST_XML_MARKS:,} tags and attributes, once unpacked")
            slim.writestr(name, xml)
    return copy


def _unpacked(package: ZipFile, part: ZipInfo) -> bytes:
    with package.open(part) as stream:
        xml = stream.read(part.file_size)  # which bounds what is unpacked, even if the size is untrue
    for strict, usual in _STRICT_NAMES.items():
        xml = xml.replace(strict, usual)
    if part.filename.endswith(".rels"):
        return _UNUSED_LINK.sub(b"", xml)
    return _TABLE_STYLE.sub(b"", xml) if "styles" in part.filename else xml
