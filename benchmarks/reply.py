"""How soon a reply sounds, by the wall clock, at a microphone in a sound server's room.

usage: python -m benchmarks.reply     (it needs the `benchmarks` extra)
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue

import numpy as np

from tests.room import AUDIBLE, RATE, Room, wait_until
from tests.speech import speak
from voicegame.downloads import store
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice, piper_model

REPLIES = ["Bark?", "Bark is red.", "Tree, two.", "Sorry?"]
BOARD = "penguin dolphin castle lemon rocket piano garden mirror pirate button candle dragon forest hammer jacket"
BOARD += " kitchen magnet needle orange pencil rabbit spider tiger violin window"
WORDS = BOARD.split()
GUESSES = 6
PATIENCE_S = 6
IN_FLIGHT_S = 0.15  # after a player's words are played, they have reached the recorder and no reply has begun

# pyttsx3's own say() renders the whole reply, and then starts aplay. paplay stands in where that is missing.
PLAIN_SAY = """
import sys, pyttsx3
engine = pyttsx3.init()
for line in sys.stdin:
    engine.say(line)
    engine.runAndWait()
"""
APLAY = '#!/bin/sh\nexec paplay "$1"\n'


class Stopwatch:
    """Notes when each audible 5 ms reach a recorder."""

    def __init__(self) -> None:
        command = ["parec", "--device=room.monitor", "--format=float32le", f"--rate={RATE}", "--channels=1"]
        self._recorder = subprocess.Popen([*command, "--latency-msec=10"], stdout=subprocess.PIPE)
        self.sounds = [0.0]
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        while block := self._recorder.stdout.read(4 * RATE // 200):
            if np.abs(np.frombuffer(block, np.float32)).max() > AUDIBLE:
                self.sounds.append(time.monotonic())

    def first_sound_after(self, start: float) -> float:
        wait_until(lambda: self.sounds[-1] > start)
        return next(sound for sound in self.sounds if sound > start)

    def last_sound_before(self, end: float) -> float:
        return max(sound for sound in self.sounds if sound < end)

    def await_silence(self) -> None:
        wait_until(lambda: time.monotonic() > self.sounds[-1] + 0.8)

    def close(self) -> None:
        self._recorder.kill()
        self._recorder.wait()


def time_replies(watch: Stopwatch, say: Callable[[str], None]) -> list[float]:
    delays = []
    for text in ["Ready.", *REPLIES]:
        start = time.monotonic()
        say(text)
        delays.append(watch.first_sound_after(start) - start)
        watch.await_silence()
    return delays[1:]


def ours(watch: Stopwatch, piper: Path | None) -> list[float]:
    with closing(Speaker(Voice("en-us", print, piper=piper), print)) as speaker:
        return time_replies(watch, lambda text: speaker.say([text]))


@contextmanager
def running(*command: object) -> Iterator[subprocess.Popen[str]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, bufsize=1) as process:
        try:
            yield process
        finally:
            process.terminate()


def plain_say(watch: Stopwatch) -> list[float]:
    with running(sys.executable, "-c", PLAIN_SAY) as process:
        return time_replies(watch, lambda text: print(text, file=process.stdin))


class Player:
    """Talks to a program that prints a JSON line with each reply."""

    def __init__(self, watch: Stopwatch, room: Room, program: subprocess.Popen[str]) -> None:
        self._watch, self._room, self._lines = watch, room, SimpleQueue[dict]()
        start = time.monotonic()
        threading.Thread(target=lambda: [self._lines.put(json.loads(line)) for line in program.stdout]).start()
        self._lines.get(timeout=600)
        watch.first_sound_after(start)

    def say(self, text: str) -> tuple[float, dict]:
        """The seconds from the last sound of these words to the first of the reply, and the reply's line."""
        self._watch.await_silence()
        while not self._lines.empty():
            self._lines.get()
        self._room.play(speak(text))
        between = time.monotonic() + IN_FLIGHT_S
        try:
            line = self._lines.get(timeout=PATIENCE_S)
        except Empty:
            return 0, {}
        return self._watch.first_sound_after(between) - self._watch.last_sound_before(between), line


def usual_recipe(watch: Stopwatch, room: Room) -> list[float]:
    """Any reply counts, a wrong one too."""
    with running(sys.executable, "-m", "benchmarks.reply_baseline", *WORDS) as program:
        player = Player(watch, room, program)
        replies = [player.say(f"computer, {word}") for word in WORDS[:GUESSES]]
    return [delay for delay, line in replies if line]


def whole_game(watch: Stopwatch, room: Room, scratch: Path) -> dict[str, list[float]]:
    """Only a right reply counts."""
    board = scratch / "board.json"
    board.write_text(json.dumps({"words": WORDS, "key": ["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"]}))
    delays: dict[str, list[float]] = {"guess": [], "yes": []}
    with running(sys.executable, "-m", "voicegame", "play", "--board", board, "--json") as game:
        player = Player(watch, room, game)
        player.say("computer, music, nine")
        for word in WORDS[:GUESSES]:
            delay, line = player.say(f"computer, {word}")
            if line.get("pending") == word:
                delays["guess"].append(delay)
                delay, line = player.say("yes")
                delays["yes"] += [delay] * (word in line.get("revealed", ()))
    return delays


def report(what: str, delays: list[float]) -> None:
    figures = f"{np.median(delays) * 1000:6.0f} {max(delays) * 1000:7.0f}" if delays else "     -       -"
    print(f"{what:56} {figures} {len(delays):6}", flush=True)


def main() -> None:
    print(f"{'milliseconds':56} median slowest  cases")
    with Room() as room, tempfile.TemporaryDirectory() as scratch:
        os.environ.update(room.env, VOICEGAME_HOME=scratch)
        if not shutil.which("aplay"):
            Path(scratch, "aplay").write_text(APLAY)
            Path(scratch, "aplay").chmod(0o755)
            os.environ["PATH"] += f":{scratch}"
        with closing(Stopwatch()) as watch:
            report("decision to sound: baseline, pyttsx3's say()", plain_say(watch))
            report("decision to sound: the default voice", ours(watch, None))
            if (name := piper_model("en")) and (folder := store.find(name)):
                report("decision to sound: Piper", ours(watch, folder))
            for said, delays in whole_game(watch, room, Path(scratch)).items():
                report(f"end of a spoken {said} to sound, in `voicegame play`", delays)
            report("end of a spoken guess to sound: baseline, usual recipe", usual_recipe(watch, room))


if __name__ == "__main__":
    main()
