"""Which game an evening opens with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import monotonic

from voicegame.errors import Fault, UserError
from voicegame.folders import saves_folder
from voicegame.host.dialogue.conversation import Conversation
from voicegame.host.dialogue.reply import Action
from voicegame.host.equipment import Equipment
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp
from voicegame.rules import SIZE, Mode
from voicegame.saves.record import Deal, Record
from voicegame.saves.store import SaveError, Saves
from voicegame.settings import Settings
from voicegame.words.boards import read_board
from voicegame.words.codes import board_for
from voicegame.words.lists import Warn, read_words


@dataclass(frozen=True)
class Start:
    mode: Mode | None = None
    board: Path | None = None
    cards: Path | None = None
    code: str | None = None
    seed: int | None = None
    resume: bool = False
    language_given: bool = False

    def __post_init__(self) -> None:
        choices = {"--board": self.board, "--cards": self.cards, "--code": self.code}
        if self.resume:
            choices = {"--resume": "", "--seed": None if self.seed is None else "", **choices}
        given = [option for option, value in choices.items() if value is not None]
        if len(given) > 1:
            raise UserError(f"{given[0]} and {given[1]} each choose the game. Give only one of them.")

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
    language = resumed.deal.language if resumed else board_for(start.code)[2] if start.code is not None else None
    if start.language_given and language not in (None, settings.game.language):
        raise UserError(f"That game is in the language {language}. Leave out --language.")
    warnings: list[Fault] = []
    set_up = SetUp.read(settings.changed("game.language", language or settings.game.language), warnings.append)
    dealing = Dealing(saves, start.seed)
    offered, trouble = _to_offer(saves, start, set_up.phrasebook.code) if interviews and start.is_open else (None, None)
    record = resumed or offered or Record(_deal(start, set_up, dealing, warnings.append), set_up.seating)
    if start.mode not in (None, record.deal.mode):
        raise UserError(f"That game's mode is {record.deal.mode}. Leave out --mode.")
    if resumed and settings.computer.seats:
        record = replace(record, seating=replace(record.seating, computer=settings.computer.seats))

    equipment = Equipment()
    conversation = Conversation(Keeper(set_up, saves, record, equipment, clock), equipment, dealing, interviews)
    games = conversation.new_games
    if resumed:
        opening: Action = games.open_resumed
    elif offered:
        opening = partial(games.offer_to_resume, start.mode, set_up.seating)
    else:
        ask_mode = interviews and start.is_open and start.mode is None
        opening = partial(games.open_new, ask_mode, start.cards is not None, trouble)
    return conversation, lambda: conversation.evening.explain(*warnings) + opening()


def _to_resume(saves: Saves) -> Record:
    record = saves.unfinished()
    if record is None:
        raise UserError("There is no unfinished game. Leave out --resume to start a new one.")
    return record


def _to_offer(saves: Saves, start: Start, language: str) -> tuple[Record | None, SaveError | None]:
    try:
        record = saves.interrupted()
    except SaveError as error:
        return None, error
    fits = record and record.deal.language == language and start.mode in (None, record.deal.mode)
    return record if fits else None, None


def _deal(start: Start, set_up: SetUp, dealing: Dealing, warn: Warn) -> Deal:
    mode = start.mode or Mode.CLASSIC
    if start.code is not None:
        board, mode, _ = board_for(start.code)
        return dealing.with_board(set_up, mode, board, printed=True)
    if start.board:
        return dealing.with_board(set_up, mode, read_board(start.board, mode))
    if start.cards is None:
        return dealing.deal(set_up, mode)
    words = read_words(start.cards, warn=warn)
    if len(words) != SIZE**2:
        raise UserError(
            f"{start.cards} has {len(words)} different words, and a board takes 25. To deal, use --wordlist."
        )
    return dealing.with_words(set_up, mode, words)
