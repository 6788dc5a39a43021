"""The kinds of page. A board's page is drawn from its words alone, so it can't give away the key."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from reportlab.lib import pagesizes
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from voicegame.language.phrasebook import Phrasebook
from voicegame.pictures.deck import deck
from voicegame.pictures.drawing import CREDIT, png
from voicegame.rules import Identity, grid_of
from voicegame.screens.marks import mark
from voicegame.screens.paper.grid import cards, key_card, picture_card, word_card
from voicegame.screens.paper.layout import Layout, Paper, Size
from voicegame.screens.paper.lettering import REGULAR, Box, write
from voicegame.words import picture_cards

MARGIN = 24  # points; home printers can't reach the last 6 mm
PAPERS = {Paper.A4: pagesizes.A4, Paper.LETTER: pagesizes.LETTER}
WORD_SIZES = {Size.NORMAL: 22, Size.LARGE: 34, Size.XXL: 100}
NOTE_SIZES = {Size.NORMAL: 12, Size.LARGE: 18, Size.XXL: 12}  # large print starts at 18 points
NAME_SIZES = {Size.NORMAL: 11, Size.LARGE: 16, Size.XXL: 26}  # below a picture
PICTURE_PIXELS = 600  # over 200 to the inch on the largest card
CREDIT_SIZE = 7
LIST_SIZE = 28
LIST_ROWS = 18  # the fullest column: nine agents and seven bystanders, with their two headings


class Pages:
    def __init__(self, phrasebook: Phrasebook, layout: Layout) -> None:
        self._phrasebook = phrasebook
        self._layout = layout
        self._note = NOTE_SIZES[layout.size]
        self._file = BytesIO()
        # Invariant: no date and no random identifier, so that a seed gives the same file.
        self._canvas = Canvas(self._file, invariant=True, lang=phrasebook.code)
        self._canvas.setTitle("voicegame")
        self._started = False
        self._drawn: dict[str, ImageReader] = {}

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def board(self, title: str, words: Sequence[str], duet: bool) -> None:
        tiled, grid, drawings = self._layout.size is Size.XXL, grid_of(words), self._drawings(words)
        for columns in [[column] for column in range(grid.columns)] if tiled else [[]]:
            notes = [self._phrasebook.say("paper.sheet", sheet=columns[0] + 1, sheets=grid.columns)] if tiled else []
            notes += [self._phrasebook.say("paper.missed_boxes")] if duet else []
            box = self._page(title, "", notes, upright=tiled, credit=bool(drawings))
            size = WORD_SIZES[self._layout.size]
            for place, card in cards(self._canvas, box, min(size * 0.7, 32), grid, columns):
                if drawing := drawings.get(words[place]):
                    picture_card(self._canvas, words[place], drawing, card, NAME_SIZES[self._layout.size])
                else:
                    word_card(self._canvas, words[place], card, size, duet)

    def key(self, title: str, aside: str, key: Mapping[str, Identity], notes: Sequence[str]) -> None:
        words = list(key)
        drawings = self._drawings(words)
        box = self._page(title, aside, notes, credit=bool(drawings))
        size = 26 if self._layout.size is Size.LARGE else 18
        for place, card in cards(self._canvas, box, self._note * 1.2, grid_of(key)):
            word = words[place]
            key_card(self._canvas, word, drawings.get(word), key[word], card, size, self._phrasebook)
        if self._layout.size is Size.LARGE:
            self._key_list(self._page(title, aside, [self._phrasebook.say("paper.positions")], upright=True), key)

    def _drawings(self, words: Sequence[str]) -> dict[str, ImageReader]:
        """By name. Each is drawn once, however many games it is in."""
        pictures = picture_cards.on_board(words, self._phrasebook.code)
        for name in pictures.keys() - self._drawn.keys():
            drawing = png(deck()[pictures[name].id], PICTURE_PIXELS, colour=self._layout.colour)
            self._drawn[name] = ImageReader(BytesIO(drawing))
        return {name: self._drawn[name] for name in pictures}

    def _key_list(self, box: Box, key: Mapping[str, Identity]) -> None:
        """The assassin first. No group is split between the columns, since none has more than 13 words."""
        row = column = 0
        for identity in (Identity.ASSASSIN, Identity.AGENT, Identity.RED, Identity.BLUE, Identity.BYSTANDER):
            places = [(place, word) for place, word in enumerate(key) if key[word] is identity]
            if not places:
                continue
            if row + len(places) >= LIST_ROWS:
                row, column = 0, 1
            cells = [box.cell(row + i, LIST_ROWS, column, 2).inset(right=MARGIN) for i in range(len(places) + 1)]
            write(self._canvas, mark(identity, self._phrasebook), cells[0], LIST_SIZE, align=0)
            self._canvas.line(cells[0].x, cells[0].y + 3, cells[0].x + cells[0].width, cells[0].y + 3)
            for (place, word), cell in zip(places, cells[1:], strict=True):
                write(self._canvas, "{}, {}".format(*grid_of(key).position(place)), cell, LIST_SIZE * 0.8, REGULAR, 0)
                write(self._canvas, word, cell.inset(left=LIST_SIZE * 2), LIST_SIZE, REGULAR, 0)
            row += len(cells)

    def _page(self, title: str, aside: str, notes: Sequence[str], upright: bool = False, credit: bool = False) -> Box:
        """Start a page, with the title and the aside above and the notes below. Return what is left."""
        if self._started:
            self._canvas.showPage()
            if self._layout.blank_backs:
                write(self._canvas, self._phrasebook.say("paper.blank"), Box(MARGIN, MARGIN, 500, 20), 9, REGULAR, 0)
                self._canvas.showPage()
        self._started = True
        width, height = sorted(PAPERS[self._layout.paper], reverse=not upright)
        self._canvas.setPageSize((width, height))
        box = Box(0, 0, width, height).shrunk(MARGIN)
        if credit:
            text = self._phrasebook.say("pictures.credit", source=CREDIT)
            write(self._canvas, text, box.bottom(CREDIT_SIZE * 1.3), CREDIT_SIZE, REGULAR, 1)
            box = box.inset(bottom=CREDIT_SIZE * 1.3)
        line = self._note * 1.4
        write(self._canvas, title, box.top(line).inset(right=box.width * 0.3 * bool(aside)), self._note * 1.15, align=0)
        if aside:
            write(self._canvas, aside, box.top(line).inset(left=box.width * 0.72), self._note * 1.15, align=1)
        for row, note in enumerate(notes):
            write(self._canvas, note, box.bottom(line * len(notes)).cell(row, len(notes)), self._note, REGULAR, 0)
        return box.inset(top=line + 4, bottom=line * len(notes) + 4)
