"""How well any text fits one sound, to one model, after one cue."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.whisper.decoder import LogProbabilities, Sound, Tokens
from voicegame.hearing.engines.whisper.model import Whisper

EXTRA_TOKEN = 2.0  # of two letter cases, the one in fewer tokens is cheaper to finish


class Cue(NamedTuple):
    """The text that the model is given before it writes."""

    earlier: str = ""  # as if said before the audio; it sets the style
    opening: str = ""  # what the audio is known to begin with


class Spelling(NamedTuple):
    tokens: Tokens
    opening: float  # the score of the first


class Scorer:
    """Scores are log-probabilities. `before` is what stands between the cue and the text."""

    def __init__(self, model: Whisper, sound: Sound, cue: Cue) -> None:
        self.model, self.cue = model, cue
        self.decoder, self.opening = model.decoder(sound, cue.earlier), model.tokens(cue.opening)

    def chances(self, before: Tokens = ()) -> LogProbabilities:
        return self.decoder.after(self.opening + before)

    def spell(self, text: str, before: Tokens = ()) -> Spelling:
        """In the letter case that the model prefers there."""
        first, spellings = self.chances(before), [self.model.tokens(f" {each}") for each in cases(text)]
        tokens = max(spellings, key=lambda tokens: first[tokens[0]] - EXTRA_TOKEN * len(tokens))
        alike = {each[0] for each in spellings if len(each) == len(tokens)}
        return Spelling(tokens, float(np.logaddexp.reduce(first[list(alike)])))

    def scores(self, texts: Sequence[str], before: Tokens = ()) -> list[float]:
        """Punctuation does not count. A text of one token costs nothing."""
        spelt = [self.spell(text, before) for text in texts]
        results = self.decoder.score(self.opening + before, [each.tokens for each in spelt])
        return [
            opening + float(sum(c for t, c in zip(tokens[1:], chances[1:], strict=True) if self.model.is_spoken(t)))
            for (tokens, opening), chances in zip(spelt, results, strict=True)
        ]

    def endings(self, texts: Sequence[str]) -> list[float]:
        """That each text stops there, which tells CAR from "carpet"."""
        spelt = [self.spell(text).tokens for text in texts]
        self.decoder.prepare(self.opening + tokens for tokens in spelt)
        return [float(np.logaddexp.reduce(self.chances(tokens)[self.model.stops])) for tokens in spelt]


def on_noise(model: Whisper, cue: Cue) -> Scorer:
    """It shows what the model likes to write whatever it hears."""
    return Scorer(model, model.noise, cue)


@lru_cache(maxsize=16)
def habit(model: Whisper, cue: Cue) -> LogProbabilities:
    """The chance of each first token, on noise."""
    return on_noise(model, cue).chances().copy()


def cases(text: str) -> tuple[str, str]:
    return text[:1].lower() + text[1:], text[:1].upper() + text[1:]
