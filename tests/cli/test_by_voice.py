"""Whole games from synthetic speech, through the real recogniser and a real sound server."""

import re
import shutil

import numpy as np
import pytest

from tests.game import Game, run
from tests.room import AUDIBLE, RATE, wait_until
from tests.speech import scene
from tests.table import BLUE, RED, write_board
from voicegame.language.phrasebook import languages

pytestmark = pytest.mark.slow

VOICES = ["en-us", "en-us+m3", "en-gb", "en-us+f2", "en-us+m1", "en-gb+m3"]


@pytest.fixture
def room(room, home):
    (home / "config.toml").write_text('[voice]\nengine = "system"\nrate = 250')
    return room


class Players:
    """They wait their turn, repeat themselves when misheard, and say no to a wrong read-back."""

    def __init__(self, room, game, tape):
        self._room, self._game, self._tape = room, game, tape
        self.hear_out(game.reply())

    @property
    def state(self):
        return self._game.lines[-1]

    def say(self, text, voice=VOICES[0]):
        while self._game.reply(0):
            pass
        self._room.play(scene(text, voice=voice, before=0.1, after=0.1))
        return self.hear_out(self._game.reply(20))

    def move(self, text, is_made, is_meant=lambda pending: True):
        for voice in VOICES:
            self.say(f"computer, {text}", voice)
            if self.state["pending"]:
                self.say("yes" if is_meant(self.state["pending"]) else "no", voice)
            if is_made(self.state):
                return
        pytest.fail(f"{text!r} was never understood: {[line['say'] for line in self._game.lines]}")

    def guess(self, word, verb=""):
        self.move(f"{verb} {word}", lambda state: word in state["revealed"], lambda pending: pending == word)

    def hear_out(self, reply):
        if reply:
            start = max(len(self._tape.samples) - RATE // 4, 0)
            wait_until(lambda: np.abs(self._tape.samples[start:]).max(initial=0) > AUDIBLE)
            wait_until(lambda: np.abs(self._tape.samples[-RATE:]).max() < AUDIBLE)
        return reply


def test_a_game_is_won_by_voice_and_a_two_word_clue_earns_the_penalty(room, tmp_path):
    with room.record("room") as tape, Game("--board", write_board(tmp_path / "b.json"), env=room.env) as game:
        players = Players(room, game, tape)
        players.move("hungry elephant, two", lambda state: state["phase"] == "cover", lambda clue: " " in clue["word"])
        assert any("more than one word" in line["say"] for line in game.lines)
        players.guess(BLUE[1], verb="cover")
        players.move("water, three", lambda state: state["phase"] == "guess", lambda clue: " " not in clue["word"])
        players.guess("shadow")
        assert players.state["winner"] == "red"
        assert list(players.state["revealed"]) == [BLUE[1], "shadow"]


def test_the_games_own_help_makes_no_move_and_an_unanswered_read_back_lapses(room, tmp_path):
    with room.record("room") as tape, Game("--board", write_board(tmp_path / "b.json"), env=room.env) as game:
        players = Players(room, game, tape)
        game.type("tree 2\nhelp")
        players.hear_out(game.until(f"computer, guess {RED[0]}"))
        assert len(game.lines) == 3
        game.type("guess pocket")
        assert game.until("Did you mean")["pending"] == "rocket"
        lapsed = game.reply()
        assert (lapsed["say"], lapsed["pending"], lapsed["revealed"]) == ("No answer, so nothing is done.", None, {})


def test_a_countdown_makes_the_guess_when_nobody_objects(room, home, tmp_path):
    (home / "config.toml").write_text('[voice]\nengine = "system"\n[hearing]\nconfirm = "countdown"')
    with room.record("room") as tape, Game("--board", write_board(tmp_path / "b.json"), env=room.env) as game:
        players = Players(room, game, tape)
        game.type("tree 2")
        players.hear_out(game.until("Tree, two"))
        assert players.say("computer, dragon")["pending"] == "dragon"
        assert game.reply()["revealed"] == {"dragon": "red"}


def test_the_first_run_gets_to_the_first_clue_by_voice_alone(room):
    with room.record("room") as tape, Game(env=room.env, plain_text=True) as game:
        players = Players(room, game, tape)
        for question, answer in (("Which game", "Duet"), ("How will the spymasters", "paper")):
            voices = iter(VOICES)
            while question in players.state["say"]:
                players.say(answer, next(voices))
        said = " ".join(line["say"] for line in game.lines)
        assert "A new game of Duet." in said
        assert "ready to print" in said
        assert "Side A, your clue." in said


@pytest.mark.parametrize("language", languages())
def test_the_demo_finishes_in_each_language(language):
    done = run("demo", "--language", language)
    heard, said = map(int, re.findall(r"\d+", done.stdout.splitlines()[-1]))
    assert (done.returncode, said) == (0, 6), done.stdout
    assert heard >= 3


@pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")
def test_once_the_models_are_there_a_game_makes_no_network_connection(room, tmp_path):
    options = ["--board", write_board(tmp_path / "b.json"), "--computer", "blue spymaster"]
    with Game(*options, env=room.env) as game:
        game.reply(600)  # downloads what is missing
    log = tmp_path / "sockets"
    with Game(
        *options, env=room.env, prefix=["strace", "-f", "--seccomp-bpf", "-e", "trace=socket", "-o", log]
    ) as game:
        game.type("tree 1\nguess honey")
        game.until("My clue is")
        game.type("quit")
        assert game.process.wait(60) == 0
    assert "AF_UNIX" in log.read_text()
    assert "AF_INET" not in log.read_text()
