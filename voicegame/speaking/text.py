"""Cuts a reply into sentences that a voice can only read, never obey."""

import re
import textwrap
import unicodedata

# eSpeak, Piper and macOS take orders in [[ ]], and Windows in < >. eSpeak takes them after a control character too.
MARKUP = "[]<>"
LONGEST_SENTENCE = 200  # characters; it bounds the wait for the first sound
# A full stop between a digit and a small letter marks an ordinal in Norwegian and Slovenian: "2. rad".
SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.)\s+|(?<=\d\.)\s+(?=[^a-zæøåčšž])")


def sentences(text: str) -> list[str]:
    plain = "".join(" " if c in MARKUP or unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    pieces = SENTENCE_END.split(plain)
    return [line for piece in pieces for line in textwrap.wrap(" ".join(piece.split()), LONGEST_SENTENCE)]
