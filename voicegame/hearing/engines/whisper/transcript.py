"""What Whisper writes when it is left free, cut into words, with the chances that it saw at each step."""

from collections.abc import Container
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.whisper.model import Cue, Encoded, LogProbabilities, Whisper
from voicegame.words import dictionary

STEERED = 12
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


class Steering(NamedTuple):
    """How the first token is chosen."""

    never: list[int]
    bias: LogProbabilities | None = None  # added to the scores of the few likeliest words


def transcribe(model: Whisper, encoded: Encoded, cue: Cue, most_tokens: int, steering: Steering) -> Transcript:
    tokens, chances = model.write(encoded, cue, most_tokens)
    first = _first_token(model, chances[0], steering, cue)
    if first != (tokens[0] if tokens else model.end):
        tokens, chances = model.write(encoded, cue, most_tokens, [first])
    chances[0] -= np.log(np.exp(np.delete(chances[0], steering.never)).sum())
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


def _first_token(model: Whisper, chances: LogProbabilities, steering: Steering, cue: Cue) -> int:
    allowed = chances.copy()
    allowed[steering.never] = -np.inf
    if chances.argmax() != model.end:  # it heard something, even if that is ruled out
        allowed[model.end] = -np.inf
    best = int(allowed.argmax())
    word = model.text([best]).strip().casefold()
    if steering.bias is None or not word.isalpha() or cue.opening.strip().casefold().startswith(word):
        return best  # also where nothing follows the wake word
    likeliest: list[int] = np.argpartition(-allowed, STEERED)[:STEERED].tolist()
    steered = allowed + steering.bias
    openings = (token for token in likeliest if _could_open_clue(model.text([token]).strip(), model.language))
    return max(openings, key=lambda token: steered[token], default=best)


def _could_open_clue(piece: str, language: str) -> bool:
    """In English, "but" and "from" are a misheard "bed" and "frown". A shorter piece also starts longer words."""
    is_filler = language == "en" and len(piece) > 2 and dictionary.is_function_word(piece.lower(), language)
    return piece.isalpha() and not is_filler


def _is_punctuation(piece: str) -> bool:
    return all(character in ' .,!?:;-…"' for character in piece)


def _either_case(model: Whisper, chances: LogProbabilities, piece: str, token: int) -> float:
    twin = model.tokens(piece.lower() if piece != piece.lower() else piece.title())
    same = {token, *twin} if piece.startswith(" ") and len(twin) == 1 else {token}
    return float(np.logaddexp.reduce(chances[list(same)]))


def before_echo(words: list[Word], wake_word: str, numbers: Container[str]) -> list[Word]:
    """On a short window Whisper does not know when to stop, and begins again. Return the first telling."""
    wake = wake_word.casefold().split()
    while wake and [word.plain for word in words[: len(wake)]] == wake:
        words = words[len(wake) :]
    if wake and len(words) > 1 and len(words[-1].plain) > SHORTEST_ECHO and wake[0].startswith(words[-1].plain):
        words = words[:-1]  # it ran out of tokens inside the wake word
    echoes = (i for i in range(1, len(words)) if words[i].plain in wake[:1] or _echo_starts(words, i, numbers))
    return words[: next(echoes, len(words))]


def _echo_starts(words: list[Word], index: int, numbers: Container[str]) -> bool:
    told, rest = [word.plain for word in words[:index]], [word.plain for word in words[index:]]
    is_cut_short = len(rest) == 1 and words[-1].written[-1].isalpha() and told[0][:-1].startswith(rest[0])
    if rest[0] not in numbers and (is_cut_short or (len(rest[0]) > 1 and rest[0] in told)):
        return True
    # Letters and numbers do come twice: in spellings, and in "row two, column two".
    if rest[0] == told[-1] and words[index - 1].written.endswith("."):
        return True
    return len(rest) >= SHORTEST_ECHO and rest == (told + rest)[: len(rest)]
