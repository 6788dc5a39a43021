"""What Whisper writes when it is left free, cut into words, with the chances that it saw at each step."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.whisper.decoder import Decoder, LogProbabilities, Tokens
from voicegame.hearing.engines.whisper.model import Whisper

SHORTEST_ECHO = 3  # words; fewer may well be said twice
SHORT_TELLING = 3  # words; a move this short repeats none of them


class Written(NamedTuple):
    tokens: Tokens
    chances: list[LogProbabilities]  # of every token, at each of those steps and after the last


@dataclass
class Word:
    step: int
    tokens: Tokens = ()
    written: str = ""  # with its punctuation
    score: float = 0.0  # log-probability, not counting punctuation

    @property
    def plain(self) -> str:
        return letters(self.written)

    @property
    def bare(self) -> str:
        """With a hyphen or an apostrophe that stands inside it."""
        return re.sub(r"^\W+|\W+$", "", self.written).casefold()


def letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def transcribe(decoder: Decoder, opening: Tokens, most: int, never: Sequence[int], draft: Tokens) -> Written:
    """The first token is none of `never`."""
    decoder.prepare([opening + draft])
    allowed = decoder.after(opening).copy()
    if allowed.argmax() not in never:
        return written_from(decoder, opening, (), most, draft)
    allowed[[*never, -1]] = -np.inf  # the last token is the end
    return written_from(decoder, opening, (int(allowed.argmax()),), most, draft)


def written_from(decoder: Decoder, opening: Tokens, first: Tokens, most: int, draft: Tokens) -> Written:
    """The tokens in `first` are written whatever their chances."""
    tokens = decoder.write(opening, first, most, draft)
    return Written(tokens, [decoder.after(opening + tokens[:step]) for step in range(min(len(tokens) + 1, most))])


def words_of(model: Whisper, written: Written, numbers: Container[str]) -> list[Word]:
    words: list[Word] = []
    for step, token in enumerate(written.tokens):
        piece = model.text((token,))
        if not words or piece.startswith(" ") or (words[-1].written.endswith(("-", ",")) and piece.lower() in numbers):
            words.append(Word(step))  # "tree-two" is two words, and "x-ray" is one
        word = words[-1]
        word.tokens += (token,)
        word.written = model.text(word.tokens).strip()
        if model.is_spoken(token):
            word.score += either_case(model, written.chances[step], token)
    return [word for word in words if word.plain]


def either_case(model: Whisper, chances: LogProbabilities, token: int) -> float:
    piece = model.text((token,))
    twin = model.tokens(piece.lower() if piece != piece.lower() else piece.title())
    same = {token, *twin} if piece.startswith(" ") and len(twin) == 1 else {token}
    return float(np.logaddexp.reduce(chances[list(same)]))


def before_echo(words: list[Word], wake_word: str, numbers: Container[str]) -> list[Word]:
    """On a short window Whisper does not know when to stop, and begins again. Return the first telling."""
    wake = [letters(word) for word in wake_word.split()]
    while wake and [word.plain for word in words[: len(wake)]] == wake:
        words = words[len(wake) :]
    if wake and len(words) > 1 and len(words[-1].plain) > SHORTEST_ECHO and wake[0].startswith(words[-1].plain):
        words = words[:-1]  # it ran out of tokens inside the wake word
    echoes = (i for i in range(1, len(words)) if words[i].plain in wake[:1] or _echo_starts(words, i, numbers))
    return words[: next(echoes, len(words))]


def _echo_starts(words: list[Word], index: int, numbers: Container[str]) -> bool:
    """Whether all the rest says again what was told, or its end. "No, no, not that" is no echo."""
    told, rest = [word.plain for word in words[:index]], [word.plain for word in words[index:]]
    is_cut_short = words[-1].written[-1].isalpha()
    for start in range(index):
        again = (told[start:] * len(rest))[: len(rest)]
        if rest[:-1] == again[:-1] and (rest[-1] == again[-1] or (is_cut_short and again[-1].startswith(rest[-1]))):
            after_stop = words[index - 1].written.endswith((".", "?", "!"))
            # Letters and numbers do come twice: in spellings, and in "row two, column two".
            is_word = rest[0] not in numbers and len(rest[0]) > 1
            return after_stop or len(rest) >= SHORTEST_ECHO or (is_word and index <= SHORT_TELLING)
    return False
