"""The state of the evening, and what follows from it. Only the Keeper replaces it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from voicegame.errors import Fault
from voicegame.host.dialogue.question import ask, yes_or_no
from voicegame.host.dialogue.reply import Action, Reply, tell
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats
from voicegame.host.evening.set_up import SetUp
from voicegame.host.requests import Source
from voicegame.language import narration, phrasebook, readings
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.wording import Wording
from voicegame.rules import (
    Game,
    Mean,
    Mode,
    Move,
    PublicView,
    Refusal,
    SpymasterView,
    Swap,
    apply,
    public_view,
    spymaster_view,
)
from voicegame.saves.record import Record, Result, Seating
from voicegame.settings import Settings
from voicegame.words import picture_cards
from voicegame.words.card_kinds import CardKind
from voicegame.words.names import Names

LONG_TURNS = 4  # after these, a table knows the routine and replies get shorter


@dataclass(frozen=True)
class InPlay:
    record: Record
    game: Game
    number: int = 0  # tells games apart; a saved game keeps its own across a restart
    practice: bool = False
    reviewed: bool = False
    key_shown: bool = False
    left: Record | None = None  # the game that was left for this one, which may not have been saved


@dataclass(frozen=True)
class State:
    """Replaced whole, so that other threads can read it."""

    set_up: SetUp
    play: InPlay
    turns_tonight: int = 0
    results: Mapping[int, Result] = field(default_factory=dict)  # of tonight's games, by their numbers
    best_scores: tuple[int, ...] = ()
    setting_up: bool = False  # the table has yet to choose its first game


class Evening:
    """Reads the latest state and puts it into words. It can change nothing."""

    def __init__(self, state: Callable[[], State], equipment: Equipment, clock: Callable[[], float]) -> None:
        self._state, self._equipment, self.clock = state, equipment, clock

    @property
    def set_up(self) -> SetUp:
        return self._state().set_up

    @property
    def play(self) -> InPlay:
        return self._state().play

    @property
    def hears(self) -> bool:
        return self._equipment.hears

    @property
    def settings(self) -> Settings:
        return self.set_up.settings

    @property
    def phrasebook(self) -> Phrasebook:
        """That of the game in play."""
        return phrasebook.load(self.play.record.deal.language, self.settings.hearing.wake_word)

    @property
    def view(self) -> PublicView:
        play = self.play
        return replace(public_view(play.game), score=None) if play.record.unattended else public_view(play.game)

    @property
    def pictures(self) -> Mapping[str, picture_cards.Picture]:
        """Those on the board, by name."""
        return picture_cards.on_board(self.play.game.board.words, self.play.record.deal.language)

    @property
    def card_names(self) -> Names:
        book = self.phrasebook
        return picture_cards.names(self.play.game.board.words, book.code, book.reserved)

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(self._state().results.values())

    @property
    def best_scores(self) -> tuple[int, ...]:
        return self._state().best_scores

    @property
    def untouched(self) -> bool:
        """Whether no person has made a move in this game. Swapping a word is none."""
        game = self.play.game
        while game.before and (isinstance(game.before[1], Swap) or seats.is_computers(self.seating, *game.before)):
            game = game.before[0]
        return game.before is None and self.play.game.winner is None

    @property
    def setting_up(self) -> bool:
        return self._state().setting_up and not self.play.practice

    @property
    def seating(self) -> Seating:
        return self.play.record.seating

    @property
    def public_moves(self) -> int:
        return sum(not isinstance(move, Mean) for move in self.play.record.moves)

    @property
    def say(self) -> Wording:
        replies, deal = self.settings.voice.replies, self.play.record.deal
        on_paper = deal.printed or self.settings.game.key == "paper"
        return Wording(
            self.phrasebook,
            names=seats.names(self.seating, self.view, self.phrasebook),
            teams=seats.team_names(self.seating, self.view.mode),
            brief=replies == "short" or (replies == "auto" and self._state().turns_tonight >= LONG_TURNS),
            three_players=self.seating.three_players,
            needs_wake_word=self.hears and self.settings.hearing.listen != "push",
            says_positions=on_paper and deal.card_kind is not CardKind.OWN_PICTURES,  # their names are their places
            card_kind=deal.card_kind,
            names_taps=self._equipment.invite is not None and not self.hears,
        )

    def faces(self) -> tuple[SpymasterView, ...]:
        """The key, or Duet's two faces."""
        view = self.view
        return tuple(spymaster_view(self.play.game, side) for side in view.sides[: 2 if view.mode is Mode.DUET else 1])

    def tell(self, key: str, /, **fields: object) -> Reply:
        return tell(self.say(key, **fields))

    def prompt(self) -> Reply:
        """Whose move it is. The computer needs no telling."""
        view = self.view
        return Reply() if seats.computer_is_due(self.seating, view) else tell(*narration.whose_move(self.say, view))

    def confirmed(self, source: Source, key: str, action: Action, /, **fields: object) -> Reply:
        """Do it at once if it was typed or tapped, and after a yes if it was spoken."""
        return self.ask_first(key, action, **fields) if source is Source.VOICE else action()

    def ask_first(self, key: str, action: Action, /, **fields: object) -> Reply:
        return ask(yes_or_no(self.say(key, **fields), action, lambda: self.tell("ask.cancelled")))

    def refusal(self, move: Move) -> Reply | None:
        """Why the move can't be made, if it can't. That never depends on the key."""
        refusal = apply(self.play.game, move)
        return self.refuse(refusal, getattr(move, "word", "")) if isinstance(refusal, Refusal) else None

    def refuse(self, refusal: Refusal, word: str = "") -> Reply:
        reply = self.tell(f"refusal.{refusal}", word=word)
        if refusal in (Refusal.NOT_NOW, Refusal.GAME_OVER, Refusal.MUST_COVER):
            return reply + self.prompt()
        return reply + tell(readings.help_now(self.say, self.view)) if refusal is Refusal.GUESS_FIRST else reply

    def explain(self, *faults: Fault) -> Reply:
        return tell(*map(self.phrasebook.explain, faults))
