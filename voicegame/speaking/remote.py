"""A player on another device, such as a TV's page. It is sent each clip, and answers when that will sound."""

import io
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

import numpy as np
import soundfile
import soxr

from voicegame.audio.child import ChildLost
from voicegame.audio.played import RATE, Clip, Played, Samples
from voicegame.speaking.output import GLANCE_S, SAMPLE_RATE

__all__ = ["SAMPLE_RATE", "Remote", "wav"]

ANSWER_LIMIT_S = 5
# A TV may sound later than its browser knows. So the game counts as speaking for this much longer than a sentence.
UNKNOWN_LAG_S = 0.3


def wav(samples: Samples) -> bytes:
    file = io.BytesIO()
    soundfile.write(file, np.clip(samples, -1, 1), SAMPLE_RATE, format="WAV", subtype="PCM_16")
    return file.getvalue()


class Remote:
    """What it plays goes into `played`, as the game's own speaker's does, so the microphone doesn't obey it."""

    def __init__(self, played: Played, send: Callable[[bytes], None]) -> None:
        """`send` takes a WAV file, or no bytes for "be silent". It must not block."""
        self.connected = True
        self._played, self._send = played, send
        self._starts: SimpleQueue[float] = SimpleQueue()

    def play(self, samples: Samples, text: str) -> Clip:
        self._send(wav(samples))
        clip = Clip(self._start(), soxr.resample(samples, SAMPLE_RATE, RATE), text)
        self._played.add(clip._replace(samples=np.pad(clip.samples, (0, int(UNKNOWN_LAG_S * RATE)))))
        return clip

    def silence(self) -> None:
        self._send(b"")
        self._played.cut(time.monotonic() + UNKNOWN_LAG_S)

    def starts_in(self, seconds: float) -> None:
        """The other device's answer to the latest clip."""
        self._starts.put(time.monotonic() + seconds)

    def _start(self) -> float:
        deadline = time.monotonic() + ANSWER_LIMIT_S
        while self.connected and time.monotonic() < deadline:
            with suppress(Empty):
                return self._starts.get(timeout=GLANCE_S)
        self.connected = False
        raise ChildLost
