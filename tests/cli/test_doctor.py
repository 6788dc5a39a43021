import os
import subprocess
import sys

import numpy as np
import pytest

from tests.room import RATE, Room
from tests.speech import speak
from voicegame.cli.checkup import recommended_size
from voicegame.downloads import store

DOCTOR = [sys.executable, "-c", "from voicegame.cli.main import main; main()", "doctor"]


@pytest.fixture
def settings(home):
    def write(hearing=""):
        (home / "config.toml").write_text(f'[voice]\nengine = "system"\n[hearing]\nsize = "tiny"\n{hearing}')

    write()
    return write


def lines_of(env):
    done = subprocess.run(DOCTOR, env=env, input="", capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (1, "")
    return {line.split()[1]: line for line in done.stdout.splitlines()}


@pytest.mark.parametrize(("seconds", "size"), [(0.08, "small"), (0.4, "base"), (0.8, "tiny"), (5, "tiny")])
def test_a_slower_computer_gets_a_smaller_model(seconds, size):
    assert recommended_size(seconds) == size


@pytest.mark.slow
def test_a_sound_room_passes_and_a_tried_word_is_heard(settings):
    store.ensure("whisper-tiny.en")
    lines = []
    with (
        Room() as room,
        subprocess.Popen([*DOCTOR, "--word", "Penguin"], env=room.env, stdout=subprocess.PIPE, text=True) as doctor,
    ):
        for line in doctor.stdout:
            lines.append(line)
            if line.startswith("Say it now"):
                room.play(np.pad(speak("penguin"), RATE // 2))
    report = "".join(lines)
    assert doctor.returncode == 0, report
    for expected in ("Speaker: room", 'Earphone: "ear"', "noise -", 'size = "', 'I heard "penguin"'):
        assert expected in report


@pytest.mark.slow
def test_a_bare_machine_gets_a_fix_for_each_part_and_no_download(settings, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    bare = {"PYTHONPATH": str(tmp_path), "PULSE_SERVER": f"unix:{tmp_path}/none", "VOICEGAME_MODELS": f"{tmp_path}/m"}
    lines = lines_of({**os.environ, **bare})
    assert "libportaudio2" in lines["Sound:"]
    assert "espeak-ng" in lines["Voice:"]
    assert "voicegame models download whisper-tiny.en" in lines["Models:"]
    assert not list(tmp_path.glob("m/*"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "advice"), [("jabra", 'none named "jabra"'), ("ear.monitor", "Unmute it")])
def test_a_missing_or_silent_microphone_is_named_with_its_fix(settings, tmp_path, name, advice):
    settings(f'microphone = "{name}"')
    with Room() as room:
        assert advice in lines_of({**room.env, "VOICEGAME_MODELS": str(tmp_path)})["Microphone:"]
