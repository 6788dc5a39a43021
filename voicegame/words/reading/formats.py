"""Documents that are no plain text. They are refused by name, with the way to save them as text."""

import re

from voicegame.errors import Fault

_SPREADSHEET, _DOCUMENT, _PAGE = "fault.spreadsheet", "fault.document", "fault.copy_words"
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# A file's first bytes, and something that it holds further on.
_SIGNATURES = (
    (_ZIP, b"xl/workbook", "Excel (.xlsx)", _SPREADSHEET),
    (_ZIP, b"word/document", "Word (.docx)", _DOCUMENT),
    (_ZIP, b"opendocument.spreadsheet", "OpenDocument (.ods)", _SPREADSHEET),
    (_ZIP, b"opendocument.text", "OpenDocument (.odt)", _DOCUMENT),
    (_ZIP, b"Index/Document.iwa", "Pages / Numbers", _PAGE),
    (_ZIP, b"", "ZIP", _PAGE),
    (_OLD_OFFICE, "WordDocument".encode("utf-16-le"), "Word (.doc)", _DOCUMENT),
    (_OLD_OFFICE, b"", "Excel (.xls)", _SPREADSHEET),
    (b"%PDF-", b"", "PDF", _PAGE),
    (b"\x89PNG", b"", "PNG", _PAGE),
    (b"\xff\xd8\xff", b"", "JPEG", _PAGE),
    (b"{\\rtf", b"", "RTF", _DOCUMENT),
)
_MARKUP = re.compile(r"<(?:\?xml|!doctype|html)|</\w+>|<(?:br|li)\b", re.IGNORECASE)
_HTML = re.compile(r"</?(?:html|li|td|p|br|div|span|option)\b", re.IGNORECASE)


def refuse_document(content: bytes) -> None:
    for start, mark, name, saying in _SIGNATURES:
        if content.startswith(start) and mark in content:
            raise Fault(saying, name=name)


def refuse_markup(text: str) -> None:
    """A page's menus look just like its list, so no words are picked out of one. A stray tag is only text."""
    if len(_MARKUP.findall(text)) > 2:
        raise Fault(_PAGE, name="HTML" if _HTML.search(text) else "XML")
