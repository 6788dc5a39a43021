"""The game on the computer that .ci/emulated has set up in $EMULATED. A plain `pytest` leaves this file out."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests import game
from tests.room import AUDIBLE, RATE, wait_until
from tests.speech import scene, write
from tests.table import WORDS, write_board
from voicegame.downloads import store

ROOT = Path(os.environ["EMULATED"])
PYTHON = str(ROOT / "emulate")
IS_WINDOWS = ROOT.name == "windows"


@pytest.fixture(autouse=True)
def emulated(monkeypatch, home):
    monkeypatch.setattr(game, "COMMAND", [PYTHON, "-m", "voicegame"])
    monkeypatch.setenv("VOICEGAME_MODELS", str(store.ensure("whisper-tiny.en").parent))
    (home / "config.toml").write_text('[hearing]\nsize = "tiny"\n[voice]\nengine = "system"')


def python(*arguments):
    done = subprocess.run([PYTHON, *arguments], input="", capture_output=True, errors="replace", timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_the_other_computer_and_so_are_its_children():
    program = "import platform, numpy; print(platform.system(), platform.machine(), numpy._core._multiarray_umath"
    program += ".__cpu_features__['AVX2'])"
    seen = python("-c", f"import subprocess, sys; subprocess.run([sys.executable, '-c', {program!r}])")
    expected = {"windows": "Windows AMD64", "arm": "Linux aarch64", "old-x86": "Linux x86_64 False"}
    assert seen.startswith(expected[ROOT.name])


def test_a_typed_norwegian_game_is_saved_and_resumed(tmp_path):
    board = write_board(tmp_path / "brett på bordet.json", words=["blåbær", *WORDS[1:]])
    game.typed("--board", board, "--language", "nb", lines=["skog 2", "blåbær"])
    assert game.typed("--resume")[-1]["revealed"] == {"blåbær": "red"}


def test_a_spoken_guess_is_recognised(tmp_path):
    audio = write(tmp_path / "guess.wav", scene("computer, dragon"))
    case = {"id": 1, "task": "hear", "expect": "guess", "listen": "wake", "words": WORDS, "audio": str(audio)}
    (tmp_path / "cases").write_text(json.dumps(case))
    (heard,) = json.loads(game.run("probe", tmp_path / "cases").stdout)["heard"]
    assert (heard["kind"], heard["word"]) == ("guess", "dragon")


@pytest.mark.skipif(IS_WINDOWS, reason="wine has no voices")
def test_the_voice_speaks_sentence_after_sentence():
    program = "from voicegame.speaking.voice import Voice; voice = Voice('nb', print)"
    lengths = python("-c", f"{program}; print(*(len(voice.render(text)) for text in ('Blåbær?', 'Din tur.')))").split()
    assert [int(length) > RATE // 4 for length in lengths] == [True, True]


@pytest.mark.skipif(not IS_WINDOWS, reason="this code is the same on every Linux")
def test_the_tests_of_voices_standard_input_and_downloads_pass_there():
    files = ["tests/speaking/test_synthesis.py", "tests/test_stdin.py", "tests/downloads"]
    print(python("-m", "pytest", "-q", "-p", "no:cacheprovider", *files))


@pytest.mark.skipif(not IS_WINDOWS, reason="qemu is too slow to listen in real time")
def test_windows_hears_a_guess_through_its_own_sound_devices(room, tmp_path):
    with room.record("room") as tape, game.Game("--board", write_board(tmp_path / "b.json"), env=room.env) as played:
        played.type("tree 2")
        played.until("Tree, two")
        wait_until(lambda: "Python" in room.pactl("list", "source-outputs"))
        tape.run_on(2)
        room.play(scene("computer, dragon"))
        assert played.until("Dragon?")["pending"] == "dragon"
        played.type("yes")
        start = len(tape.samples)
        played.until("Dragon is red")
        wait_until(lambda: abs(tape.samples[start:]).max(initial=0) > AUDIBLE)  # the earcon


@pytest.mark.skipif(not IS_WINDOWS, reason="only Windows has one")
def test_the_sound_mapper_is_known_for_what_it_is(room):
    listed = python(
        "-c", "from voicegame.audio import devices; print([d.indirect for d in devices.plugged_in('output')])"
    )
    assert listed.count("True") == 1
    assert listed.count("False") >= 2
