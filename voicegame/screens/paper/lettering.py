"""Text on a page: the bundled font, and the largest size that fits a box."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from wcwidth import wrap

from voicegame.errors import Fault
from voicegame.screens.text import harmless

REGULAR, BOLD = "DejaVuSansCondensed", "DejaVuSansCondensed-Bold"
LEADING = 1.2
CAPITAL_HEIGHT = 0.73
SPLIT_BELOW = 0.5  # a word is broken over lines only if it would otherwise shrink to less than this share of the size

_FONTS = {name: TTFont(name, Path(__file__).with_name("fonts") / f"{name}.ttf") for name in (REGULAR, BOLD)}
for _font in _FONTS.values():
    registerFont(_font)


@dataclass(frozen=True)
class Box:
    """In points, from the bottom left corner of the page."""

    x: float
    y: float
    width: float
    height: float

    def inset(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Box":
        return Box(self.x + left, self.y + bottom, self.width - left - right, self.height - top - bottom)

    def shrunk(self, margin: float) -> "Box":
        return self.inset(margin, margin, margin, margin)

    def top(self, height: float) -> "Box":
        return self.inset(bottom=self.height - height)

    def bottom(self, height: float) -> "Box":
        return self.inset(top=self.height - height)

    def cell(self, row: int, rows: int, column: int = 0, columns: int = 1) -> "Box":
        width, height = self.width / columns, self.height / rows
        return Box(self.x + column * width, self.y + (rows - 1 - row) * height, width, height)


def write(canvas: Canvas, text: str, box: Box, size: float, font: str = BOLD, align: float = 0.5) -> None:
    """Write at that size, or as much smaller as it takes. An `align` of 0 is left, and 1 is right."""
    text = harmless(text)
    _check(text, font)
    size, lines = _fit(text, box, size, font)
    canvas.setFont(font, size)
    baseline = box.y + (box.height + ((len(lines) - 1) * LEADING - CAPITAL_HEIGHT) * size) / 2
    for number, line in enumerate(lines):
        x = box.x + align * (box.width - stringWidth(line, font, size))
        canvas.drawString(x, baseline - number * size * LEADING, line)


def _fit(text: str, box: Box, size: float, font: str) -> tuple[float, list[str]]:
    def best(break_words: bool) -> tuple[float, list[str]]:
        ways = (wrap(text, -(-len(text) // count) + 1, break_long_words=break_words) for count in (1, 2, 3))
        return max(((fitting(lines), lines) for lines in ways), key=lambda way: way[0])

    def fitting(lines: list[str]) -> float:
        widest = max(stringWidth(line, font, 1) for line in lines)
        return min(size, box.width / widest, box.height / LEADING / len(lines))

    whole = best(break_words=False)
    return whole if whole[0] >= size * SPLIT_BELOW else max(whole, best(break_words=True), key=lambda way: way[0])


def _check(text: str, font: str) -> None:
    for char in text:
        # The font has Hebrew and Arabic letters, but they would come out backwards.
        if ord(char) not in _FONTS[font].face.charToGlyph or unicodedata.bidirectional(char) in ("R", "AL"):
            raise Fault("fault.unprintable", entry=repr(text), letter=f"{char!r} (U+{ord(char):04X})")
