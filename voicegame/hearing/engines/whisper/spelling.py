"""What a clue that is spelled out may have been. Letters sound much alike, and the lexicon settles most of them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from voicegame.hearing.engines.interface import RATE, Audio, Query
from voicegame.hearing.engines.whisper.attempt import LEAD_IN_S, PADDING_S, SHORTEST_WINDOW_S
from voicegame.hearing.engines.whisper.calibration import LEAST, OTHER, Choice, Features, choice_name
from voicegame.hearing.engines.whisper.lexicon import Lexicon
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.scorer import Cue, Scorer
from voicegame.hearing.engines.whisper.transcript import letters, transcribe
from voicegame.language.tokens import SHORTEST_SPELLING

# They show the model how to write it. It copies them when it can't hear, so they are no words.
SAMPLES = {"qujmb": "", "xozzafk": ", 3", "wvihl": ", 1"}
TOKENS_A_SECOND = 10  # a letter and its hyphen are two
SHORTLIST, FROM_FIRST_TRY = 10, 4  # each letter of each costs time and memory


class Spelt(NamedTuple):
    text: str  # the letters that were written, and the number if there was one
    word: Choice


class Spellings:
    def __init__(self, lexicon: Lexicon, language: str, digits: Mapping[str, str]) -> None:
        self._lexicon, self._language, self._digits = lexicon, language, digits

    def measure(self, model: Whisper, models: int, audio: Audio, query: Query) -> Spelt | None:
        """`model` is the last of so many. None means that it wrote too few letters."""
        seconds, opening = len(audio) / RATE, f" {query.wake_word.capitalize()}," if query.wake_word else ""
        sound = model.encode(np.pad(audio, (int(LEAD_IN_S * RATE), 0)), max(SHORTEST_WINDOW_S, seconds + PADDING_S))
        shown = "".join(f"{opening} {_hyphenated(sample)}{number}." for sample, number in SAMPLES.items())
        scorer = Scorer(model, sound, Cue(shown, opening))
        tokens = transcribe(scorer.decoder, scorer.opening, round(TOKENS_A_SECOND * seconds), [model.end], ()).tokens
        written, number = self._split(model.text(tokens))
        if len(written) < SHORTEST_SPELLING:
            return None
        earlier = sorted(filter(str.isalpha, query.first_try), key=lambda word: -fuzz.ratio(word, written))
        near = [written, *self._lexicon.spelt_like(written, SHORTLIST), *earlier[:FROM_FIRST_TRY]]
        words = [word for word in dict.fromkeys(near) if len(word) >= SHORTEST_SPELLING]
        scores = _scores(scorer, words)
        candidates = {word: self._features(word, written, scores[word] - scores[written]) for word in words}
        candidates[written]["wrote it, score a letter"] = scores[written] / len(written)
        other = {OTHER: 1.0, "other, score a letter": scores[written] / len(written)}
        other["other, like a sample"] = max(fuzz.ratio(written, sample) for sample in SAMPLES) / 100
        text = ", ".join(filter(None, [_hyphenated(written), number]))
        return Spelt(text, Choice(choice_name(self._language, "spelt-word", models), candidates, other))

    def _split(self, text: str) -> tuple[str, str]:
        """The letters, and the number. After that, or a full stop, the model only repeats itself."""
        written = ""
        for piece in re.findall(r"[^\W\d]+|\d+", text.partition(". ")[0].casefold()):
            if piece.isdigit() or (written and len(piece) > 1 and piece in self._digits):
                return written, piece
            written += letters(piece)
        return written, ""

    def _features(self, word: str, written: str, score: float) -> Features:
        prior = self._lexicon.prior(word)
        return ({"unlisted": 1.0} if prior is None else {"prior": prior}) | {
            "score": max(score, 2 * LEAST),
            "wrote it": float(word == written),
            "spelt alike": fuzz.ratio(word, written) / 100,
            "sounds alike": fuzz.ratio(word, written, processor=self._lexicon.spelt_aloud) / 100,
            "more letters": float(len(word) - len(written)),
        }


def _hyphenated(word: str) -> str:
    return "-".join(word.upper())


def _scores(scorer: Scorer, words: list[str]) -> dict[str, float]:
    """That these are the letters, and that no more follow."""
    model, decoder = scorer.model, scorer.decoder
    texts, (hyphen,) = [model.tokens(f" {_hyphenated(word)}") for word in words], model.tokens("-")
    decoder.prepare(scorer.opening + text for text in texts)
    endings = [np.log1p(-0.999 * np.exp(scorer.chances(text)[hyphen])) for text in texts]
    chances = decoder.score(scorer.opening, texts)
    return {word: float(each.sum() + ending) for word, each, ending in zip(words, chances, endings, strict=True)}
