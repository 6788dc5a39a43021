"""Which seats are the computer's, and what the players are called."""

from collections.abc import Iterable
from dataclasses import replace

from voicegame.language.narration import guessers
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Game, GiveUp, Guess, Mode, Move, Phase, PublicView, Side, Swap, public_view
from voicegame.saves.record import Seating, Team

LONGEST_NAME = 40
MOST_PLAYERS = 30
ROLES = ("spymaster", "guesser")


def computer_is(seating: Seating, mode: Mode, role: str, side: Side) -> bool:
    """`role` is "spymaster" or "guesser". In Duet the computer is side B, in both roles."""
    if mode is Mode.DUET:
        return side is Side.B and "partner" in seating.computer
    return role in seating.computer or f"{side} {role}" in seating.computer


def computer_is_due(seating: Seating, view: PublicView) -> bool:
    if view.phase in (Phase.CLUE, Phase.COVER):
        return computer_is(seating, view.mode, "spymaster", view.turn)
    return view.phase is Phase.GUESS and computer_is(seating, view.mode, "guesser", guessers(view))


def is_computers(seating: Seating, game: Game, move: Move) -> bool:
    """Whether the computer made that move in that state."""
    if isinstance(move, Guess) and move.side:  # in sudden death it is nobody's turn
        return computer_is(seating, game.mode, "guesser", move.side)
    return not isinstance(move, Swap | GiveUp) and computer_is_due(seating, public_view(game))


def has_person(seating: Seating, mode: Mode, sides: Iterable[Side]) -> bool:
    return not all(computer_is(seating, mode, role, side) for side in sides for role in ROLES)


def with_computer(seating: Seating, view: PublicView, seat: str) -> Seating:
    """Where that would leave no seat for a person, the computer changes seats with them."""
    seated = replace(seating, computer=tuple(sorted({*seating.computer, seat})))
    return seated if has_person(seated, view.mode, view.sides) else replace(seating, computer=(seat,))


def human_spymasters(seating: Seating, view: PublicView) -> list[Side]:
    return [side for side in view.sides if not computer_is(seating, view.mode, "spymaster", side)]


def may_hear_key(seating: Seating, view: PublicView) -> list[Side]:
    """The people's sides whose key may be spoken aloud, since no person guesses by it."""
    people = human_spymasters(seating, view)
    judged = [side.other for side in people] if view.mode is Mode.DUET else view.sides
    return people if all(computer_is(seating, view.mode, "guesser", side) for side in judged) else []


def names(seating: Seating, view: PublicView, phrasebook: Phrasebook) -> dict[Side, str]:
    """Of the spymasters, who in Duet are the sides."""
    if view.mode is Mode.CLASSIC:
        people = human_spymasters(seating, view)
        return {team.side: team.players[0] for team in seating.teams if team.players and team.side in people}
    named = dict(zip(view.sides, seating.players, strict=False))
    if computer_is(seating, view.mode, "spymaster", Side.B) and view.mode is Mode.DUET:
        named[Side.B] = phrasebook.say("side.computer")
    return named


def next_spymasters(seating: Seating, mode: Mode) -> Seating:
    """Pass the spymasters' seats on round the table."""
    if mode is Mode.CLASSIC and any(team.players for team in seating.teams):
        return with_teams(seating, *(replace(t, players=t.players[1:] + t.players[:1]) for t in seating.teams))
    seats = 2 if mode is Mode.CLASSIC and len(seating.players) > 2 else 1
    return replace(seating, players=seating.players[seats:] + seating.players[:seats])


def team(seating: Seating, side: Side) -> Team:
    return next(team for team in seating.teams if team.side is side)


def with_teams(seating: Seating, *teams: Team) -> Seating:
    new = {team.side: team for team in teams}
    return replace(seating, teams=tuple(new.get(team.side, team) for team in seating.teams))


def team_names(seating: Seating, mode: Mode) -> dict[Side, str]:
    return {team.side: team.name for team in seating.teams if team.name and mode is Mode.CLASSIC}


def tidy_name(name: str) -> str:
    name = " ".join("".join(letter if letter.isprintable() else " " for letter in name).split())
    return name[:1].upper() + name[1:LONGEST_NAME]


def tidy_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(tidy_name, names))))[:MOST_PLAYERS]
