"""What goes wrong in an evening must lose no announced move, and show no traceback."""

import json
import shlex
import signal
import subprocess
import time
from random import Random

import pytest

from tests.game import COMMAND, Game, descendants, is_running, run, typed
from tests.room import wait_until
from tests.table import RED, write_board
from voicegame.rules import public_view
from voicegame.saves.store import Saves, restore

pytestmark = pytest.mark.slow

KILLS = 100
IN_OWN_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]


@pytest.fixture
def board(tmp_path):
    return write_board(tmp_path / "board.json")


@pytest.fixture
def room(room, home):
    (home / "config.toml").write_text('[voice]\nengine = "system"\n[hearing]\nsize = "tiny"')
    return room


@pytest.fixture
def with_small_disk(home):
    """Runs a shell script with the home folder on a real file system of 256 kB."""
    mount = f"mount -t tmpfs -o size=256k tmpfs {shlex.quote(str(home))}"
    if subprocess.run(["sh", "-c", f"{shlex.join(IN_OWN_MOUNTS)} {mount}"], capture_output=True).returncode:
        pytest.skip("needs a mount namespace")

    def run_script(script):
        done = subprocess.run([*IN_OWN_MOUNTS, "sh", "-c", f"{mount}\n{script}"], capture_output=True, text=True)
        assert "Traceback" not in done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run_script


def play(lines, *options):
    return f"printf '{lines}' | {shlex.join([*COMMAND, 'play', '--typed', '--json', *map(str, options)])}"


def test_after_kill_9_resume_has_every_move_that_was_announced(home, board):
    rng, announced = Random(1), 0
    typed("--board", board, lines=["tree unlimited"])
    for _ in range(KILLS):
        record = Saves(home).unfinished()
        assert len(record.moves) > announced
        announced = len(record.moves) - 1
        with Game("--typed", "--resume") as game:
            assert game.reply()["revealed"] == public_view(restore(record)).revealed
            moves = ["undo"] * len(game.lines[0]["revealed"]) + [line for word in RED[:8] for line in (word, "undo")]
            game.type("\n".join(moves))
            for _ in range(rng.randrange(4)):
                game.reply()
            time.sleep(rng.uniform(0, 0.02))
        announced += len(game.lines) - 1
    assert len(Saves(home).unfinished().moves) > announced > KILLS


@pytest.mark.parametrize(
    ("fault", "repair", "cause"),
    [
        ("cat /dev/zero > $VOICEGAME_HOME/filler", "rm $VOICEGAME_HOME/filler", "the disk is full"),
        ("mount -o remount,ro,bind $VOICEGAME_HOME", "mount -o remount,rw,bind $VOICEGAME_HOME", "I can't write to"),
    ],
)
def test_a_move_that_cannot_be_saved_is_not_made_unless_the_table_agrees(with_small_disk, board, fault, repair, cause):
    steps = [play(r"tree 9\npirate\n", "--board", board), fault, play(r"rocket\nyes\nfaster\n", "--resume"), repair]
    *_, refused, agreed, setting, resumed = with_small_disk("\n".join([*steps, play("", "--resume")]))
    assert cause in refused["say"]
    assert list(refused["revealed"]) == list(resumed["revealed"]) == ["pirate"]
    assert list(agreed["revealed"]) == ["pirate", "rocket"]
    assert "can't remember" in setting["say"]


def test_two_games_at_once_share_a_home_folder(home, board):
    with Game("--typed", "--board", board) as first, Game("--typed", "--board", board) as second:
        for game, words in ((first, RED), (second, RED[:5])):
            game.type("\n".join(["tree 9", *words]))
        first.until("Red wins")
        second.until("Dragon is red")
    assert list(typed("--resume")[0]["revealed"]) == RED[:5]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_a_signal_ends_a_speaking_game_and_leaves_no_child(room, board, ending):
    with Game("--board", board, env=room.env) as game:
        game.type("read the board")
        game.until("Row 1")
        children = wait_until(lambda: descendants(game.process.pid))
        game.process.send_signal(ending)
        assert game.process.wait(30) in (0, -signal.SIGKILL)
        wait_until(lambda: not any(map(is_running, children)))


def test_the_game_says_when_the_microphone_or_the_server_goes_and_takes_typed_moves_meanwhile(room, board):
    with Game("--board", board, env=room.env) as game:
        game.reply()
        wait_until(lambda: room.pactl("list", "short", "source-outputs"))
        room.stop()
        game.until("ype your moves")  # lost, or not found if its first frame was still to come
        game.type("tree 2")
        assert game.until("Tree, two")["phase"] == "guess"
        room.start()
        wait_until(
            lambda: all(any(x in line["say"] for line in game.lines) for x in ("a microphone now", "speaker is back"))
        )


def test_an_error_that_stops_the_game_from_starting_is_spoken_too(room, home):
    (home / "config.toml").write_text("[voise]")
    with room.record("room") as tape:
        done = run("play", env=room.env)
    assert (done.returncode, done.stderr.count("Did you mean [voice]?")) == (1, 1)
    assert tape.seconds_of_sound > 1


def test_with_no_sound_device_the_game_says_so_once_and_goes_on_typed(room, board):
    room.stop()
    with Game("--board", board, env=room.env) as game:
        game.until("I find no microphone")
        game.type("tree 2\npirate")
        game.until("Pirate is red")
    assert sum("I find no microphone" in line["say"] for line in game.lines) == 1


def test_a_signal_ends_the_game_quietly_while_the_computer_is_thinking(board):
    with Game("--typed", "--board", board, "--computer", "guesser") as game:
        game.reply()
        game.type("you be the spymaster")  # it now plays a whole game against itself
        time.sleep(0.2)
        game.process.terminate()
        assert game.process.wait(30) == 0
