"""One Whisper model on CTranslate2, fed a few seconds of audio instead of the usual thirty."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicegame.errors import UserError
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.engines.whisper.spectrum import HOP, log_mel

LogProbabilities = NDArray[np.float32]
Encoded: TypeAlias = ctranslate2.StorageView
BATCH = 3  # candidates scored at once; each takes tens of megabytes that the allocator then keeps
LONGEST_PROMPT = 223  # tokens; half of what the decoder can hold
PEAK = 0.5  # Whisper does not normalise loudness itself


@dataclass(frozen=True)
class Cue:
    """The text that the model is given before it writes."""

    earlier: str = ""  # as if said before the audio; it sets the style
    opening: str = ""  # what the audio is known to begin with


class Written(NamedTuple):
    tokens: list[int]  # after the opening
    chances: LogProbabilities  # of every token, in a row for each of those steps
    opening: LogProbabilities  # of every token, at the very first step


class Whisper:
    def __init__(self, folder: Path, language: str, threads: int) -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing narrower
            raise UserError(
                f"The speech model in {folder} is damaged. Remove it with `voicegame models remove {folder.name}`."
            ) from error
        self.language, self.end = language, self._special("endoftext")
        task = [language, "transcribe"] if self._model.is_multilingual else []
        self._start = [self._special(name) for name in ("startoftranscript", *task)]
        self.habit = lru_cache(maxsize=8)(self._habit)

    def tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def encode(self, audio: Audio, seconds: float) -> Encoded:
        """Pad the audio to at least `seconds`. The cost grows with the length."""
        window = np.pad(audio * (PEAK / (np.abs(audio).max() + 1e-6)), (0, max(0, int(seconds * RATE) - len(audio))))
        features = log_mel(window[: len(window) // (2 * HOP) * 2 * HOP])
        return self._model.encode(ctranslate2.StorageView.from_array(features[None]))

    def write(self, encoded: Encoded, cue: Cue, most: int, first: Sequence[int] = ()) -> Written:
        """Write the likeliest tokens after the opening. Those in `first` are written whatever their chances."""
        prompt, opening = [*self._prompt(cue), self._special("notimestamps")], self.tokens(cue.opening)
        steps = len(opening) + most
        (result,) = self._model.generate(
            encoded,
            [[*prompt, *opening, *first]],
            beam_size=1,
            max_length=max(2 * steps, len(prompt) + steps - 1),  # it writes half of this, less if the prompt is long
            suppress_blank=False,
            return_logits_vocab=True,
        )
        logits = np.array([np.asarray(step) for step in result.logits[0]])
        logits -= logits.max(axis=1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(axis=1, keepdims=True))
        return Written(result.sequences_ids[0][len(opening) :], logits[len(opening) :], logits[0])

    def score(self, encoded: Encoded, cue: Cue, candidates: Sequence[list[int]]) -> list[LogProbabilities]:
        """Return the chance of each token of each candidate, were it to follow the opening."""
        batches = (candidates[start : start + BATCH] for start in range(0, len(candidates), BATCH))
        return [scores for batch in batches for scores in self._score_batch(encoded, cue, batch)]

    def _score_batch(self, encoded: Encoded, cue: Cue, candidates: Sequence[list[int]]) -> list[LogProbabilities]:
        opening = self.tokens(cue.opening)
        copies: Audio = np.repeat(np.asarray(encoded), len(candidates), axis=0)
        texts = [opening + candidate for candidate in candidates]
        results = self._model.align(
            ctranslate2.StorageView.from_array(copies), self._prompt(cue), texts, 2 * copies.shape[1]
        )
        return [np.log(np.array(r.text_token_probs[len(opening) :], np.float32) + 1e-12) for r in results]

    def _habit(self, cue: Cue) -> LogProbabilities:
        """What the model expects to write first when it hears only noise."""
        noise = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
        return np.array(self.write(self.encode(noise, 1), cue, 1).chances[0])

    def _prompt(self, cue: Cue) -> list[int]:
        earlier = self.tokens(cue.earlier)[-LONGEST_PROMPT:]
        return [self._special("startofprev"), *earlier, *self._start] if earlier else self._start

    def _special(self, name: str) -> int:
        (token,) = self.tokens(f"<|{name}|>")
        return token
