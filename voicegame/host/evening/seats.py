"""Which seats are the computer's, and what the players are called."""

from dataclasses import replace

from voicegame.language.narration import guessers
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Mode, Phase, PublicView, Side
from voicegame.saves.record import Seating


def computer_is(seating: Seating, mode: Mode, role: str, side: Side) -> bool:
    """`role` is "spymaster" or "guesser". In Duet the computer is side B, in both roles."""
    if mode is Mode.DUET:
        return side is Side.B and "partner" in seating.computer
    return role in seating.computer or f"{side} {role}" in seating.computer


def computer_is_due(seating: Seating, view: PublicView) -> bool:
    if view.phase in (Phase.CLUE, Phase.COVER):
        return computer_is(seating, view.mode, "spymaster", view.turn)
    return view.phase is Phase.GUESS and computer_is(seating, view.mode, "guesser", guessers(view))


def human_spymasters(seating: Seating, view: PublicView) -> list[Side]:
    return [side for side in view.sides if not computer_is(seating, view.mode, "spymaster", side)]


def names(seating: Seating, view: PublicView, phrasebook: Phrasebook) -> dict[Side, str]:
    named = {} if view.mode is Mode.CLASSIC else dict(zip(view.sides, seating.players, strict=False))
    if computer_is(seating, view.mode, "spymaster", Side.B) and view.mode is Mode.DUET:
        named[Side.B] = phrasebook.say("side.computer")
    return named


def next_spymasters(seating: Seating, mode: Mode) -> Seating:
    """Pass the spymasters' seats on round the table."""
    seats = 2 if mode is Mode.CLASSIC and len(seating.players) > 2 else 1
    return replace(seating, players=seating.players[seats:] + seating.players[:seats])
