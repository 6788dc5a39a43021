"""What a page may ask of the game."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from voicegame.host.requests import LONGEST_LINE
from voicegame.language.intents import Act, Intent
from voicegame.rules import SIZE, Side

ANSWERS = frozenset({Act.YES, Act.NO, Act.CHOICE})
PASTES = frozenset({Act.OWN_CARDS, Act.WORD_LIST, Act.SET_UP})
NEW_GAMES = frozenset({Act.REMATCH, Act.PLAY_CLASSIC, Act.PLAY_COOP, Act.PLAY_DUET, Act.LAST_GAME})
DISPUTES = frozenset({Act.CHALLENGE, Act.ALLOW, Act.REJECT, Act.SKIP, Act.COVER})
MOVES = frozenset({Act.CLUE, Act.CORRECT, Act.GUESS, Act.END_TURN, Act.UNDO, Act.SWAP, Act.GIVE_UP})
AFTERWARDS = frozenset({Act.REVIEW, Act.SHOW_KEY})
AIMED = ANSWERS | PASTES | NEW_GAMES | DISPUTES | MOVES | AFTERWARDS  # these must name the state that they saw
QUESTIONS = frozenset({Act.DEFINE, Act.TIME_LEFT, Act.SCOREBOARD, Act.LAST_MOVE})
ANY_TIME = QUESTIONS | frozenset(
    {Act.TIMER, Act.STOP_TIMER, Act.PAUSE, Act.RESUME, Act.INVITE, Act.USE_PHONES, Act.MEAN}
)


class Tap(BaseModel):
    act: Act | None = None  # none for a typed line, which is in `word`
    word: str = ""
    number: Annotated[int, Field(ge=0)] | Literal["unlimited"] | None = None
    side: Side | None = None
    options: tuple[str, ...] = Field((), max_length=SIZE**2)
    seconds: int | None = None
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
        return Intent(
            self.act, self.word.strip(), self.number, side=self.side, options=self.options, seconds=self.seconds
        )
