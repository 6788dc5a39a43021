"""`voicegame play` in a real terminal."""

import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.table import WORDS, duet_words, write_board

pytestmark = pytest.mark.slow

QUIET = '[game]\nkey = "screen"\n[voice]\nspeaker = "no such device"\n'
# The shell outlives the game, and tells how it ended and whether the terminal's settings are as before.
SHELL = """trap : INT HUP; was=$(stty -g); sh -c {game} 2>errors; echo "exit $?" >status
[ $was = $(stty -g) ] && echo restored; read x"""


def wait_until(condition, describe=lambda: ""):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, describe()
        time.sleep(0.1)


class Terminal:
    def __init__(self, home, socket):
        self.home, self.socket = home, socket

    def tmux(self, *args, check=True):
        command = ["tmux", "-u", "-f", os.devnull, "-S", self.socket, *map(str, args)]
        return subprocess.run(command, cwd=self.home, check=check, capture_output=True, encoding="utf-8").stdout

    def start(self, *options, mode="classic", before=""):
        (self.home / "config.toml").write_text(QUIET)
        board = write_board(self.home / "board.json", mode)
        play = [sys.executable, "-m", "voicegame", "play", "--typed", "--mode", mode, "--board", str(board), *options]
        game = shlex.quote(f"echo $$ >pid; {before} exec {shlex.join(play)}")
        self.tmux("new", "-d", "-x", 80, "-y", 24, "sh", "-c", SHELL.format(game=game), ";", "pipe-pane", "cat >raw")
        self.shows("clue")

    def press(self, *keys):
        self.tmux("send-keys", *keys)

    def text(self, *options):
        return self.tmux("capture-pane", "-p", "-S", "-", *options)

    def shows(self, text):
        wait_until(lambda: text in self.text(), self.text)
        return self.text()

    def file(self, name):
        path = self.home / name
        return path.read_text(encoding="utf-8") if path.exists() else ""


@pytest.fixture
def terminal(home, monkeypatch):
    monkeypatch.setenv("PYTHONUTF8", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    with TemporaryDirectory() as folder:  # a socket's path must be short
        terminal = Terminal(home, Path(folder, "tmux"))
        yield terminal
        terminal.tmux("kill-server", check=False)


def test_a_game_is_played_at_80_by_24_and_the_board_grows_with_the_window(terminal):
    terminal.start()
    terminal.press("tree 2", "Enter")
    terminal.shows("TREE, 2")
    terminal.press("guess pirate", "Enter")
    terminal.shows("Guesses left: 2")
    screen = terminal.shows("│    ◆ red     │")
    assert all(word.upper() in screen for word in WORDS)
    assert "assassin" not in screen
    assert re.search(r"\x1b\[(\d+;)*38;5;", terminal.text("-e"))
    terminal.tmux("resize-window", "-x", 140, "-y", 40)
    terminal.shows("┌" + "─" * 26 + "┬")


def test_no_color_leaves_shapes_and_names(terminal):
    terminal.start(before="NO_COLOR=1")
    terminal.press("tree 2", "Enter")
    terminal.shows("TREE, 2")
    terminal.press("guess guitar", "Enter")
    terminal.shows("○ bystander")
    assert not re.search(r"\x1b\[(\d+;)*([34][0-8]|9[0-7])[;m]", terminal.text("-e"))


@pytest.mark.parametrize("alternate_screen", ["on", "off"])
def test_the_key_is_one_sides_face_and_leaves_no_trace(terminal, alternate_screen):
    terminal.tmux("new", "-d", "-s", "other", "cat", ";", "set", "-wg", "alternate-screen", alternate_screen)
    terminal.start(mode="duet")
    terminal.press("F2", "2")
    assert "assassin" not in terminal.shows("look away")
    wait_until(lambda: terminal.text().count("assassin") == 3, terminal.text)
    rows = [[cell.strip() for cell in line.split("│")[1:-1]] for line in terminal.text().splitlines() if "│" in line]
    key = dict(pair for pairs in map(zip, rows[::2], rows[1::2]) for pair in pairs)
    assert key[duet_words("agent", "assassin")[0].upper()] == "✖ assassin"
    terminal.press("C-c")
    assert "assassin" not in terminal.shows("restored")


def test_any_key_hides_the_key_and_is_not_typed(terminal):
    terminal.start()
    terminal.press("F2", "1")
    terminal.shows("assassin")
    terminal.press("x")
    assert "assassin" not in terminal.shows("> Type here")


@pytest.mark.parametrize("options", [[], ["--plain"]])
@pytest.mark.parametrize("ending", ["ctrl-c", "sigterm", "closed"])
def test_the_game_ends_quietly_with_the_terminal_restored(terminal, options, ending):
    terminal.start(*options)
    if ending == "ctrl-c":
        terminal.press("C-c")
    elif ending == "sigterm":
        os.kill(int(terminal.file("pid")), signal.SIGTERM)
    else:
        terminal.tmux("kill-server")
    wait_until(lambda: terminal.file("status"))
    assert (terminal.file("status"), terminal.file("errors")) == ("exit 0\n", "")
    if ending != "closed":
        assert "│" not in terminal.shows("restored")


def test_plain_mode_only_adds_lines(terminal):
    terminal.start("--plain")
    terminal.press("F2", "1", "BSpace", "F5", "Up", "tree 2", "Enter")
    assert "\nTree, two.\n" in terminal.shows("has 3 guesses")
    wait_until(lambda: "has 3 guesses" in terminal.file("raw"))
    assert re.fullmatch(r"[ -~\n\b]+", terminal.file("raw"))
    assert "shadow" not in terminal.file("raw")
