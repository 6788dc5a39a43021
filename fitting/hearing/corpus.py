"""The speech corpus. A case is made from its name alone, so any number of them can be had, and the same each time."""

import pickle
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from fitting.hearing import rooms
from fitting.hearing.lines import Line, Lines
from fitting.hearing.recordings import recorded_words
from fitting.hearing.voices import Speaker, pick_speaker, speak, with_accent
from voicegame.hearing.context import Context
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.language import phrasebook
from voicegame.language.intents import Expect

BEFORE_S, AFTER_S = 1.0, 2.5
SPLICED = 0.5  # of short moves, whose words are spoken one by one
RECORDED = {"guess": 0.3, "off-board": 0.3, "clue": 0.2}  # of the fit, where a person says the word
FOREIGN_RECORDED = 2  # times as many, since Whisper hears the synthetic voices far worse than people
ACCENTED = 0.4  # of the fit's speakers
CROWD_LINES = 24
HARDER_DB = (-6, 3)  # the fit's rooms vary, and mostly for the worse: synthetic voices are clearer than people
NO_MOVE = {"nothing": "guess", "clue-nothing": "clue", "answer-nothing": "answer"}  # a room, or a wake word alone
FALSE_WAKE = {"false-wake": "guess", "clue-false-wake": "clue"}  # talk that was taken for the wake word


class Case(NamedTuple):
    name: str
    kind: str
    room: str
    line: Line
    speaker: Speaker
    wakes: bool  # it is heard as if after the wake word, and not after a button or a question
    audio: Audio
    start: float  # of the speech, in seconds
    end: float

    @property
    def context(self) -> Context:
        return self.line.context


class Corpus:
    def __init__(self, language: str, split: str, folder: Path | None = None) -> None:
        """`split` is "fit" or "test". Cases are kept in `folder`, if one is given."""
        self.book, self._split, self._folder = phrasebook.load(language), split, folder
        self.lines = Lines(self.book, split)

    def cases(self, counts: Mapping[str, int], room: str = "", wakes: bool | None = None) -> Iterator[Case]:
        """So many of each kind. The room and the way of address vary, unless they are given."""
        for kind, count in counts.items():
            for index in range(count):
                yield self.case(kind, index, room, wakes)

    def say(self, name: str, kind: str, line: Line, speaker: Speaker, room: str, wakes: bool) -> Case:
        rng = Random(name)
        parts = [self.book.wake_word] * (wakes and kind not in FALSE_WAKE) + list(line.parts)
        if kind in FALSE_WAKE:
            parts = [self.lines.talk(rng), *parts[: rng.randrange(3)]]
        if (rng.random() >= SPLICED and not speaker.is_recorded) or " " in "".join(line.parts):
            parts = [", ".join(parts)] * bool(parts)
        clips = [clip for part in parts for clip in (_silence(rng.uniform(0.03, 0.25)), speak(_stop(part), speaker))]
        speech = np.concatenate(clips[1:]) if clips else _silence(rng.uniform(0.3, 1))
        setting = rooms.ROOMS[room]
        if self._split == "fit":
            setting = setting._replace(below_db=setting.below_db + rng.uniform(*HARDER_DB))
        dry = np.concatenate([_silence(BEFORE_S), speech, _silence(AFTER_S)])
        audio = rooms.record(dry, setting, self._crowd, np.random.default_rng(rng.randrange(10**9)))
        line = line._replace(parts=()) if kind in FALSE_WAKE else line
        return Case(name, kind, room, line, speaker, wakes, audio, BEFORE_S, BEFORE_S + len(speech) / RATE)

    def table_talk(self, seconds: float, rng: Random) -> Audio:
        """One voice after another, naming board words but not addressing the game."""
        parts: list[Audio] = []
        while sum(map(len, parts)) < seconds * RATE:
            speaker = pick_speaker(self._split, self.book.code, rng)
            parts += [speak(self.lines.talk(rng), speaker), _silence(rng.uniform(0.1, 0.8))]
        dry, noise = np.concatenate(parts)[: int(seconds * RATE)], np.random.default_rng(rng.randrange(10**9))
        return rooms.record(dry, rooms.Room("dishes", 30), (), noise)

    def case(self, kind: str, index: int, room: str = "", wakes: bool | None = None) -> Case:
        name = f"{self.book.code}-{self._split}-{kind}-{room}-{wakes}-{index}"
        path = self._folder / f"{name}.pickle" if self._folder else None
        if path and path.exists():
            kept: Case = pickle.loads(path.read_bytes())
            return kept
        case = self._make(name, kind, room, wakes)
        if path:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(pickle.dumps(case))
        return case

    def _make(self, name: str, kind: str, room: str, wakes: bool | None) -> Case:
        rng = Random(f"line {name}")
        line = self.lines.line((NO_MOVE | FALSE_WAKE).get(kind, kind), rng)
        if kind in NO_MOVE or kind in FALSE_WAKE:
            line = Line(() if kind in NO_MOVE else line.parts, line.context)
        if wakes is None:
            share = 0.1 if line.context.expect is Expect.ANSWER else 0.85 if kind == "off-board" else 0.6
            wakes = kind in FALSE_WAKE or rng.random() < share
        room = room or rng.choices(list(rooms.ROOMS), (3, 3, 3, 1))[0]
        speaker = pick_speaker(self._split, self.book.code, rng)
        if self._split == "fit" and rng.random() < ACCENTED:
            speaker = with_accent(speaker, rng)
        recorded = recorded_words(self.book.code) if self._split == "fit" else {}
        share = RECORDED.get(kind, 0) * (1 if self.book.code == "en" else FOREIGN_RECORDED)
        if recorded and rng.random() < share:
            line, speaker = self.lines.with_one_of(recorded, line, rng), speaker._replace(is_recorded=True)
        return self.say(name, kind, line, speaker, room, wakes)

    @cached_property
    def _crowd(self) -> list[Audio]:
        rng = Random(f"crowd {self._split}")
        return [speak(self.lines.talk(rng), pick_speaker(self._split, self.book.code, rng)) for _ in range(CROWD_LINES)]


def _stop(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _silence(seconds: float) -> Audio:
    return np.zeros(int(seconds * RATE), np.float32)
