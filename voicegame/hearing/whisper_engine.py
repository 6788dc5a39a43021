"""Hearing with Whisper: a quick model first, and a careful one for what that leaves in doubt."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from voicegame.hearing.engine import RATE, Audio, Query, Reading
from voicegame.hearing.whisper import Cue, Whisper
from voicegame.hearing.whisper_reader import Reader
from voicegame.rules import Number

# Log-probabilities of the wake word. Other talk seldom comes above the first, and all but never above the second.
WAKE_POSSIBLE, WAKE_CERTAIN = -8.0, -3.5
WAKE_CONFIRMED = -4.0  # by the careful model
SECOND_LOOK_S = 2.0


class WhisperEngine:
    def __init__(self, models: Sequence[Whisper], numbers: Mapping[str, Number]) -> None:
        """`models` go from quick to careful. `numbers` gives the value of each way to write a number."""
        self._spotter, self._careful = models[0], models[-1]
        self._readers = [Reader(model, numbers) for model in models]

    def spot(self, audio: Audio, phrase: str) -> float:
        score = _opens_with(self._spotter, audio, phrase, len(audio) / RATE)
        if WAKE_POSSIBLE < score < WAKE_CERTAIN:
            return _odds(_opens_with(self._careful, audio, phrase, SECOND_LOOK_S) - WAKE_CONFIRMED)
        return _odds(score - WAKE_CERTAIN)

    def recognise(self, audio: Audio, query: Query) -> Iterator[list[Reading]]:
        return (reader.read(audio, query) for reader in self._readers)


def _opens_with(model: Whisper, audio: Audio, phrase: str, seconds: float) -> float:
    encoded = model.encode(audio, seconds)
    spellings = [model.tokens(f" {text}") for text in dict.fromkeys([phrase.capitalize(), phrase.lower()])]
    _, (chances, *_) = model.write(encoded, Cue(), 1)
    opening = float(np.logaddexp.reduce(chances[[tokens[0] for tokens in spellings]]))
    likeliest = max(spellings, key=lambda tokens: chances[tokens[0]])
    if opening < WAKE_POSSIBLE or len(likeliest) == 1:
        return opening
    (scores,) = model.score(encoded, Cue(), [likeliest])
    return opening + float(scores[1:].mean())


def _odds(log_odds: float) -> float:
    return float(1 / (1 + np.exp(-log_odds)))
