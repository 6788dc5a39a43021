"""Users' text, made safe to show."""

import unicodedata


def harmless(text: str) -> str:
    """One line with no escape code, control character or change of direction in it."""
    shown = (char for char in unicodedata.normalize("NFC", text) if unicodedata.category(char) != "Cf")
    return "".join(char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in shown)
