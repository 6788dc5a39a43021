"""What a page may ask of the game."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from voicegame.host.requests import LONGEST_LINE
from voicegame.language.intents import Act, Intent
from voicegame.rules import SIZE, Side

ANSWERS = frozenset({Act.YES, Act.NO, Act.CHOICE})
PASTES = frozenset({Act.OWN_CARDS, Act.WORD_LIST, Act.SET_UP})
NEW_GAMES = frozenset({Act.REMATCH, Act.LAST_GAME, Act.PLAY_CLASSIC, Act.PLAY_COOP, Act.PLAY_DUET})
DISPUTES = frozenset({Act.CHALLENGE, Act.ALLOW, Act.REJECT, Act.SKIP, Act.COVER})
MOVES = frozenset({Act.CLUE, Act.CORRECT, Act.GUESS, Act.END_TURN, Act.UNDO, Act.SWAP, Act.GIVE_UP})
AFTERWARDS = frozenset({Act.REVIEW, Act.SHOW_KEY})
AIMED = ANSWERS | PASTES | NEW_GAMES | DISPUTES | MOVES | AFTERWARDS  # these must name the state that they saw
TIMING = frozenset({Act.TIMER, Act.STOP_TIMER, Act.PAUSE, Act.RESUME})
AT_THE_COMPUTER = frozenset({Act.USE_PAPER, Act.USE_EARPHONE})  # its own devices are for those who sit at it
KEYS = AT_THE_COMPUTER | {Act.INVITE, Act.USE_PHONES, Act.MEAN, Act.HINT}
QUESTIONS = frozenset({Act.DEFINE, Act.DESCRIBE, Act.TIME_LEFT, Act.LAST_MOVE, Act.SCOREBOARD})
ANY_TIME = TIMING | KEYS | QUESTIONS


class Tap(BaseModel):
    act: Act | None = None  # none for a typed line, which is in `word`
    word: str = ""
    number: Annotated[int, Field(ge=0)] | Literal["unlimited"] | None = None
    side: Side | None = None
    seconds: int | None = None
    options: tuple[str, ...] = Field((), max_length=SIZE**2)
    seen: str | None = None  # the version that it was aimed at

    @model_validator(mode="after")
    def _is_offered(self) -> Self:
        if self.act not in ANY_TIME and (self.act not in {*AIMED, None} or self.seen is None):
            raise ValueError("no page sends this")
        return self

    @property
    def too_long(self) -> bool:
        return self.act not in PASTES and max(map(len, (self.word, *self.options))) > LONGEST_LINE

    @property
    def said(self) -> Intent | str:
        if self.act is None:
            return self.word
        word = self.word.strip()
        return Intent(self.act, word, self.number, side=self.side, options=self.options, seconds=self.seconds)
