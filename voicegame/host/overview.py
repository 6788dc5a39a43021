"""The evening as the screens see it: the set-up and its choices, the teams and the scoreboard."""

from collections.abc import Mapping
from dataclasses import dataclass

from voicegame.rules import HouseRules, Mode, Side, Winner
from voicegame.words.card_kinds import CardKind


@dataclass(frozen=True)
class ShownTeam:
    side: Side
    name: str
    players: tuple[str, ...]  # the first is the spymaster


@dataclass(frozen=True)
class ShownSetUp:
    """What the next game gets. A page sends back any of these fields to change them."""

    mode: Mode
    card_kind: CardKind
    language: str
    lists: tuple[str, ...]
    key: str
    players: tuple[str, ...]
    teams: tuple[ShownTeam, ...]
    three_players: bool
    seats: tuple[str, ...]
    level: str
    listen: str
    wake_word: str  # empty for the language's own
    timer_seconds: int
    timer_every_turn: bool
    house_rules: HouseRules


@dataclass(frozen=True)
class Choices:
    languages: tuple[Mapping[str, str], ...]  # each with an id and a name
    lists: tuple[Mapping[str, str], ...]  # and with a language
    levels: tuple[str, ...]
    listens: tuple[str, ...]
    keys: tuple[str, ...]
    seats: tuple[str, ...]
    computer_languages: tuple[str, ...]


@dataclass(frozen=True)
class Wins:
    side: Side | None  # None for a team that has since left the table
    name: str
    wins: int


@dataclass(frozen=True)
class Together:
    """How co-op or Duet has gone."""

    mode: Mode
    won: int
    lost: int
    best: int | None


@dataclass(frozen=True)
class EndedGame:
    mode: Mode
    winner: Winner
    name: str  # of the team that won a classic game
    score: int | None


@dataclass(frozen=True)
class Scoreboard:
    games: int
    rows: tuple[EndedGame, ...]
    teams: tuple[Wins, ...]  # the leader first; empty until a classic game has ended
    together: tuple[Together, ...]
    best_scores: tuple[int, ...]  # against the dummy, of all evenings


@dataclass(frozen=True)
class Overview:
    set_up: ShownSetUp
    choices: Choices
    scoreboard: Scoreboard
    own_words: int  # how many the table's own list has
    paused: bool
    timer_length: int | None
    untouched: bool  # no person has moved in this game
    setting_up: bool  # and the table has not yet chosen a game
    can_swap: bool
    can_go_back: bool  # undo would bring back the game that was left for this one
