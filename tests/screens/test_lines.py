"""`voicegame play` in a pipe."""

import json
import os
import signal
import subprocess
import sys
import tracemalloc
from subprocess import PIPE

import pytest

from tests.table import write_board
from voicegame.screens.text import harmless
from voicegame.screens.typed import typed_lines


@pytest.fixture
def stdin(tmp_path, monkeypatch):
    (path := tmp_path / "input").touch()
    with path.open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        yield path


@pytest.fixture
def play(home):
    games = []

    def start(*options, **streams):
        board = write_board(home / "board.json")
        command = [sys.executable, "-m", "voicegame", "play", "--typed", "--board", board, *options]
        games.append(subprocess.Popen(command, **{"stdin": PIPE, "stdout": PIPE, "stderr": PIPE} | streams))
        return games[-1]

    yield start
    for game in games:
        with game:
            game.kill()


def test_lines_are_the_same_however_they_were_saved(stdin):
    stdin.write_bytes(b"\xef\xbb\xbf" + "blåbær 2\r\n\n".encode() + b"a\xffb\rc\x0cd\nlast")
    assert list(typed_lines()) == ["blåbær 2", "", "a\ufffdb\rc\x0cd", "last"]


def test_a_line_past_the_limit_is_cut_just_past_it_and_never_held_whole(stdin):
    stdin.write_bytes(b"\r\n".join([b"a" * 2000, b"b" * 2001, b"c" * 10_000_000, b"next"]))
    tracemalloc.start()
    lines = list(typed_lines())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert lines == ["a" * 2000, "b" * 2001, "c" * 2001, "next"]
    assert peak < 1_000_000


def test_escape_codes_and_changes_of_direction_are_made_harmless():
    assert harmless("a\x1b[2J\x9b\u202eb\nc\u030c <b>") == "a\ufffd[2J\ufffdb č <b>"


@pytest.mark.slow
def test_json_has_one_line_of_utf8_for_each_typed_line_in_any_locale(play):
    lines = [b"", b"\xff", b"x" * 10_000_000, "\x1b[2J\x9b\u2028 2".encode(), b"undo", "čaj 2".encode()]
    game = play("--json", env=os.environ | {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"})
    out, errors = game.communicate(b"\n".join(lines), timeout=120)
    printed = out.decode().splitlines()
    assert (game.returncode, errors, len(printed)) == (0, b"", len(lines) + 1)
    assert all(line.isprintable() for line in printed)
    assert "čaj" in printed[-1]
    assert json.loads(printed[-1])["clue"] == {"word": "čaj", "number": 2}


@pytest.mark.slow
def test_an_empty_input_gets_the_opening_line(play):
    out, _ = play("--json", stdin=subprocess.DEVNULL).communicate(timeout=120)
    assert json.loads(out)["phase"] == "clue"


@pytest.mark.slow
def test_a_pipe_gets_a_line_for_each_sentence(play):
    out, _ = play().communicate(b"read the board\n", timeout=120)
    assert out.decode().splitlines()[-5:-3] == [
        "Row 1: pirate, rocket, turtle, cactus, dragon.",
        "Row 2: hammer, ladder, mirror, pillow, robot.",
    ]


@pytest.mark.slow
def test_a_closed_pipe_ends_even_a_silent_game_quietly(play):
    game = play("--json")
    assert json.loads(game.stdout.readline())["phase"] == "clue"
    game.stdout.close()
    assert (game.wait(60), game.stderr.read()) == (0, b"")


@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_stalled_reader_holds_back_the_input_but_not_a_signal(play, stdin, ending):
    stdin.write_bytes(b"score\n" * 1_000_000)
    with stdin.open("rb", buffering=0) as shared:
        game = play("--json", stdin=shared)
        for _ in range(200):
            assert game.stdout.readline()
        game.send_signal(ending)
        assert (game.wait(60), game.stderr.read()) == (0, b"")
        assert shared.tell() < 300_000
