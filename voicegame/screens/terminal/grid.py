"""Draws the cards, with their row and column labels, into the space that there is."""

from collections.abc import Sequence
from dataclasses import dataclass

from wcwidth import center

from voicegame.rules import grid_of
from voicegame.screens.terminal.styled import Line, shortened, wrapped

LABEL_WIDTH = 2


@dataclass(frozen=True)
class Card:
    word: str
    marks: tuple[str, ...] = ()
    style: str = ""


def draw_grid(cards: Sequence[Card], width: int, height: int) -> list[Line]:
    """Short of height, the lines between the rows go first, and then the ends of the longest words."""
    columns = grid_of(cards).columns
    inner = max((width - LABEL_WIDTH - columns - 1) // columns, 2)
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]
    needs = [max(len(wrapped(card.word, inner)) + len(card.marks) for card in row) for row in rows]
    height -= 1  # the column labels
    rules = len(rows) + 1 if sum(needs) + len(rows) + 1 <= height else 2 if sum(needs) + 2 <= height else 0

    def rule(left: str, middle: str, right: str) -> Line:
        return [("", " " * LABEL_WIDTH + left + middle.join(["─" * inner] * columns) + right)]

    lines: list[Line] = []
    for number, (row, tall) in enumerate(zip(rows, _share(height - rules, needs), strict=True), 1):
        if number > 1 and rules > 2:
            lines.append(rule("├", "┼", "┤"))
        lines += _row(number, row, inner, tall)
    if rules:
        lines = [rule("┌", "┬", "┐"), *lines, rule("└", "┴", "┘")]
    labels = " " * LABEL_WIDTH + "".join(" " + center(str(number), inner) for number in range(1, columns + 1))
    return [[("bold", labels)], *lines]


def _share(height: int, needs: list[int]) -> list[int]:
    """Rows as even as their needs allow."""
    for least in range(height // len(needs), 0, -1):
        if sum(heights := [max(need, least) for need in needs]) <= height:
            return heights
    heights = list(needs)
    while sum(heights) > max(height, len(needs)):
        heights[heights.index(max(heights))] -= 1
    return heights


def _row(number: int, cards: Sequence[Card], width: int, height: int) -> list[Line]:
    faces = [_face(card, width, height) for card in cards]
    lines: list[Line] = []
    for index in range(height):
        label = str(number) if index == (height - 1) // 2 else ""
        cells = (piece for face in faces for piece in (face[index], ("", "│")))
        lines.append([("bold", label.ljust(LABEL_WIDTH)), ("", "│"), *cells])
    return lines


def _face(card: Card, width: int, height: int) -> Line:
    """One piece for each line of the card."""
    word = shortened(card.word, width, max(height - len(card.marks), 1))
    marks = [line for mark in card.marks for line in shortened(mark, width)]
    if len(word) + len(marks) > height:  # a tiny window: shapes have to do
        word, marks = shortened("".join(mark[0] for mark in card.marks) + card.word, width, height), []
    texts = [(f"{card.style} bold", line) for line in word] + [(card.style, line) for line in marks]
    blank = [(card.style, "")]
    padded = blank * ((height - len(texts)) // 2) + texts + blank * height
    return [(style, center(text, width)) for style, text in padded[:height]]
