"""Text to samples, through a voice process that is replaced when it hangs or dies."""

import io
import threading
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegame.audio.child import Child, ChildLost
from voicegame.audio.played import RATE, Samples
from voicegame.audio.problems import Problem, Report
from voicegame.downloads.catalogue import MODELS
from voicegame.speaking.text import sentences

USUAL_RATE, SLOWEST, FASTEST = 175, 80, 450  # words a minute; the limits are eSpeak's
PIPER_FASTEST = 220  # beyond this Piper swallows sounds and gets little faster, so the system's voice takes over
START_LIMIT_S = 20
# A sentence takes eSpeak hundredths of a second, and Piper some seconds on a Raspberry Pi.
RENDER_LIMIT_S = {"system": 3, "piper": 10}
PAUSE_WORDS = 0.7  # the pause between sentences lasts this many words
SILENCE = 0.003  # -50 dB


def piper_model(language: str) -> str | None:
    """The name of the model to download, if Piper is installed and has a voice for the language."""
    name = f"piper-{language.split('-')[0]}"
    return name if name in MODELS and find_spec("piper") else None


class Voice:
    def __init__(self, language: str, on_problem: Report, rate: int = USUAL_RATE, piper: Path | None = None) -> None:
        self.rate = rate
        self._on_problem = on_problem
        self._system = _Engine("system", language.lower(), self._report)
        self._piper = _Engine("piper", str(piper), self._report) if piper else None
        self._reported: set[Problem] = set()
        self._rendering = threading.Lock()
        self._engines()[0].start()

    @property
    def pause(self) -> float:
        """Seconds between two sentences."""
        return PAUSE_WORDS * 60 / self._rate()

    def render(self, text: str, sample_rate: int = RATE) -> Samples:
        """Speech with no silence at either end. It is empty if no voice works, or if the text has no sound."""
        pause = np.zeros(int(self.pause * sample_rate), np.float32)
        pieces = [piece for sentence in sentences(text) for piece in (pause, self._sentence(sentence, sample_rate))]
        return np.concatenate(pieces[1:] or [pause[:0]])

    def close(self) -> None:
        for engine in filter(None, (self._system, self._piper)):
            engine.close()

    def _rate(self) -> int:
        return min(max(self.rate, SLOWEST), FASTEST)

    def _engines(self) -> list["_Engine"]:
        return [self._piper, self._system] if self._piper and self.rate <= PIPER_FASTEST else [self._system]

    def _sentence(self, text: str, sample_rate: int) -> Samples:
        with self._rendering:
            for engine in self._engines():
                if file := engine.render(text, self._rate()):
                    return _decode(file, sample_rate)
        if self._system.broken:
            self._report(Problem.NO_VOICE)
        return np.zeros(0, np.float32)

    def _report(self, problem: Problem) -> None:
        # Announcing a restart takes the voice, so a voice that fails every time must not report it every time.
        if problem not in self._reported:
            self._reported.add(problem)
            self._on_problem(problem)


def _decode(file: bytes, sample_rate: int) -> Samples:
    channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    loud = np.flatnonzero(np.abs(channels[:, 0]) > SILENCE)
    if not len(loud):
        return np.zeros(0, np.float32)
    samples: Samples = soxr.resample(channels[loud[0] : loud[-1] + 1, 0], rate, sample_rate)
    return samples


class _Engine:
    """One synthesis process."""

    def __init__(self, name: str, argument: str, on_problem: Report) -> None:
        self._name, self._argument, self._on_problem = name, argument, on_problem
        self._child: Child | None = None
        self._starting = threading.Lock()
        self._ready = self._worked = self._closed = False
        self.broken = False  # it never started: not installed, or its model is damaged

    def start(self) -> Child:
        with self._starting:
            if self._closed:
                raise ChildLost
            self._child = self._child or Child("voicegame.speaking.synthesis", self._name, self._argument)
            return self._child

    def render(self, text: str, rate: int) -> bytes | None:
        for attempt in range(0 if self.broken else 2):
            try:
                file = self._ask(self.start(), text, rate)
            except ChildLost:
                self._end()
                continue
            if attempt:
                self._on_problem(Problem.VOICE_RESTARTED)
            return file
        self.broken = not self._worked and not self._closed
        return None

    def close(self) -> None:
        self._closed = True
        self._end()

    def _ask(self, child: Child, text: str, rate: int) -> bytes:
        if not self._ready:
            if not child.receive(START_LIMIT_S):
                self._on_problem(Problem.NO_VOICE_FOR_LANGUAGE)
            self._ready = True
        child.send((text, rate))
        file: bytes = child.receive(RENDER_LIMIT_S[self._name])
        self._worked = True
        return file

    def _end(self) -> None:
        with self._starting:
            if self._child:
                self._child.close()
            self._child, self._ready = None, False
