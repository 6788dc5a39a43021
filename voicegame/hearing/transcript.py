"""What Whisper writes when it is left free, cut into words, with the chances that it saw at each step."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field

import numpy as np

from voicegame.hearing.whisper import Cue, Encoded, LogProbabilities, Whisper

SHORTEST_ECHO = 3  # letters or digits; fewer may well be said twice


@dataclass
class Word:
    step: int
    tokens: list[int] = field(default_factory=list)
    written: str = ""  # with its punctuation
    score: float = 0.0  # log-probability, not counting punctuation

    @property
    def plain(self) -> str:
        return "".join(filter(str.isalnum, self.written)).casefold()


@dataclass(frozen=True)
class Transcript:
    words: list[Word]
    chances: LogProbabilities  # a row for each step


def transcribe(
    model: Whisper, encoded: Encoded, cue: Cue, most_tokens: int, steering: Mapping[int, float]
) -> Transcript:
    """`steering` is added to the scores of the first token."""
    tokens, chances = model.write(encoded, cue, most_tokens)
    if steering:
        steered = chances[0].copy()
        steered[list(steering)] += list(steering.values())
        if tokens[:1] != [best := int(steered.argmax())]:
            tokens, chances = model.write(encoded, cue, most_tokens, [best])
        chances[0] -= np.logaddexp.reduce(chances[0][steered > -np.inf])
    words: list[Word] = []
    for step, token in enumerate(tokens):
        piece = model.text([token])
        if not words or piece.startswith(" "):
            words.append(Word(step))
        word = words[-1]
        word.tokens.append(token)
        word.written = model.text(word.tokens).strip()
        if not _is_punctuation(piece):
            word.score += _either_case(model, chances[step], piece, token)
    return Transcript([word for word in words if word.plain], chances)


def _is_punctuation(piece: str) -> bool:
    return all(character in ' .,!?:;-…"' for character in piece)


def _either_case(model: Whisper, chances: LogProbabilities, piece: str, token: int) -> float:
    twin = model.tokens(piece.lower() if piece != piece.lower() else piece.title())
    same = {token, *twin} if piece.startswith(" ") and len(twin) == 1 else {token}
    return float(np.logaddexp.reduce(chances[list(same)]))


def before_echo(words: list[Word], wake_word: str, numbers: Container[str]) -> list[Word]:
    """On a short window Whisper does not know when to stop, and begins again. Return the first telling."""
    is_cut_short = bool(words) and words[-1].written[-1].isalpha() and words[-1].plain not in numbers
    wake = wake_word.casefold().split()
    while wake and [word.plain for word in words[: len(wake)]] == wake:
        words = words[len(wake) :]
    for index, word in enumerate(words[1:], 1):
        may_repeat = len(word.plain) == 1 or word.plain in numbers  # spellings do, and "row two, column two"
        if word.plain in wake[:1] or (word.plain in [w.plain for w in words[:index]] and not may_repeat):
            return words[:index]
        if word.plain == words[index - 1].plain and words[index - 1].written.endswith("."):
            return words[:index]
        if is_cut_short and word is words[-1] and words[0].plain[:-1].startswith(word.plain):
            return words[:index]
        rest = [each.plain for each in words[index:]]
        if len(rest) >= SHORTEST_ECHO and rest == [each.plain for each in words[: len(rest)]]:
            return words[:index]
    return words
