"""The checks behind `voicegame doctor`. They use the game's own parts, and download nothing."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cached_property
from queue import Empty, SimpleQueue
from typing import NamedTuple

import numpy as np

from voicegame.audio import devices
from voicegame.audio.played import RATE, Samples
from voicegame.audio.problems import Problem
from voicegame.cli.sound import open_speaker, open_voice, wanted_piper
from voicegame.downloads import store, vosk_models
from voicegame.errors import UserError
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine, uses_vosk, whisper_models
from voicegame.hearing.engines.interface import Engine, Query
from voicegame.hearing.listener import Listener
from voicegame.hearing.microphone import FRAME, Microphone, microphones
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect
from voicegame.settings import Settings
from voicegame.speaking.earphone import private_devices
from voicegame.speaking.replies import Outcome
from voicegame.speaking.voice import Voice
from voicegame.words.lists import read_words
from voicegame.words.spelling import LONGEST_ENTRY

TEST_PHRASE = "1, 2, 3."  # in any language
ROOM_S, WORD_S = 1.5, 10  # how long it listens to the room, and at most for a word
# Decibels below the loudest that the microphone can take.
MUTED_DB = -90  # no real microphone is this quiet
NOISY_DB = -35  # a voice across a table is at about -25, and must stand 10 above the room
CLIPPED = 0.99
COST = {"tiny": 1, "base": 1.8, "small": 5}  # how long each size thinks about a guess, beside the smallest
LONGEST_THOUGHT_S = 1.0  # more feels like being ignored

INSTALL_PORTAUDIO = "Install PortAudio. On Debian, Ubuntu or a Raspberry Pi: sudo apt install libportaudio2"
INSTALL_VOICE = "Install eSpeak NG: sudo apt install espeak-ng, brew install espeak-ng, or winget install eSpeak-NG."


class Finding(NamedTuple):
    part: str
    text: str
    fix: str = ""  # empty if all is well


class Checkup:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._book = phrasebook.load(settings.game.language, settings.hearing.wake_word)
        self._board = read_words(language=self._book.code)[:25]
        self._input: devices.Device | None = None
        self._input_problems: list[Problem] = []

    @property
    def can_hear(self) -> bool:
        return self._input is not None and not self._missing_models()

    def findings(self) -> Iterator[Finding]:
        for check in (self._microphone, self._voice, self._loudspeaker, self._earphone, self._models, self._speed):
            with suppress(devices.NoPortAudio):  # the first check says so
                yield check()

    def try_word(self, word: str, on_ready: Callable[[], None]) -> Finding:
        """Listen once, as in a game, with the word on a board among 24 others."""
        if not self.can_hear:
            return Finding("Word", "It takes a microphone and the models.", "Put those right first.")
        word = word.strip().lower()
        if not 0 < len(word) <= LONGEST_ENTRY or not any(map(str.isalpha, word)):
            return Finding("Word", "That is no word.", f"Try one of up to {LONGEST_ENTRY} letters.")
        listener = Listener(self._engine, self._book, "push")
        listener.attend(Context(Expect.GUESS, tuple(dict.fromkeys([word, *self._board]))[:25]))
        listener.push()
        frames, heard = [], None
        for frame in self._record(WORD_S, on_ready):
            frames.append(frame)
            if heard := next((each.intent for each in listener.feed(frame)), None):
                break
        levels = _levels(frames)
        if heard and heard.act is Act.GUESS and heard.word == word:
            return Finding("Word", f'I heard "{word}". {levels}')
        text = f'I heard "{listener.heard}".' if heard else "I heard nobody."
        overloaded = frames and np.abs(frames).max() > CLIPPED
        fix = "Turn the microphone's level down." if overloaded else "Move the microphone nearer, and away from noise."
        return Finding("Word", f"{text} {levels}", fix)

    def _record(self, seconds: float, on_ready: Callable[[], object]) -> Iterator[Samples]:
        frames: SimpleQueue[Samples] = SimpleQueue()
        wanted = self._settings.hearing.microphone
        microphone = Microphone(lambda _, frame: frames.put(frame), self._input_problems.append, wanted)
        with closing(microphone), suppress(Empty):
            microphone.connection.tried.wait()
            if microphone.connection.child:
                self._input = microphone.connection.device
                on_ready()
                for _ in range(frames.qsize() + int(seconds * RATE / FRAME)):
                    yield frames.get(timeout=seconds)

    def _microphone(self) -> Finding:
        frames = list(self._record(ROOM_S, on_ready=lambda: self._speaker))  # so that there is something to hear
        if Problem.NO_PORTAUDIO in self._input_problems:
            return Finding("Sound", "PortAudio is missing.", INSTALL_PORTAUDIO)
        if not frames or not self._input:
            found = microphones(devices.plugged_in("input"))
            return _no_device("Microphone", self._settings.hearing.microphone, found, "microphone under [hearing]")
        fix = ""
        if _decibels(frames).max() < MUTED_DB:
            fix = "It is silent. Unmute it, or let this terminal use it in the system's privacy settings."
        elif _noise(frames) > NOISY_DB:
            fix = "That is noisy. Move it away from fans and taps, or turn its level down."
        return Finding("Microphone", f"{self._input.label}. {_levels(frames)}", fix)

    def _voice(self) -> Finding:
        problems: list[Problem] = []
        with closing(open_voice(self._settings, self._book, problems.append)) as voice:
            if not voice.render(TEST_PHRASE).any():
                return Finding("Voice", "There is none.", INSTALL_VOICE)
        if Problem.NO_VOICE_FOR_LANGUAGE in problems:
            return Finding("Voice", f"There is none for the language {self._book.code}.", INSTALL_VOICE)
        if (piper := wanted_piper(self._settings, self._book)) and store.find(piper):
            return Finding("Voice", f"Piper speaks {self._book.code}.")
        later = " The first game downloads a better one for Piper." if piper else ""
        return Finding("Voice", f"The system's voice speaks {self._book.code}.{later}")

    @cached_property
    def _speaker(self) -> devices.Device | None:
        """The device on which the test phrase was played."""
        outcomes: SimpleQueue[Outcome] = SimpleQueue()
        with closing(open_speaker(self._settings, self._book, lambda _: None)) as speaker:
            speaker.say([TEST_PHRASE], on_done=outcomes.put)
            return None if outcomes.get().cut_off else speaker.device

    def _loudspeaker(self) -> Finding:
        if self._speaker:
            return Finding("Speaker", f"{self._speaker.label}. If you heard no counting, turn it up or unmute it.")
        found = devices.plugged_in("output")
        return _no_device("Speaker", self._settings.voice.speaker, found, "speaker under [voice]")

    def _earphone(self) -> Finding:
        chosen = self._settings.voice.earphone
        candidates = private_devices(devices.plugged_in("output"), self._speaker)
        if device := next((device for device in candidates if device.name == chosen), None):
            return Finding("Earphone", f"{device.label}.")
        if chosen:
            fix = 'Connect it, or say "use the earphone" in a game to choose another.'
            return Finding("Earphone", f"{chosen} is not connected.", fix)
        if candidates:
            return Finding("Earphone", f'{_list(candidates)} could speak the key. In a game, say "use the earphone".')
        return Finding("Earphone", "None. To hear the key in private, connect one by USB or Bluetooth.")

    @cached_property
    def _engine(self) -> Engine:
        return open_engine(self._book, self._settings.hearing.engine, self._settings.hearing.size)

    @property
    def _uses_vosk(self) -> bool:
        return uses_vosk(self._book, self._settings.hearing.engine)

    def _missing_models(self) -> list[str]:
        if self._uses_vosk:
            return [] if vosk_models.find(self._book.code) else ["Vosk's model"]
        return [name for name in whisper_models(self._book, self._settings.hearing.size) if not store.find(name)]

    def _models(self) -> Finding:
        if missing := self._missing_models():
            how = "list" if self._uses_vosk else f"download {' '.join(missing)}"
            fix = f"The first game downloads what it can. To do it now: voicegame models {how}"
            return Finding("Models", f"Missing: {', '.join(missing)}.", fix)
        try:
            Listener(self._engine, self._book)
        except UserError as error:
            return Finding("Models", "Hearing can't start.", str(error))
        names = ["Vosk"] if self._uses_vosk else whisper_models(self._book, self._settings.hearing.size)
        return Finding("Models", f"Hearing works, with {' and '.join(names)}.")

    def _speed(self) -> Finding:
        timed = next(
            (size for size in ("tiny", "base") if all(map(store.find, whisper_models(self._book, size)))), None
        )
        if timed is None:
            return Finding("Speed", "It can be timed once a Whisper model is here.")
        seconds = self._time_a_guess(timed)
        best, now = recommended_size(seconds / COST[timed]), self._settings.hearing.size
        text = f'The {timed} model takes {seconds:.2f} s for a guess, so size = "{best}" suits this computer.'
        return Finding("Speed", text if best == now else f'{text} It is "{now}" under [hearing]: see voicegame config.')

    def _time_a_guess(self, size: str) -> float:
        engine, times = open_engine(self._book, "whisper", size), []
        with closing(Voice(self._book.voice, lambda _: None)) as voice:
            guess = np.pad(voice.render(self._board[0]), RATE // 4)
        for _ in range(3):
            start = time.perf_counter()
            next(engine.recognise(guess, Query(words=self._board)))
            times.append(time.perf_counter() - start)
        return min(times)


def recommended_size(tiny_seconds: float) -> str:
    return max(
        (size for size in COST if tiny_seconds * COST[size] <= LONGEST_THOUGHT_S), key=COST.__getitem__, default="tiny"
    )


def _no_device(part: str, wanted: str, found: list[devices.Device], setting: str) -> Finding:
    if not found:
        return Finding(part, "There is none.", "Plug one in, and check the system's sound settings.")
    text = f'There is none named "{wanted}".' if wanted and not devices.named(wanted, found) else "It won't open."
    return Finding(part, text, f"Close other programs that use it, or set {setting} to one of: {_list(found)}.")


def _list(found: list[devices.Device]) -> str:
    return ", ".join(f'"{device.label}"' for device in found)


def _decibels(frames: list[Samples]) -> Samples:
    return np.asarray(20 * np.log10(np.std(frames, axis=1) + 1e-5), np.float32)


def _noise(frames: list[Samples]) -> float:
    return float(np.percentile(_decibels(frames), 20))


def _levels(frames: list[Samples]) -> str:
    return f"Level {_decibels(frames).max():.0f} dB, noise {_noise(frames):.0f} dB." if frames else ""
