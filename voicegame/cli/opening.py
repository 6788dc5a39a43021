"""Which game an evening opens with."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from time import monotonic

from voicegame.errors import UserError
from voicegame.folders import saves_folder
from voicegame.host.conversation import Conversation
from voicegame.host.dealing import Dealing
from voicegame.host.evening import Evening
from voicegame.host.reply import Reply
from voicegame.language import phrasebook
from voicegame.rules import SIZE, Mode
from voicegame.saves.record import Record, Seating, Setup
from voicegame.saves.store import SaveError, Saves
from voicegame.settings import Settings
from voicegame.words.boards import read_board
from voicegame.words.codes import board_for
from voicegame.words.lists import read_words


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
) -> tuple[Conversation, Callable[[], Reply]]:
    """The conversation, and how it opens. Nothing is saved until then, so a mistake in an option costs nothing."""
    saves = Saves(saves_folder())
    resumed = _to_resume(saves, settings) if start.resume else None
    language = resumed.setup.language if resumed else board_for(start.code)[2] if start.code is not None else None
    if start.language_given and language not in (None, settings.game.language):
        raise UserError(f"That game is in the language {language}. Leave out --language.")
    book = phrasebook.load(language or settings.game.language, settings.hearing.wake_word)
    dealing = Dealing(settings, book, saves, read_words(*settings.game.wordlists, language=book.code), start.seed)
    offered, trouble = _to_offer(saves, start, book.code) if interviews and start.is_open else (None, None)
    seating = Seating(settings.game.players, settings.computer.seats, settings.game.three_players)
    record = resumed or offered or Record(_setup(start, dealing), seating)
    if start.mode not in (None, record.setup.mode):
        raise UserError(f"That game's mode is {record.setup.mode}. Leave out --mode.")
    if resumed and settings.computer.seats:
        record = replace(record, seating=replace(record.seating, computer=settings.computer.seats))

    conversation = Conversation(Evening(settings, book, saves, record, clock), dealing, interviews)
    games = conversation.new_games
    if resumed:
        return conversation, games.open_resumed
    if offered:
        return conversation, partial(games.offer_to_resume, start.mode, seating)
    ask_mode = interviews and start.is_open and start.mode is None
    return conversation, partial(games.open_new, ask_mode, start.cards is not None, trouble)


def _to_resume(saves: Saves, settings: Settings) -> Record:
    try:
        record = saves.unfinished()
    except SaveError as error:
        raise UserError(
            phrasebook.load(settings.game.language).say(f"saving.{error.trouble}", path=error.path)
        ) from None
    if record is None:
        raise UserError("There is no unfinished game. Leave out --resume to start a new one.")
    return record


def _to_offer(saves: Saves, start: Start, language: str) -> tuple[Record | None, SaveError | None]:
    try:
        record = saves.interrupted()
    except SaveError as error:
        return None, error
    fits = record and record.setup.language == language and start.mode in (None, record.setup.mode)
    return record if fits else None, None


def _setup(start: Start, dealing: Dealing) -> Setup:
    mode = start.mode or Mode.CLASSIC
    if start.code is not None:
        board, mode, _ = board_for(start.code)
        return dealing.with_board(mode, board, printed=True)
    if start.board:
        return dealing.with_board(mode, read_board(start.board, mode))
    if start.cards is None:
        return dealing.deal(mode)
    words = read_words(start.cards)
    if len(words) != SIZE**2:
        raise UserError(
            f"{start.cards} has {len(words)} different words, and a board takes 25. To deal, use --wordlist."
        )
    return dealing.with_words(mode, words)
