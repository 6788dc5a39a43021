"""What a whole line is about, by a sentence encoder. It knows that "tally" is "score", though no example has it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voicegame.language.talk.marks import Mark, Token
from voicegame.words.embeddings import Floats, MiniLM


def encode(encoder: MiniLM, line: Sequence[Token]) -> Floats:
    """Cards and numbers are masked, as for the other model. The constant at the end carries each label's bias."""
    words = ("something" if Mark.CARD in t.marks else "two" if Mark.NUMBER in t.marks else t.text for t in line)
    text = " ".join(word + token.stop for word, token in zip(words, line, strict=True))
    return np.append(encoder.embed([text])[0], np.float32(1))


class Gist:
    def __init__(self, encoder: MiniLM, file: Path) -> None:
        with np.load(file) as fitted:
            self._encoder, self._weights = encoder, {label: fitted[label] for label in fitted}

    def log_odds(self, line: Sequence[Token]) -> dict[str, float]:
        vector = encode(self._encoder, line)
        return {label: float(vector @ weights) for label, weights in self._weights.items()}
