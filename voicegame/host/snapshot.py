"""What the screens are told. It holds public facts only."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from voicegame.host.overview import Overview
from voicegame.rules import Clue, PublicView, ReviewedTurn, Side, SpymasterView
from voicegame.words.card_kinds import CardKind
from voicegame.words.picture_cards import Picture


class Light(StrEnum):
    OFF = auto()  # no microphone: the game is typed
    READY = auto()  # waiting for the wake word or the button
    LISTENING = auto()
    THINKING = auto()
    SPEAKING = auto()
    PAUSED = auto()


@dataclass(frozen=True)
class Snapshot:
    view: PublicView
    version: str  # changes with every public move; a tap names the one that it was aimed at
    game_number: int  # goes up with each new game
    banner: str  # whose move it is, or who won
    names: Mapping[Side, str]
    say: str  # the latest reply
    replies: int  # goes up with each reply, and not when only the light or the like changed
    heard: str
    light: Light
    pending: str | Clue | None  # what was read back and awaits yes or no
    asking: bool  # whether any question awaits yes or no
    options: tuple[str, ...]  # the choices, while the game asks which
    timer: int | None  # the seconds that were left when this was taken
    review: tuple[ReviewedTurn, ...]  # empty until the game is over and somebody has asked
    final_key: tuple[SpymasterView, ...]  # likewise; one view, or Duet's two
    earlier: str = ""  # replies that the latest followed too soon for them to be read
    question: int = 0  # as in Context.question
    language: str = "en"
    evening: Overview | None = None
    pictures: Mapping[str, Picture] = field(default_factory=dict)  # those on the board, by name
    enlarged: str = ""  # the one that the latest reply describes
    card_kind: CardKind = CardKind.WORDS

    def as_json(self) -> dict[str, object]:
        """The line that `play --json` prints."""
        view = self.view
        return {
            "say": self.say,
            "mode": view.mode,
            "card_kind": self.card_kind,
            "words": view.words,
            "columns": view.grid.columns,
            "pictures": {name: _picture_json(picture) for name, picture in self.pictures.items()},
            "phase": view.phase,
            "turn": view.turn,
            "clue": _clue_json(view.clue),
            "guesses_left": view.guesses_left,
            "revealed": dict(view.revealed),
            "pending": _clue_json(self.pending) if isinstance(self.pending, Clue) else self.pending,
            "winner": view.winner,
            "missed": {side: view.missed.get(side, ()) for side in (Side.A, Side.B)},
            "turns_left": view.turns_left,
            "score": view.score,
        }


def _picture_json(picture: Picture) -> dict[str, object]:
    return {"id": picture.id, "description": picture.description, "things": picture.things}


def _clue_json(clue: Clue | None) -> dict[str, object] | None:
    return {"word": clue.word, "number": clue.number} if clue else None
