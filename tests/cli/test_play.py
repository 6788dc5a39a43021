import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.game import COMMAND, run, typed
from tests.refusals import refused
from tests.table import RED, WORDS, write_board
from voicegame.cli.main import app

FIELDS = {"say", "words", "phase", "turn", "clue", "revealed", "pending", "winner", "missed", "turns_left", "score"}


@pytest.fixture
def board(tmp_path):
    return write_board(tmp_path / "board.json")


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_typed_game_gives_an_opening_line_and_one_for_each_line(board):
    lines = ["", "key group", "start the timer", "tree: 9", *RED]
    states = typed("--board", board, lines=lines)
    assert len(states) == len(lines) + 1
    assert all(set(state) >= FIELDS and state["words"] == WORDS for state in states)
    assert states[4]["clue"] == {"word": "tree", "number": 9}
    assert (states[-1]["winner"], states[-1]["revealed"]) == ("red", dict.fromkeys(RED, "red"))


@pytest.mark.slow
def test_a_typed_json_game_loads_no_audio_speech_model_or_computer_player(board):
    command = [sys.executable, "-X", "importtime", "-m", "voicegame", "play", "--typed", "--json", "--board", board]
    imports = subprocess.run(command, input="tree 2\npirate\n", capture_output=True, text=True, check=True).stderr
    assert "voicegame.words.judge" in imports
    for heavy in ("sounddevice", "tokenizers", "vosk", "onnxruntime", "voicegame.players", "pyttsx3", "uvicorn"):
        assert f" {heavy}\n" not in imports


@pytest.mark.slow
def test_a_huge_line_and_escape_codes_are_harmless(board):
    done = run("play", "--typed", "--board", board, lines=["x" * 10_000_000, "\x1b[2Jtree\x07\x9b 2", "pirate"])
    assert "too long" in done.stdout
    assert "Pirate is red." in done.stdout
    assert all(line.isprintable() for line in done.stdout.split("\n"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--board", "missing.json"], "missing.json"),
        (["--language", "xx"], "no language 'xx'"),
        (["--wordlist", "missing"], "word list named missing"),
        (["--resume"], "no unfinished game"),
        (["--resume", "--seed", "1"], "Give only one"),
        (["--code", "123"], "digits"),
        (["--computer", "referee"], "referee"),
    ],
)
def test_a_bad_option_names_its_cause_and_starts_no_game(home, options, cause):
    with refused(cause):
        invoke("play", "--typed", "--json", *options)
    assert not list(home.iterdir())


@pytest.mark.slow
def test_a_mistake_is_one_line_on_standard_error():
    done = run("play", "--typed", "--json", "--board", "missing.json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


@pytest.mark.slow
def test_an_output_that_is_full_or_lacks_a_letter_gives_no_traceback(table, monkeypatch):
    table(settings={"game.language": "sl"})
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    assert run("key").stdout.startswith("Klju?")
    assert "žaba" in run("words", "sl").stdout.split()
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, "play", "--typed"], input="", stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "Can't use a file or the output: No space left on device.\n")


@pytest.mark.slow
@pytest.mark.parametrize("command", [["key"], ["play", "--typed"]])
def test_a_closed_output_gives_no_traceback(table, command):
    table()
    done = subprocess.run(["sh", "-c", '"$@" >&-', "sh", *COMMAND, *command], input="", capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_key_shows_the_game_in_play_and_only_one_face_of_duet(table):
    with refused("No game"):
        invoke("key")
    table()
    assert invoke("key").output.split("\n")[2].startswith("shadow")
    table("duet")
    with refused("--side a or --side b"):
        invoke("key")
    assert invoke("key", "--side", "a").output != invoke("key", "--side", "B").output


def test_config_writes_the_users_file_once_and_says_where(home):
    assert invoke("config").output.strip() == str(home / "config.toml")
    (home / "config.toml").write_text("# mine")
    invoke("config")
    assert (home / "config.toml").read_text() == "# mine"


def test_help_has_examples_and_version_has_a_number():
    assert "voicegame play --typed" in invoke("--help").output
    assert invoke("--version").output.split()[1][0].isdigit()


def test_probe_answers_each_case_by_its_id_and_names_the_line_of_a_bad_one(tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text('{"id": "a", "task": "judge", "clue": "mice", "words": ["mouse"]}\n\n')
    answer = json.loads(invoke("probe", cases).output)
    assert (answer["id"], answer["verdict"]) == ("a", "invalid")
    cases.write_text(cases.read_text() + '{"task": "judge", "clue": "mice"}')
    with refused('line 3: "words" must be a list'):
        invoke("probe", cases)
