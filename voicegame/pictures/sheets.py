"""Contact sheets, for looking at the cards: python -m voicegame.pictures.sheets FOLDER"""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageDraw

from voicegame.pictures.deck import Card, deck
from voicegame.pictures.drawing import png

COLUMNS, ROWS = 5, 4
PICTURE, CELL = 230, 268


def sheet(cards: Sequence[Card], colour: bool) -> Image.Image:
    page = Image.new("RGB", (COLUMNS * CELL, ROWS * CELL), "white")
    for place, card in enumerate(cards):
        left, top = place % COLUMNS * CELL, place // COLUMNS * CELL
        picture = Image.open(BytesIO(png(card, PICTURE, colour=colour)))
        page.paste(picture, (left + (CELL - PICTURE) // 2, top), picture)
        ImageDraw.Draw(page).text((left + CELL / 2, top + PICTURE), card.id, "black", anchor="ma", font_size=16)
    return page


def main(
    folder: Path,
    ids: Annotated[list[str] | None, typer.Argument(help="Only these cards.")] = None,
    colour: bool = True,
) -> None:
    """Draw the picture cards into FOLDER, twenty to a sheet."""
    if unknown := set(ids or ()) - set(deck()):
        raise typer.BadParameter(f"There is no card {', '.join(sorted(unknown))}.")
    cards = [deck()[name] for name in ids or deck()]
    folder.mkdir(parents=True, exist_ok=True)
    for number, start in enumerate(range(0, len(cards), COLUMNS * ROWS), 1):
        path = folder / f"cards-{number:02}.png"
        sheet(cards[start : start + COLUMNS * ROWS], colour).save(path)
        print(path)


if __name__ == "__main__":
    typer.run(main)
