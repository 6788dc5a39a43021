"""`voicegame key`: the key of the game in play, for a spymaster at another terminal."""

from typing import Annotated

import typer

from voicegame.errors import Fault
from voicegame.folders import saves_folder
from voicegame.rules import Mode, Side, public_view, spymaster_view


def key(
    side: Annotated[Side | None, typer.Option(case_sensitive=False, help="Whose key. Duet needs a or b.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Short lines by group, in place of a grid.")] = False,
) -> None:
    """Show the key of the game in play, or of the one that was played last. For spymasters only."""
    from voicegame.language import phrasebook
    from voicegame.saves.presence import is_playing
    from voicegame.saves.store import Saves, restore
    from voicegame.screens.terminal.key import print_key
    from voicegame.settings import load_settings

    saves = Saves(saves_folder())
    record = saves.latest()
    if record and not record.moves and not record.previous and not is_playing(saves_folder()):
        record = saves.to_resume()  # that one was started and quit, and nobody played it
    if record is None:
        raise Fault("fault.option.no_game")
    game = restore(record)
    sides = public_view(game).sides
    if (side or (None if game.mode is Mode.DUET else sides[0])) not in sides:
        raise Fault("fault.option.whose_key", first=sides[0], second=sides[1])
    print_key(
        spymaster_view(game, side or sides[0]),
        phrasebook.load(record.deal.language),
        plain or load_settings().screen.plain,
    )
