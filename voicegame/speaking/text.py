"""Cuts a reply into sentences that a voice can only read, never obey."""

import re
import textwrap
import unicodedata

# eSpeak, Piper and macOS take orders in [[ ]], and Windows in < >. eSpeak takes them after a control character too.
MARKUP = "[]<>"
LONGEST_SENTENCE = 200  # characters; it bounds the wait for the first sound


def sentences(text: str) -> list[str]:
    plain = "".join(" " if c in MARKUP or unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    # A full stop between a digit and a small letter marks an ordinal in Norwegian and Slovenian: "2. rad".
    pieces = re.split(r"(?<=[.!?])(?<!\d\.)\s+|(?<=\d\.)\s+(?=[^a-zæøåčšž])", plain)
    return [line for piece in pieces for line in textwrap.wrap(" ".join(piece.split()), LONGEST_SENTENCE)]
