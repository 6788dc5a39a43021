import signal
import subprocess
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.room import RATE, Room, wait_until
from voicegame.audio.problems import Problem
from voicegame.hearing.microphone import Microphone

pytestmark = pytest.mark.slow

TONE = 0.3 * np.sin(2 * np.pi * 1000 * np.arange(RATE // 2) / RATE)


def unplug(room, problems):
    room.remove("microphone")
    wait_until(lambda: problems)
    room.add("microphone")


def restart_server(room, problems):
    room.restart()


def freeze(room, problems):
    (child,) = (child for child in psutil.Process().children() if "voicegame.audio.capture" in child.cmdline())
    child.send_signal(signal.SIGSTOP)


@pytest.mark.parametrize("fault", [unplug, restart_server, freeze])
def test_a_lost_microphone_is_reported_and_then_heard_again_at_16_khz(monkeypatch, fault):
    frames, problems = [], []
    with Room() as room:
        room.enter(monkeypatch)
        with closing(Microphone(lambda start, frame: frames.append(frame), problems.append)) as microphone:
            wait_until(lambda: frames)
            fault(room, problems)
            wait_until(lambda: problems == [Problem.MICROPHONE_LOST, Problem.MICROPHONE_BACK])
            assert microphone.connection.device.name == "microphone"
            room.play(TONE)
            wait_until(lambda: sum(frame.std() > 0.1 for frame in list(frames)) > 15)
    assert np.abs(np.fft.rfft(np.concatenate(frames)[-2 * RATE :], 2 * RATE)).argmax() / 2 == pytest.approx(1000, abs=5)


def test_what_the_speaker_plays_is_no_microphone_and_one_that_comes_is_taken_up(room):
    frames, problems = [], []
    room.remove("microphone")
    assert room.pactl("get-default-source").strip().endswith(".monitor")
    with closing(Microphone(lambda start, frame: frames.append(frame), problems.append)) as microphone:
        microphone.connection.tried.wait()
        assert (problems, frames) == ([Problem.NO_MICROPHONE], [])
        room.add("microphone")
        wait_until(lambda: frames)
        assert (problems[1:], microphone.connection.device.name) == ([Problem.MICROPHONE_BACK], "microphone")


def test_a_block_that_comes_after_closing_leaves_no_warning_at_exit(room):
    program = """
import threading
from voicegame.hearing.microphone import Microphone
microphone = Microphone(lambda *_: None, print)
microphone.connection.tried.wait()
microphone.close()
microphone._on_block((0, bytes(960)))
threading.Thread(target=lambda held: threading.Event().wait(), args=[microphone], daemon=True).start()
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")
