"""Silero's voice detector, on ONNX Runtime, which needs no AVX2. The model is the one in silero-vad 6.2."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.inference import giving_back, open_network

MODEL = Path(__file__).with_name("silero") / "silero_vad_16k_op15.onnx"
TICK = 512  # samples: the model's step, and the listener's unit of time
OVERLAP = 64  # samples of the tick before, which the model is given again


class VoiceDetector:
    def __init__(self) -> None:
        self._session = _session()
        self._state = np.zeros((2, 1, 128), np.float32)
        self._last: Audio = np.zeros(TICK, np.float32)

    def voicing(self, tick: Audio) -> float:
        """The probability that this next tick holds a voice."""
        samples = np.concatenate([self._last[-OVERLAP:], tick], dtype=np.float32)[None]
        inputs = {"input": samples, "state": self._state, "sr": np.array(RATE)}
        # It runs between recognitions, which is when their memory can be spared.
        voicing, self._state = self._session.run(None, inputs, giving_back())
        self._last = tick
        return float(voicing[0, 0])


@cache
def _session() -> Any:
    return open_network(MODEL)
