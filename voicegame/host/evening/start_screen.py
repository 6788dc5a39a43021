"""A whole set-up in one request, as a page sends it. All of it is taken, or none."""

from dataclasses import replace
from functools import partial

from pydantic import BaseModel, ConfigDict, ValidationError

from voicegame.errors import Fault, UserError
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.changes import Changes
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.rematches import as_cards
from voicegame.host.evening.set_up import OWN, SetUp
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.pictures import deck
from voicegame.rules import Mode, Side
from voicegame.saves.record import Seating, Team
from voicegame.settings import HouseRuleSettings, Seat
from voicegame.words.card_kinds import CardKind
from voicegame.words.lists import Warn, parse_words

_SETTINGS = {
    "key": "game.key",
    "timer_seconds": "game.timer_seconds",
    "timer_every_turn": "game.timer_every_turn",
    "level": "computer.level",
    "listen": "hearing.listen",
    "wake_word": "hearing.wake_word",
}


class Wishes(BaseModel):
    """The fields of ShownSetUp. What is left out stays as it is."""

    model_config = ConfigDict(extra="forbid")

    start: bool = True  # whether to deal a game
    list_text: str | None = None  # a pasted list to deal from
    cards: str | None = None  # or the table's own cards, row by row
    column: str = ""  # of either, if it has several
    mode: Mode | None = None
    card_kind: CardKind | None = None
    language: str | None = None
    lists: tuple[str, ...] | None = None
    players: tuple[str, ...] | None = None
    teams: tuple[Team, ...] = ()
    three_players: bool | None = None
    seats: tuple[Seat, ...] | None = None
    house_rules: dict[str, object] = {}
    key: str | None = None
    timer_seconds: int | None = None
    timer_every_turn: bool | None = None
    level: str | None = None
    listen: str | None = None
    wake_word: str | None = None


class StartScreen:
    def __init__(self, keeper: Keeper, new_games: NewGames, changes: Changes) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._new_games, self._changes = new_games, changes
        self.handlers: dict[Act, Handler] = {Act.SET_UP: self._set_up}

    def _set_up(self, intent: Intent, _: Source) -> Reply:
        evening, warnings = self._evening, list[Fault]()
        try:
            wishes = _read(intent.word)
            set_up = _with_settings(_with_words(evening.set_up, wishes, warnings.append), wishes)
            self._changes.check(set_up)
            seating = _seating(evening.seating, wishes)
            cards = as_cards(parse_words(wishes.cards, warnings.append, wishes.column)) if wishes.cards else None
        except UserError as error:
            return replace(evening.tell("set_up.refused", reason=error), refuses=True)
        if wishes.start or cards:
            rotate = (seating.teams, seating.players) == (evening.seating.teams, evening.seating.players)
            reply = self._new_games.start_as(set_up, seating, wishes.mode or evening.view.mode, cards, rotate)
        else:
            reseated = self._new_games.reseat(seating)
            reply = self._changes.apply(set_up, partial(evening.tell, "set_up.done"))
            reply = reply if reply.question else reply + reseated
        return evening.explain(*warnings) + reply


def _read(text: str) -> Wishes:
    try:
        return Wishes.model_validate_json(text)
    except ValidationError as error:
        raise Fault("set_up.bad_value", name=str((*error.errors()[0]["loc"], "JSON")[0])[:40]) from None


def _with_words(set_up: SetUp, wishes: Wishes, warn: Warn) -> SetUp:
    language, lists = wishes.language or set_up.stock.language, wishes.lists
    if wishes.card_kind is CardKind.PICTURES:
        deck.require(language)
    names_words = wishes.list_text or wishes.cards
    set_up = replace(set_up, card_kind=wishes.card_kind or (CardKind.WORDS if names_words else set_up.card_kind))
    if wishes.list_text:
        set_up = replace(set_up, own_words=parse_words(wishes.list_text, warn, wishes.column))
        lists = lists if lists and OWN in lists else (OWN,)
    elif (language, lists or set_up.lists) == (set_up.stock.language, set_up.lists) and lists != ():
        return set_up
    return set_up.with_words(language, lists or ())


def _with_settings(set_up: SetUp, wishes: Wishes) -> SetUp:
    if unknown := set(wishes.house_rules) - set(HouseRuleSettings.model_fields):
        raise Fault("set_up.bad_value", name=min(unknown)[:40])
    values = {name: getattr(wishes, field) for field, name in _SETTINGS.items()}
    for name, value in (values | {f"house_rules.{rule}": value for rule, value in wishes.house_rules.items()}).items():
        try:
            set_up = set_up if value is None else set_up.changed(name, value)
        except UserError:
            raise Fault("set_up.bad_value", name=name.partition(".")[2].replace("_", " ")) from None
    return set_up


def _seating(seating: Seating, wishes: Wishes) -> Seating:
    if any(team.side not in (Side.RED, Side.BLUE) for team in wishes.teams):
        raise Fault("set_up.bad_value", name="teams")
    teams = (Team(team.side, seats.tidy_name(team.name), seats.tidy_names(team.players)) for team in wishes.teams)
    seating = seats.with_teams(seating, *teams)
    red, blue = seating.teams
    if red.name and red.name.casefold() == blue.name.casefold():
        raise Fault("teams.same_name")
    return replace(
        seating,
        players=seating.players if wishes.players is None else seats.tidy_names(wishes.players),
        computer=seating.computer if wishes.seats is None else tuple(sorted(set(wishes.seats))),
        three_players=seating.three_players if wishes.three_players is None else wishes.three_players,
    )
