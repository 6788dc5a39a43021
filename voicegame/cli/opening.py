"""Which game an evening opens with."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import monotonic

from voicegame.errors import Fault
from voicegame.folders import saves_folder
from voicegame.host.dialogue.conversation import Conversation
from voicegame.host.dialogue.reply import Action
from voicegame.host.equipment import Equipment
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp
from voicegame.rules import SIZE, Mode
from voicegame.saves.record import Deal, Record, Seating
from voicegame.saves.store import SaveError, Saves
from voicegame.settings import Settings
from voicegame.words.boards import read_board
from voicegame.words.card_kinds import CardKind
from voicegame.words.codes import board_for
from voicegame.words.lists import Warn, built_in, read_words


@dataclass(frozen=True)
class Start:
    mode: Mode | None = None
    board: Path | None = None
    cards: Path | None = None
    code: str | None = None
    seed: int | None = None
    resume: bool = False
    given: frozenset[str] = frozenset()  # the settings that options have set, as in "game.language"
    card_kind: CardKind | None = None

    def __post_init__(self) -> None:
        choices = {"--board": self.board, "--cards": self.cards, "--code": self.code}
        if self.resume:
            choices = {"--resume": "", "--seed": None if self.seed is None else "", **choices}
        given = [option for option, value in choices.items() if value is not None]
        if len(given) > 1:
            raise Fault("fault.option.two_games", first=given[0], second=given[1])
        if self.card_kind and self.mode is Mode.DUET:
            raise Fault("fault.option.duet_pictures")
        if self.card_kind and (self.cards or "game.wordlists" in self.given):
            raise Fault("fault.option.gives_words", name="--cards" if self.cards else "--wordlist")

    @property
    def is_open(self) -> bool:
        """Whether the options leave it to the table which game is played."""
        return not self.resume and all(x is None for x in (self.board, self.cards, self.code, self.seed))


def open_evening(
    settings: Settings, start: Start, interviews: bool, clock: Callable[[], float] = monotonic
) -> tuple[Conversation, Action]:
    """The conversation, and how it opens. Nothing is saved until then, so a mistake in an option costs nothing."""
    saves = Saves(saves_folder())
    resumed = _to_resume(saves) if start.resume else None
    warnings: list[Fault] = []
    fresh = _set_up(settings, start, resumed, warnings.append)
    fresh = replace(fresh, card_kind=start.card_kind or fresh.card_kind)
    dealing = Dealing(saves, start.seed)
    offered, trouble = _to_offer(saves, start, fresh) if interviews and start.is_open else (None, None)
    fresh, seating = _carried_over(saves, start, fresh) if interviews and start.is_open else (fresh, fresh.seating)
    set_up = _stocked(fresh, start, offered) if offered else fresh
    record = resumed or offered or Record(_deal(start, set_up, dealing, warnings.append), seating)
    if start.mode not in (None, record.deal.mode):
        raise Fault("fault.option.other_mode", mode=record.deal.mode)
    if start.card_kind not in (None, record.deal.card_kind):
        raise Fault("fault.option.other_cards", name=f"--{start.card_kind}".replace("_", "-"))
    if not (resumed or offered):
        set_up = replace(set_up, card_kind=record.deal.card_kind)
    if (resumed or offered) and "computer.seats" in start.given:
        record = replace(record, seating=replace(record.seating, computer=settings.computer.seats))

    equipment = Equipment()
    conversation = Conversation(Keeper(set_up, saves, record, equipment, clock), equipment, dealing, interviews)
    first = conversation.handlers.first_questions
    if resumed:
        opening: Action = first.open_resumed
    elif offered:
        opening = partial(first.offer_to_resume, start.mode, fresh, seating)
    else:
        opening = partial(first.open_new, start.is_open, interviews and start.is_open and start.mode is None, trouble)
    return conversation, lambda: conversation.evening.explain(*warnings) + opening()


def _set_up(settings: Settings, start: Start, resumed: Record | None, warn: Warn) -> SetUp:
    language = resumed.deal.language if resumed else None
    if start.code is not None:
        language = board_for(start.code, settings.game.language)[2]
    if "game.language" in start.given and language not in (None, settings.game.language):
        raise Fault("fault.option.other_language", language=language)
    if resumed and resumed.stock and "game.wordlists" not in start.given:
        return SetUp.of(settings, resumed.stock)
    language = language or settings.game.language
    if "game.wordlists" not in start.given and ("game.language" in start.given or language != settings.game.language):
        # The lists that were remembered are for another language.
        lists = [name for name in settings.game.wordlists if built_in().get(name, language) == language]
        settings = settings.changed("game.wordlists", lists)
    return SetUp.read(settings.changed("game.language", language), warn)


def _stocked(set_up: SetUp, start: Start, record: Record) -> SetUp:
    """With the words that the table was dealing from when it played that game."""
    if record.stock is None or "game.wordlists" in start.given:
        return set_up
    return replace(SetUp.of(set_up.settings, record.stock), card_kind=start.card_kind or record.stock.card_kind)


def _carried_over(saves: Saves, start: Start, set_up: SetUp) -> tuple[SetUp, Seating]:
    """After a restart between two games, the same people sit there with the same list, unless they say otherwise."""
    seating, last = set_up.seating, None
    with suppress(SaveError):
        last = saves.latest_tonight()
    if last is None:
        return set_up, seating
    if last.stock and last.stock.own_words and set_up.lists == (last.stock.language,):
        set_up = _stocked(set_up, start, last)
    return set_up, Seating(
        seating.players or last.seating.players,
        seating.computer or last.seating.computer,
        seating.three_players or last.seating.three_players,
        last.seating.teams,
    )


def _to_resume(saves: Saves) -> Record:
    record = saves.to_resume()
    if record is None:
        raise Fault("fault.option.nothing_to_resume")
    return record


def _to_offer(saves: Saves, start: Start, set_up: SetUp) -> tuple[Record | None, SaveError | None]:
    try:
        record = saves.unfinished()
    except SaveError as error:
        return None, error
    if record is None or start.mode not in (None, record.deal.mode):
        return None, None
    if start.card_kind not in (None, record.deal.card_kind):
        return None, None
    is_other_language = "game.language" in start.given and record.deal.language != set_up.stock.language
    return None if is_other_language else record, None


def _deal(start: Start, set_up: SetUp, dealing: Dealing, warn: Warn) -> Deal:
    mode = start.mode or Mode.CLASSIC
    if start.code is not None:
        board, mode, _ = board_for(start.code, set_up.stock.language)
        return dealing.with_board(set_up, mode, board, printed=True)
    if start.board:
        board = read_board(start.board, mode, bool(start.card_kind), set_up.stock.language)
        return dealing.with_board(set_up, mode, board)
    if start.cards is None:
        return dealing.deal(set_up, mode)
    words = read_words(start.cards, warn=warn, column=set_up.settings.game.column)
    if len(words) != SIZE**2:
        raise Fault("fault.file.not_a_board", str(start.cards), number=len(words))
    return dealing.with_cards(set_up, mode, words)
