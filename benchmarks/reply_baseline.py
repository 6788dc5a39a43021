"""The usual recipe as a whole program: it hears the room, and reads a guess back with pyttsx3's own say().

usage: python -m benchmarks.reply_baseline WORD...
"""

import json
import subprocess
import sys

import numpy as np
import pyttsx3

from benchmarks.hearing_baseline import SILENCE_S, Baseline
from tests.room import AUDIBLE, RATE
from voicegame.hearing.context import Context
from voicegame.language.intents import Expect

BLOCK = RATE // 50
RECORD = ["parec", "--format=float32le", f"--rate={RATE}", "--channels=1", "--latency-msec=20"]


def utterance() -> np.ndarray:
    blocks, quiet = [], 0
    with subprocess.Popen(RECORD, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as recorder:
        while quiet * BLOCK < SILENCE_S * RATE:
            block = np.frombuffer(recorder.stdout.read(4 * BLOCK), np.float32)
            is_loud = np.abs(block).max() > AUDIBLE
            if is_loud or blocks:
                blocks.append(block)
                quiet = 0 if is_loud else quiet + 1
        recorder.kill()
    return np.pad(np.concatenate(blocks), (RATE // 4, 0))


def main(words: list[str]) -> None:
    ears, voice, word = Baseline(), pyttsx3.init(), "ready"
    while True:
        print(json.dumps({"pending": word}), flush=True)
        voice.say(f"{word or 'Sorry'}?")
        voice.runAndWait()
        word = next((each.intent.word for each in ears.hear(utterance(), Context(Expect.GUESS, tuple(words)))), "")


if __name__ == "__main__":
    main(sys.argv[1:])
