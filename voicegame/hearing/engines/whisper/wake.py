"""Spots the wake word by the chance that a short window opens with it."""

from collections.abc import Sequence

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.engines.whisper.model import Whisper

# Log-probabilities of the wake word. Other talk passes the first a few times a minute, and all but never the second.
WAKE_POSSIBLE, WAKE_LIKELY = -8.7, -4.5
CAREFUL_CREDIT = 2.5  # other talk fools the careful model far less, so a lower score from it will do
SECOND_LOOK_S = 1.5
LATER_TOKENS = 0.7  # their weight; a made-up name can be spelt in many ways
UNAIDED_TOKENS, FOREIGN_CREDIT = 0.3, 2.0  # chosen on synthetic Norwegian and Slovenian, and on other talk


def spot(models: Sequence[Whisper], audio: Audio, phrase: str) -> float:
    score = _opens_with(models[0], audio, phrase, len(audio) / RATE)
    for careful in models[1:]:
        if WAKE_POSSIBLE < score < WAKE_LIKELY:
            second = _opens_with(careful, audio, phrase, SECOND_LOOK_S) + CAREFUL_CREDIT
            score = max(second, (score + second) / 2)  # it can wake the game alone, but has no veto
    return float(1 / (1 + np.exp(WAKE_LIKELY - score)))


def _opens_with(model: Whisper, audio: Audio, phrase: str, seconds: float) -> float:
    sound = model.encode(audio, seconds)
    plain = model.decoder(sound)
    spellings = [model.tokens(f" {text}") for text in dict.fromkeys([phrase.capitalize(), phrase.lower()])]
    chances = plain.after(())
    opening = float(np.logaddexp.reduce(chances[list({tokens[0] for tokens in spellings})]))
    likeliest = max(spellings, key=lambda tokens: chances[tokens[0]])
    if opening < WAKE_POSSIBLE or len(likeliest) == 1:
        return opening
    # Shown the phrase once, the model knows how an unusual one is spelt.
    (scores,) = model.decoder(sound, f"{model.text(likeliest)}.").score((), [likeliest])
    later = LATER_TOKENS * float(scores[1:].sum())
    if model.language == "en":
        return opening + later
    # In other languages it needs that help even for the first letters, and then copies the rest whatever it hears.
    shown = float(scores[0]) + later
    if shown < WAKE_LIKELY:
        return WAKE_POSSIBLE
    (unaided,) = plain.score((), [likeliest])
    return shown + UNAIDED_TOKENS * float(unaided[1:].sum()) + FOREIGN_CREDIT
