"""What Whisper writes when it is left free, cut into words, with the chances that it saw at each step."""

from dataclasses import dataclass, field

import numpy as np

from voicegame.hearing.whisper import Cue, Encoded, LogProbabilities, Whisper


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


def transcribe(model: Whisper, encoded: Encoded, cue: Cue, most_tokens: int) -> Transcript:
    tokens, chances = model.write(encoded, cue, most_tokens)
    words: list[Word] = []
    for step, token in enumerate(tokens):
        piece = model.text([token])
        if not words or piece.startswith(" "):
            words.append(Word(step))
        word = words[-1]
        word.tokens.append(token)
        word.written = model.text(word.tokens).strip()
        if not is_punctuation(piece):
            word.score += either_case(model, chances[step], piece, token)
    return Transcript([word for word in words if word.plain], chances)


def is_punctuation(piece: str) -> bool:
    return all(character in ' .,!?:;-…"' for character in piece)


def either_case(model: Whisper, chances: LogProbabilities, piece: str, token: int) -> float:
    twin = model.tokens(piece.lower() if piece != piece.lower() else piece.title())
    same = {token, *twin} if piece.startswith(" ") and len(twin) == 1 else {token}
    return float(np.logaddexp.reduce(chances[list(same)]))


def before_echo(words: list[Word], wake_word: str) -> list[Word]:
    """On a short window Whisper does not know when to stop, and begins again. Return the first telling."""
    wake = wake_word.casefold().split()
    while wake and [word.plain for word in words[: len(wake)]] == wake:
        words = words[len(wake) :]
    for index, word in enumerate(words[1:], 1):
        is_letter = len(word.plain) == 1  # spellings and codes do repeat themselves
        if word.plain in wake[:1] or (word.plain in (words[0].plain, words[index - 1].plain) and not is_letter):
            return words[:index]
    return words
