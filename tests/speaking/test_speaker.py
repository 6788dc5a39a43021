import signal
import subprocess
import sys
from contextlib import closing

import numpy as np
import psutil
import pytest

from tests.room import wait_until
from voicegame.audio.problems import Problem
from voicegame.speaking.earcons import Earcon
from voicegame.speaking.replies import Outcome
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

pytestmark = pytest.mark.slow

LONG = "apple, castle, penguin, bark, lemon, " * 5


def test_replies_sound_in_order_on_the_speaker_alone(room, speaker, problems):
    events = []
    with room.record("room") as aloud, room.record("ear") as private:
        speaker.say(["One.", "Two."], Earcon.RED, lambda: events.append("first"), events.append)
        speaker.say([], Earcon.TIMER, lambda: events.append("second"), events.append)
        assert speaker.speaking
        wait_until(lambda: len(events) == 4)
        assert not speaker.speaking
        assert aloud.seconds_of_sound > 0.4
        assert not private.samples.any()
    assert events == ["first", Outcome(2, False), "second", Outcome(0, False)]
    assert [clip.text for clip in speaker.played.clips(0, np.inf)] == ["", "One.", "Two.", ""]
    assert not problems


def test_stop_silences_it_and_tells_where_to_go_on(room, speaker, begin):
    waiting = []
    with room.record("room") as tape:
        outcome = begin(speaker, "One.", LONG, "Three.")
        speaker.say(["Next."], on_start=lambda: waiting.append("started"), on_done=waiting.append)
        wait_until(lambda: tape.seconds_of_sound > 0.8)
        speaker.stop()
        assert outcome() == Outcome(1, True)
        tape.run_on(1.5)
        assert not tape.samples[-8000:].any()
    assert waiting == ["started", Outcome(0, True)]
    assert begin(speaker, "Three.")() == Outcome(1, False)


def test_the_volume_changes_in_mid_game(room, speaker, begin):
    peaks = []
    for speaker.volume in (1.0, 0.25):
        with room.record("room") as tape:
            begin(speaker, "Bark.")()
            tape.run_on()
            peaks.append(np.abs(tape.samples).max())
    assert peaks[1] / peaks[0] == pytest.approx(0.25, rel=0.2)


def test_it_stays_on_its_device_when_another_becomes_the_default(room, speaker, begin):
    room.pactl("set-default-sink", "ear")
    with room.record("room") as aloud, room.record("ear") as private:
        begin(speaker, "Bark is red.")()
        assert aloud.seconds_of_sound > 0.2
        assert not private.samples.any()


def test_it_reports_a_restart_of_the_sound_server_and_recovers(room, speaker, problems, begin):
    outcome = begin(speaker, LONG)
    room.stop()
    assert outcome() == Outcome(0, True)
    assert begin(speaker, "Nobody hears this.")() == Outcome(0, True)
    room.start()
    wait_until(lambda: problems == [Problem.SPEAKER_LOST, Problem.SPEAKER_BACK])
    with room.record("room") as tape:
        assert begin(speaker, "Bark is red.")() == Outcome(1, False)
        assert tape.seconds_of_sound > 0.2


def test_a_missing_device_is_reported_and_callbacks_still_come(room, problems, begin):
    with closing(Speaker(Voice("en", problems.append), problems.append, device="kitchen")) as speaker:
        assert begin(speaker, "Hello.")() == Outcome(0, True)
        assert problems == [Problem.NO_SPEAKER]
        room.add("Kitchen_radio")
        wait_until(lambda: Problem.SPEAKER_BACK in problems)
        assert speaker.device.name == "Kitchen_radio"


GAME = f"""
import time
from voicegame.hearing.microphone import Microphone
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice
Microphone(lambda *_: None, print).connection.tried.wait()
Speaker(Voice("en", print), print).say([{LONG!r}], on_start=lambda: print("speaking", flush=True))
time.sleep(120)
"""


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_no_child_outlives_the_game_or_writes_to_its_terminal(room, ending):
    with subprocess.Popen([sys.executable, "-c", GAME], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as game:
        first_line = game.stdout.readline()
        children = psutil.Process(game.pid).children(recursive=True)
        game.send_signal(ending)
        assert first_line + game.stdout.read() == b"speaking\n"
    assert len(children) == 3
    wait_until(lambda: all(map(has_ended, children)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
