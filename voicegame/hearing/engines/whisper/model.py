"""One Whisper model, fed a few seconds of audio instead of the usual thirty."""

from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voicegame.errors import UserError
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.engines.whisper.decoder import Decoder, Sound, Tokens
from voicegame.hearing.engines.whisper.spectrum import HOP, log_mel
from voicegame.inference import open_network

LONGEST_PROMPT = 223  # tokens; half of what the decoder can hold
PEAK = 0.5  # Whisper does not normalise loudness itself


class Whisper:
    def __init__(self, folder: Path, language: str, threads: int, like: "Whisper | None" = None) -> None:
        """`like` is a model with the same tokens. Their table is large, so it is shared."""
        try:
            self._encoder = open_network(folder / "encoder.onnx", threads)
            self._decoder = open_network(folder / "decoder.onnx", threads)
            self._table: Tokenizer = like._table if like else Tokenizer.from_file(str(folder / "tokenizer.json"))
        except ImportError:  # no fault of the model's
            raise
        except Exception as error:  # neither library raises anything narrower
            raise UserError(
                f"The speech model in {folder} is damaged. Remove it with `voicegame models remove {folder.name}`."
            ) from error
        self.tokens = lru_cache(maxsize=2048)(self._tokens)
        self.language, self.end = language, self._special("endoftext")
        self.stops = [self.end, *(self.tokens(stop)[0] for stop in ".!?")]
        task = [] if folder.name.endswith(".en") else [language, "transcribe"]
        self._start = tuple(self._special(name) for name in ("startoftranscript", *task, "notimestamps"))

    def text(self, tokens: Tokens) -> str:
        return str(self._table.decode(list(tokens)))

    def is_spoken(self, token: int) -> bool:
        """Punctuation is not."""
        return bool(self.text((token,)).strip(' .,!?:;-…"'))

    def encode(self, audio: Audio, seconds: float) -> Sound:
        """Pad the audio to at least `seconds`. The cost grows with the length."""
        window = np.pad(audio * (PEAK / (np.abs(audio).max() + 1e-6)), (0, max(0, int(seconds * RATE) - len(audio))))
        spectrum = log_mel(window[: len(window) // (2 * HOP) * 2 * HOP])
        names = [output.name for output in self._encoder.get_outputs()]
        return dict(zip(names, self._encoder.run(names, {"spectrum": spectrum[None]}), strict=True))

    @cached_property
    def noise(self) -> Sound:
        return self.encode(np.random.default_rng(0).normal(size=RATE).astype(np.float32), 1)

    def decoder(self, sound: Sound, earlier: str = "") -> Decoder:
        before = (self._special("startofprev"), *self.tokens(earlier)[-LONGEST_PROMPT:]) if earlier else ()
        return Decoder(self._decoder, sound, before + self._start, self.end)

    def _tokens(self, text: str) -> Tokens:
        return tuple(self._table.encode(text, add_special_tokens=False).ids)

    def _special(self, name: str) -> int:
        (token,) = self.tokens(f"<|{name}|>")
        return token
