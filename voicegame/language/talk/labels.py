"""The meanings that the model tells apart, and how likely each is at a moment of the game.

A label is an act's name, or one of the few here that come to an act by way of the moment.
"""

from enum import StrEnum, auto

from voicegame.language.intents import Act, Expect

THINKING, MUSING, DOUBT = "thinking", "musing", "doubt"  # of a spymaster, of the guessers, and in an answer
# "The one under anchor": the step in rows and in columns.
NEIGHBOURS = {"guess_under": (1, 0), "guess_above": (-1, 0), "guess_left_of": (0, -1), "guess_right_of": (0, 1)}
LABELS = frozenset({*Act, *NEIGHBOURS, THINKING, MUSING, DOUBT})
OUT_OF_TURN = 0.03  # of a meaning's odds when it is due; enough for a plain sentence to get its refusal
INSTEAD_OF_ANSWER = 0.2  # of a guess's: people also answer by naming a word

_ANSWERS = (Act.YES, DOUBT, Act.CHOICE, Act.NUMBER)
_DUE_AT: dict[str, tuple[Expect, ...]] = {
    Act.CLUE: (Expect.CLUE,),
    **dict.fromkeys((Act.GUESS, *NEIGHBOURS), (Expect.GUESS, Expect.COMMAND)),  # a cover is worded like a guess
    **dict.fromkeys((Act.END_TURN, Act.CHALLENGE), (Expect.GUESS,)),
    **dict.fromkeys((Act.ALLOW, Act.REJECT, Act.COVER, Act.SKIP), (Expect.COMMAND,)),
    **dict.fromkeys(_ANSWERS, (Expect.ANSWER, Expect.TEXT)),
    **dict.fromkeys((Act.NO, Act.CORRECT), (Expect.ANSWER, Expect.TEXT, Expect.GUESS)),  # a clue can be denied
    Act.GO_ON: (Expect.CLUE, Expect.GUESS, Expect.COMMAND),  # at a read-back it is a yes
    THINKING: (Expect.CLUE, Expect.ANSWER),
    MUSING: (Expect.GUESS, Expect.COMMAND, Expect.ANSWER),
}


class Tag(StrEnum):
    """What a word does in its line. Each is also a slot of the example files."""

    FRAMING = auto()
    CLUE = auto()
    N = auto()
    OLD = auto()  # a clue that is taken back
    OLDN = auto()
    EXTRA = auto()  # a second clue word, or added meaning
    REMARK = auto()
    WORD = auto()
    OTHER = auto()  # a board word that is not the one meant
    THEN = auto()
    ROW = auto()
    COLUMN = auto()
    NAME = auto()  # of a player, a team or the wake word


def prior(label: str, expect: Expect) -> float:
    if (label, expect) == (Act.GUESS, Expect.ANSWER):
        return INSTEAD_OF_ANSWER
    return 1.0 if expect in _DUE_AT.get(label, Expect) else OUT_OF_TURN


def act_of(label: str, expect: Expect) -> Act:
    if label in NEIGHBOURS:
        return Act.GUESS
    if label in (THINKING, MUSING, DOUBT):
        return Act.NO if expect in (Expect.ANSWER, Expect.TEXT) else Act.TALK
    if label == Act.YES and expect in (Expect.CLUE, Expect.GUESS):
        return Act.TALK
    return Act(label)
