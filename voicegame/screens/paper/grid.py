"""The grid with its labels, and the cards of a board or a key. Everything is black and white."""

from collections.abc import Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas

from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Grid, Identity, Side
from voicegame.screens.marks import mark
from voicegame.screens.paper.lettering import REGULAR, Box, write

GAP = 2.5
PADDING = 5
PATTERN_WIDTH = 9
PATTERN_STEP = 6
LARGEST_TICK_BOX = 23  # its letter is then large print


def cards(
    canvas: Canvas, box: Box, label_size: float, grid: Grid, columns: Sequence[int] = ()
) -> Iterator[tuple[int, Box]]:
    """Draw the labels, and give each card's place on the board and on the page. By default, of every column."""
    margin, columns = label_size * 1.3, columns or range(grid.columns)
    inside = box.inset(left=margin, top=margin)
    for place, column in enumerate(columns):
        write(canvas, str(column + 1), box.inset(left=margin).top(margin).cell(0, 1, place, len(columns)), label_size)
    for row in range(grid.rows):
        write(canvas, str(row + 1), box.inset(top=margin, right=inside.width).cell(row, grid.rows), label_size)
        for place, column in enumerate(columns):
            yield row * grid.columns + column, inside.cell(row, grid.rows, place, len(columns)).shrunk(GAP)


def word_card(canvas: Canvas, word: str, box: Box, size: float, tick_boxes: bool) -> None:
    _frame(canvas, box, line=size / 20)
    inside = box.shrunk(PADDING)
    if tick_boxes:
        edge = min(size * 0.7, LARGEST_TICK_BOX)
        for side, x in ((Side.A, inside.x), (Side.B, inside.x + inside.width - edge)):
            _frame(canvas, tick := Box(x, inside.y, edge, edge), line=0.5)
            write(canvas, side.upper(), tick, edge * 0.8, REGULAR)
        inside = inside.inset(bottom=edge)
    write(canvas, word, inside, size)


def key_card(canvas: Canvas, word: str, identity: Identity, box: Box, size: float, phrasebook: Phrasebook) -> None:
    """Agents have a patterned border, the assassin is white on black, and a bystander is bare."""
    canvas.saveState()
    _frame(canvas, box, line=0.5 if identity is Identity.BYSTANDER else 1.5, fill=identity is Identity.ASSASSIN)
    if identity is Identity.ASSASSIN:
        canvas.setFillGray(1)
    elif identity is not Identity.BYSTANDER:
        _border(canvas, box, dotted=identity is Identity.BLUE)
    inside = box.shrunk(PATTERN_WIDTH + 2)
    write(canvas, word, inside.top(inside.height * 0.6), size)
    write(canvas, mark(identity, phrasebook), inside.bottom(inside.height * 0.4), size * 0.7, REGULAR)
    canvas.restoreState()


def _frame(canvas: Canvas, box: Box, line: float, fill: bool = False) -> None:
    canvas.setLineWidth(line)
    canvas.rect(box.x, box.y, box.width, box.height, fill=int(fill))


def _border(canvas: Canvas, box: Box, dotted: bool) -> None:
    """A row of dots, or a solid band."""
    canvas.saveState()
    if dotted:
        canvas.setLineCap(1)
        canvas.setDash([0, PATTERN_STEP])
    band = PATTERN_WIDTH / 2 if dotted else PATTERN_WIDTH * 0.8
    _frame(canvas, box.shrunk(PATTERN_WIDTH / 2 if dotted else band / 2), line=band)
    canvas.restoreState()
