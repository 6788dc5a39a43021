"""How soon a reply sounds, by the wall clock, at a microphone in a sound server's room.

usage: python -m benchmarks.reply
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

REPLIES = ["Bark?", "Bark is red. Two guesses left.", "Tree, two."] * 2
WORDS = "penguin dolphin castle lemon rocket piano garden mirror pirate button candle dragon forest hammer jacket"
WORDS += " kitchen magnet needle orange pencil rabbit spider tiger violin window"
GUESSES = 6
PATIENCE_S = 6

# pyttsx3's own say() renders the whole reply, and then starts aplay. paplay stands in where that is missing.
BASELINE = """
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
def running(*command: object, **env: str) -> Iterator[subprocess.Popen[str]]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True, bufsize=1, env={**os.environ, **env}) as process:
        try:
            yield process
        finally:
            process.terminate()


def baseline(watch: Stopwatch, scratch: Path) -> list[float]:
    if not shutil.which("aplay"):
        (scratch / "aplay").write_text(APLAY)
        (scratch / "aplay").chmod(0o755)
    with running(sys.executable, "-c", BASELINE, PATH=f"{os.environ['PATH']}:{scratch}") as process:
        return time_replies(watch, lambda text: print(text, file=process.stdin))


def whole_game(watch: Stopwatch, room: Room, scratch: Path) -> dict[str, list[float]]:
    """From the last sound of a player's words to the first sound of the right reply."""
    words, board = WORDS.split(), scratch / "board.json"
    board.write_text(json.dumps({"words": words, "key": ["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"]}))
    play = [Path(sys.executable).with_name("voicegame"), "play", "--board", board, "--json"]
    lines: SimpleQueue[tuple[float, dict]] = SimpleQueue()

    def reply_to(text: str) -> tuple[float, dict]:
        watch.await_silence()
        while not lines.empty():
            lines.get()
        room.play(speak(text))
        try:
            printed, line = lines.get(timeout=PATIENCE_S)
        except Empty:
            return 0, {}
        # A line is printed as its reply is sent to the device. The player's voice is the one before it.
        return watch.first_sound_after(printed) - last_word(watch, printed), line

    delays: dict[str, list[float]] = {"guess": [], "yes": []}
    with running(*play, VOICEGAME_HOME=str(scratch)) as game:
        threading.Thread(target=lambda: [lines.put((time.monotonic(), json.loads(x))) for x in game.stdout]).start()
        watch.first_sound_after(lines.get(timeout=600)[0])
        reply_to("computer, music, nine")
        for word in words[:GUESSES]:
            delay, line = reply_to(f"computer, {word}")
            if line.get("pending") == word:
                delays["guess"].append(delay)
                delay, line = reply_to("yes")
                delays["yes"] += [delay] * (word in line.get("revealed", ()))
    return delays


def last_word(watch: Stopwatch, before: float) -> float:
    return max(sound for sound in watch.sounds if sound < before)


def report(what: str, delays: list[float]) -> None:
    figures = f"{np.median(delays) * 1000:6.0f} {max(delays) * 1000:7.0f}" if delays else "     -       -"
    print(f"{what:52} {figures} {len(delays):6}", flush=True)


def main() -> None:
    print(f"{'milliseconds':52} median slowest  cases")
    with Room() as room, tempfile.TemporaryDirectory() as scratch:
        os.environ.update(room.env)
        with closing(Stopwatch()) as watch:
            report("decision to sound: baseline, pyttsx3's say()", baseline(watch, Path(scratch)))
            report("decision to sound: the default voice", ours(watch, None))
            if (name := piper_model("en")) and (folder := store.find(name)):
                report("decision to sound: Piper", ours(watch, folder))
            for said, delays in whole_game(watch, room, Path(scratch)).items():
                report(f"end of a spoken {said} to sound, in `voicegame play`", delays)


if __name__ == "__main__":
    main()
