"""The grid with its labels, and the cards of a board or a key. All but pictures is black and white."""

from collections.abc import Iterator, Sequence

from reportlab.lib.utils import ImageReader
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


def picture_card(canvas: Canvas, name: str, drawing: ImageReader, box: Box, size: float) -> None:
    """The name is below it, since that is what the game calls it."""
    _frame(canvas, box, line=1)
    inside, line = box.shrunk(PADDING / 2), size * 1.25
    _draw(canvas, drawing, inside.inset(bottom=line))
    write(canvas, name, inside.bottom(line), size, REGULAR)


def key_card(
    canvas: Canvas, word: str, drawing: ImageReader | None, identity: Identity, box: Box, size: float, book: Phrasebook
) -> None:
    """Agents have a patterned border, the assassin is white on black, and a bystander is bare."""
    canvas.saveState()
    _frame(canvas, box, line=0.5 if identity is Identity.BYSTANDER else 1.5, fill=identity is Identity.ASSASSIN)
    if identity is Identity.ASSASSIN:
        canvas.setFillGray(1)
    elif identity is not Identity.BYSTANDER:
        _border(canvas, box, dotted=identity is Identity.BLUE)
    inside = box.shrunk(PATTERN_WIDTH + 2)
    share = 0.25 if drawing else 0.4  # of the height, for the identity
    face = inside.top(inside.height * (1 - share))
    if drawing:
        side = min(face.height, face.width * 0.55)
        square = Box(face.x, face.y + (face.height - side) / 2, side, side)
        canvas.saveState()
        canvas.setFillGray(1)
        canvas.rect(square.x, square.y, side, side, stroke=0, fill=1)  # black lines need it on the assassin
        canvas.restoreState()
        _draw(canvas, drawing, square)
        face = face.inset(left=side + GAP)
    write(canvas, word, face, size * 0.7 if drawing else size)
    write(canvas, mark(identity, book), inside.bottom(inside.height * share), size * 0.7, REGULAR)
    canvas.restoreState()


def _draw(canvas: Canvas, drawing: ImageReader, box: Box) -> None:
    canvas.drawImage(drawing, box.x, box.y, box.width, box.height, mask="auto", preserveAspectRatio=True)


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
