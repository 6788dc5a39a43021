"""What word lists and board files share: reading the file, and tidying one entry."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from voicegame.errors import Fault, file_fault
from voicegame.files import decode
from voicegame.words.reading.formats import refuse_document
from voicegame.words.spelling import LONGEST_ENTRY

MOST_ENTRIES = 100_000
MOST_WORDS_IN_ENTRY = 4  # "lord of the rings"; more is a sentence, or a list with only spaces between its words
LARGEST_FILE = 5_000_000  # characters: room for the most entries, all of the greatest length

# Soft hyphens, zero-width spaces, direction marks and byte order marks come along when text is pasted.
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_JOINERS = re.compile("[\u200c\u200d]")  # invisible too, but part of Persian spelling and of emoji


def read_text(path: Path) -> str:
    with suppress(RuntimeError):  # "~list.txt" names no user's home, so it is a file
        path = path.expanduser()
    try:
        with path.open("rb") as file:
            content = file.read(4 * LARGEST_FILE + 1)  # a character takes up to four bytes
        refuse_document(content)
        text = decode(content) if len(content) <= 4 * LARGEST_FILE else None
    except UnicodeError:
        raise Fault("fault.not_utf8", str(path)) from None
    except Fault as fault:
        raise fault.at(str(path)) from None
    except OSError as error:
        raise file_fault("unreadable", path, error) from None
    if text is None or len(text) > LARGEST_FILE:
        raise Fault("fault.file.too_large", str(path), limit=LARGEST_FILE)
    return text


def tidy(entry: str) -> str:
    """The entry with composed accents and single spaces. Raises Fault if it can't be a word."""
    if entry.isalnum() and len(entry) <= LONGEST_ENTRY:  # nearly every entry, so a long list reads quickly
        return unicodedata.normalize("NFC", entry)
    if not entry.isascii():
        entry = unicodedata.normalize("NFC", _INVISIBLE.sub("", entry))
    entry = " ".join(entry.split())
    if len(entry) > LONGEST_ENTRY:
        raise Fault("fault.long_entry", entry=repr(entry[:20]), limit=LONGEST_ENTRY)
    if not entry.isprintable() and not _JOINERS.sub("", entry).isprintable():
        raise Fault("fault.control_character", entry=repr(entry))
    if "\ufffd" in entry:
        raise Fault("fault.lost_letter", entry=repr(entry))
    if not any(map(str.isalnum, entry)):
        raise Fault("fault.no_letter", entry=repr(entry))
    return entry
