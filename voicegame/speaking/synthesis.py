"""The process that turns (text, words a minute) into the bytes of a sound file.

Its first message says whether it found a voice for the language.
"""

import io
import re
import shutil
import subprocess
import sys
import tempfile
import wave
from pathlib import Path
from typing import Any

from babel.core import LOCALE_ALIASES

from voicegame.audio.child import Parent
from voicegame.inference import stay_offline

PIPER_RATE = 154  # words a minute at its own pace
PIPER_RIGID = 0.32  # the share of its time that no setting shortens
APPLE_PLAIN = "com.apple.voice."  # macOS lists its joke voices first, under other names


class SystemVoice:
    """eSpeak NG on Linux, and the system's own voices on macOS and Windows."""

    def __init__(self, language: str) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        voices = self._engine.getProperty("voices")
        default = self._engine.getProperty("voice")
        fitting = [voice for voice in voices if _fit(voice, language)]
        self.fits = bool(fitting)
        if fitting:
            best = max(fitting, key=lambda voice: (_fit(voice, language), voice.id == default, APPLE_PLAIN in voice.id))
            self._engine.setProperty("voice", best.id)

    def render(self, text: str, rate: int) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "speech.wav")
            if sys.platform == "linux":
                self._order(text, rate, path)
                # With eSpeak, runAndWait() cancels a new rate and may return before the file is written.
                self._engine.proxy.startLoop(True)  # it ends on finished-utterance
            else:
                # pyttsx3 2.99 leaves its queue open after a sentence. The next would then begin before the loop does,
                # and on macOS the loop's first step would cut it off.
                self._engine.proxy.setBusy(True)
                self._order(text, rate, path)
                self._engine.runAndWait()
            return path.read_bytes()

    def _order(self, text: str, rate: int, path: Path) -> None:
        self._engine.setProperty("rate", rate)
        self._engine.save_to_file(text, str(path))


def _fit(voice: Any, language: str) -> int:
    """2 for the very dialect, 1 for the language."""
    base = language.split("-")[0]
    # A voice may name its language only in its id, as in "TTS_MS_EN-US_ZIRA".
    tags = [str(tag).lower().replace("_", "-") for tag in voice.languages]
    tags = tags or re.findall(r"_([a-z]{2}-[a-z]{2})_", voice.id.lower())
    codes = [tag.split("-")[0] for tag in tags]
    codes += [LOCALE_ALIASES.get(code, "").partition("_")[0] for code in codes]  # some list Bokmål as Norwegian
    return (language in tags) + (base in codes)


class EspeakVoice:
    """The espeak-ng program, for a language that the system's voices lack, as Windows' lack Norwegian and Slovenian."""

    def __init__(self, language: str) -> None:
        self._command = ["espeak-ng", "-v", language, "-b", "1", "--stdin"]  # -b 1: the text is UTF-8
        self.fits = bool(shutil.which("espeak-ng")) and self._run("", "-q").returncode == 0

    def render(self, text: str, rate: int) -> bytes:
        # On Windows it garbles sound on standard output, and may not be able to name the user's folder.
        with tempfile.TemporaryDirectory() as folder:
            self._run(text, "-s", str(rate), "-w", "speech.wav", folder=folder).check_returncode()
            return Path(folder, "speech.wav").read_bytes()

    def _run(self, text: str, *options: str, folder: str | None = None) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([*self._command, *options], input=f"{text}\n".encode(), cwd=folder)


def voice_for(language: str) -> SystemVoice | EspeakVoice:
    """With none for the language, the system's default voice reads it as best it can."""
    system = SystemVoice(language)
    return espeak if not system.fits and (espeak := EspeakVoice(language)).fits else system


class PiperVoice:
    fits = True

    def __init__(self, folder: str) -> None:
        stay_offline()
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
    voice = PiperVoice(argument) if engine == "piper" else voice_for(argument)
    parent.send(voice.fits)
    while True:
        parent.send(voice.render(*parent.inbox.get()))


if __name__ == "__main__":
    _serve(Parent(), *sys.argv[1:])
