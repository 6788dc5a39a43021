"""What the listener needs from a speech recogniser."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
MOST_ANSWERS = 6  # more words than this are a board
Audio = NDArray[np.float32]  # mono at RATE, from -1 to 1


@dataclass(frozen=True)
class Query:
    """What an utterance may hold. With no words and no sentences, it may hold anything."""

    wake_word: str = ""  # the audio opens with this, which may be several words; hypotheses leave it out
    words: tuple[str, ...] = ()  # the likeliest whole utterances: the board's words, or yes and no
    sentences: tuple[str, ...] = ()  # every other phrase that the game knows
    numbers: tuple[str, ...] = ()  # given when a clue may come: any word at all, and then one of these
    # Two words and no number, which a clear voice had said before its last pause.
    begun: str = field(default="", compare=False)
    clue_in: Callable[[str], str] = field(default=lambda text: "", compare=False)  # which word of a sentence is a clue
    gist: Callable[[str], str] = field(default=lambda text: "", compare=False)  # what sort of thing a sentence says
    is_spelt: bool = False  # it is a clue, letter by letter, and perhaps its number
    first_try: tuple[str, ...] = ()  # what the clue may have been when it was said before

    @property
    def is_board(self) -> bool:
        return len(self.words) > MOST_ANSWERS

    @property
    def yes_and_no(self) -> tuple[str, ...]:
        return () if self.is_board else self.words[:2]

    @property
    def is_dictation(self) -> bool:
        return not (self.words or self.sentences)


@dataclass(frozen=True)
class Hypothesis:
    """One thing that may have been said. It need not be among the query's phrases."""

    text: str
    probability: float
    clue_words: Mapping[str, float] = field(default_factory=dict)  # what its clue word may have been, if it has one


class Engine(Protocol):
    def spot(self, audio: Audio, phrase: str) -> float:
        """Return the probability that a second or two of audio holds the phrase. Called often, so it must be cheap."""

    def recognise(self, audio: Audio, query: Query) -> Iterator[list[Hypothesis]]:
        """Yield one or more opinions of an utterance, each slower and better than the last.

        An opinion's probabilities add up to 1 at most. The text is empty where nothing followed the wake word.
        """
