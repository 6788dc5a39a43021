"""Lines of styled text, measured in the terminal's columns."""

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style
from wcwidth import center, wrap

from voicegame.screens.text import harmless

Line = StyleAndTextTuples

# Bold and reverse remain under NO_COLOR.
STYLE = Style.from_dict(
    {
        "red": "reverse fg:#af0000 bg:#ffffff",
        "blue": "reverse fg:#005faf bg:#ffffff",
        "agent": "reverse fg:#005f00 bg:#ffffff",
        "bystander": "reverse fg:#d7d7af bg:#000000",
        "assassin": "reverse fg:#303030 bg:#ffff00",
        "asked": "reverse",
        "banner": "reverse bold",
        "listening": "reverse bold fg:#005f00 bg:#ffffff",
        "hint": "italic",
        "qr": "fg:#ffffff bg:#000000",
    }
)


def wrapped(text: str, width: int) -> list[str]:
    return wrap(harmless(text), max(width, 2)) or [""]


def shortened(text: str, width: int, height: int = 1) -> list[str]:
    """Wrapped, with an ellipsis where it had to be cut."""
    lines = wrapped(text, width)
    if len(lines) <= height:
        return lines
    return [*lines[: height - 1], wrapped(lines[height - 1], width - 1)[0] + "…"]


def centred(text: str, width: int, style: str = "") -> list[Line]:
    return [[(style, center(line, width))] for line in wrapped(text, width)]


def joined(lines: list[Line]) -> Line:
    return [piece for line in lines for piece in (*line, ("", "\n"))][:-1]
