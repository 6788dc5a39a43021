"""The process that turns (text, words a minute) into the bytes of a sound file.

Its first message says whether it found a voice for the language.
"""

import io
import os
import re
import sys
import tempfile
import wave
from pathlib import Path
from typing import Any

from voicegame.audio.child import Parent

PIPER_RATE = 154  # words a minute at its own pace
PIPER_RIGID = 0.32  # the share of its time that no setting shortens
OTHER_CODES = {"nb": "no"}  # some systems list Bokmål as Norwegian


class SystemVoice:
    """eSpeak NG on Linux, and the system's own voices on macOS and Windows."""

    def __init__(self, language: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        voices = self._engine.getProperty("voices")
        default = self._engine.getProperty("voice")
        best = max(voices, key=lambda voice: (_fit(voice, language), voice.id == default))
        self.fits = _fit(best, language) > 0
        if self.fits:
            self._engine.setProperty("voice", best.id)

    def render(self, text: str, rate: int) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "speech.wav")
            self._engine.setProperty("rate", rate)
            self._engine.save_to_file(text, str(path))
            if sys.platform == "linux":
                # With eSpeak, runAndWait() cancels a new rate and may return before the file is written.
                self._engine.proxy.startLoop(True)  # it ends on finished-utterance
            else:
                self._engine.runAndWait()
            return path.read_bytes()


def _fit(voice: Any, language: str) -> int:
    """2 for the very dialect, 1 for the language."""
    base = language.split("-")[0]
    # A voice may name its language only in its id, as in "TTS_MS_EN-US_ZIRA".
    tags = [str(tag).lower().replace("_", "-") for tag in voice.languages]
    tags = tags or re.findall(r"_([a-z]{2}-[a-z]{2})_", voice.id.lower())
    return (language in tags) + any(tag.split("-")[0] in (base, OTHER_CODES.get(base)) for tag in tags)


class PiperVoice:
    fits = True

    def __init__(self, folder: str) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import piper

        self._voice = piper.PiperVoice.load(Path(folder, "voice.onnx"))
        self._settings = piper.SynthesisConfig

    def render(self, text: str, rate: int) -> bytes:
        file = io.BytesIO()
        settings = self._settings(length_scale=(PIPER_RATE / rate - PIPER_RIGID) / (1 - PIPER_RIGID))
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            for chunk in self._voice.synthesize(text, settings):
                sound.writeframes(chunk.audio_int16_bytes)
        return file.getvalue()


def _serve(parent: Parent, engine: str, argument: str) -> None:
    voice = PiperVoice(argument) if engine == "piper" else SystemVoice(argument)
    parent.send(voice.fits)
    while True:
        parent.send(voice.render(*parent.inbox.get()))


if __name__ == "__main__":
    _serve(Parent(), *sys.argv[1:])
