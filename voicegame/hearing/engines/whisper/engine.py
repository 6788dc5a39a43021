"""Hearing with Whisper: a quick model first, and a careful one for what that leaves in doubt."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio, Hypothesis, Query
from voicegame.hearing.engines.whisper.model import Cue, Whisper
from voicegame.hearing.engines.whisper.odds import join
from voicegame.hearing.engines.whisper.reader import Reader
from voicegame.rules import Number

# Log-probabilities of the wake word. Other talk passes the first a few times a minute, and all but never the second.
WAKE_POSSIBLE, WAKE_LIKELY = -8.7, -4.5
CAREFUL_CREDIT = 2.5  # other talk fools the careful model far less, so a lower score from it will do
SECOND_LOOK_S = 1.5
LATER_TOKENS = 0.7  # their weight; a made-up name can be spelt in many ways
UNAIDED_TOKENS, FOREIGN_CREDIT = 0.3, 2.0  # chosen on synthetic Norwegian and Slovenian, and on other talk


class WhisperEngine:
    def __init__(self, models: Sequence[Whisper], numbers: Mapping[str, Number]) -> None:
        """`models` is a quick one, and perhaps a careful one. `numbers` gives the value of each way to write one."""
        self._numbers = numbers
        self._models = tuple(models)
        self._readers = tuple(Reader(model, numbers) for model in models)

    def add_careful(self, model: Whisper) -> None:
        """Any thread may call this. The model takes part from the next recognition on."""
        self._readers = (self._readers[0], Reader(model, self._numbers))
        self._models = (self._models[0], model)

    def spot(self, audio: Audio, phrase: str) -> float:
        score = _opens_with(self._models[0], audio, phrase, len(audio) / RATE)
        for careful in self._models[1:]:
            if WAKE_POSSIBLE < score < WAKE_LIKELY:
                second = _opens_with(careful, audio, phrase, SECOND_LOOK_S) + CAREFUL_CREDIT
                score = max(second, (score + second) / 2)  # it can wake the game alone, but has no veto
        return float(1 / (1 + np.exp(WAKE_LIKELY - score)))

    def recognise(self, audio: Audio, query: Query) -> Iterator[list[Hypothesis]]:
        quick = self._readers[0].read(audio, query)
        yield quick.opinion.hypotheses
        for reader in self._readers[1:]:
            careful = reader.read(audio, query, quick).opinion
            yield (join(quick.opinion, careful) if quick.opinion.transcript else careful).hypotheses


def _opens_with(model: Whisper, audio: Audio, phrase: str, seconds: float) -> float:
    encoded = model.encode(audio, seconds)
    spellings = [model.tokens(f" {text}") for text in dict.fromkeys([phrase.capitalize(), phrase.lower()])]
    _, (chances, *_) = model.write(encoded, Cue(), 1)
    opening = float(np.logaddexp.reduce(chances[list({tokens[0] for tokens in spellings})]))
    likeliest = max(spellings, key=lambda tokens: chances[tokens[0]])
    if opening < WAKE_POSSIBLE or len(likeliest) == 1:
        return opening
    # Shown the phrase once, the model knows how an unusual one is spelt.
    (scores,) = model.score(encoded, Cue(earlier=f"{model.text(likeliest)}."), [likeliest])
    later = LATER_TOKENS * float(scores[1:].sum())
    if model.language == "en":
        return opening + later
    # In other languages it needs that help even for the first letters, and then copies the rest whatever it hears.
    shown = float(scores[0]) + later
    if shown < WAKE_LIKELY:
        return WAKE_POSSIBLE
    (unaided,) = model.score(encoded, Cue(), [likeliest])
    return shown + UNAIDED_TOKENS * float(unaided[1:].sum()) + FOREIGN_CREDIT
