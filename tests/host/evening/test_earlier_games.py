"""No game is lost to a new one, to a restart or to a misheard end."""

import sqlite3
from contextlib import closing

import pytest

from tests.game import Game, run
from tests.table import ASSASSIN, RED, WORDS, write_board
from voicegame.cli.opening import Start
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.words.lists import read_words

RESUME = Start(resume=True)
OWN = list(read_words("kitchen"))[:60]


def paste(t):
    return t.send(Intent(Act.WORD_LIST, "\n".join(OWN)), Source.PAGE)


@pytest.mark.parametrize("leave", [lambda t: t.type("new game"), paste], ids=["new game", "pasted list"])
@pytest.mark.parametrize("restarts", [False, True])
def test_undo_brings_back_the_game_that_was_left_and_its_list(table, leave, restarts):
    t = table()
    t.type("tree 2", "pirate")
    before = t.view
    assert "Undo brings the other game back." in leave(t)
    assert t.view.words != before.words
    t = table(start=RESUME) if restarts else t
    assert t.state.evening.can_go_back
    assert t.type("undo").startswith("Back to the last game. Red has 8 left")
    assert t.view == before == table(start=RESUME).view
    assert t.state.evening.set_up.lists == ("en",)


def test_a_game_that_could_not_be_saved_comes_back_too(table, home):
    (home / "games.sqlite").write_bytes(b"not a database" * 100)
    t = table()
    t.type("tree 2", "yes", "pirate", "new game", "undo")
    assert list(t.view.revealed) == ["pirate"]


def test_a_spoken_undo_says_that_it_would_leave_the_game(table):
    t = table()
    t.type("tree 2", "rematch")
    assert t.say("undo") == "Go back to the last game?"
    t.say("no")
    assert not t.view.history


def test_a_game_that_was_left_for_none_has_nothing_to_undo(table):
    table().type("tree 2")
    assert table().type("undo") == "There is nothing to undo."


@pytest.mark.parametrize("last_move", ["pirate", ASSASSIN])
def test_a_start_with_no_move_hides_the_real_game_from_neither_resume_nor_key(table, last_move):
    table().type("tree 2", last_move)
    table(start=Start(seed=2))
    assert "rocket" in run("key", "--plain").stdout.lower()
    assert list(table(start=RESUME).view.revealed) == [last_move]


@pytest.mark.slow
def test_key_shows_a_running_game_before_its_first_move_but_not_after_it_is_killed(table, home):
    table().type("tree 2")
    with Game("--typed", "--board", write_board(home / "other.json", words=["zebra", *WORDS[1:]])) as game:
        game.reply()
        assert "zebra" in run("key", "--plain").stdout.lower()
    assert "zebra" not in run("key", "--plain").stdout.lower()


def test_the_tables_list_survives_a_resume_even_when_its_file_has_gone(table, tmp_path):
    (path := tmp_path / "own.txt").write_text("\n".join(OWN))
    table(start=Start(seed=1), settings={"game.wordlists": [str(path)]})
    path.unlink()
    t = table(start=RESUME)
    t.type("rematch")
    assert set(t.view.words) <= set(OWN)


def test_a_list_that_is_given_with_resume_replaces_the_saved_one(table):
    paste(table())
    t = table(start=Start(resume=True, given=frozenset({"game.wordlists"})), settings={"game.wordlists": ["nature"]})
    t.type("rematch")
    assert set(t.view.words) <= set(read_words("nature"))


def test_a_restart_between_games_keeps_the_teams_and_the_pasted_list_for_that_evening_only(table, home):
    t = table()
    paste(t)
    t.type("call the red team Foxes", "we give up")
    t = table(start=Start(), interviews=True)
    assert set(t.view.words) <= set(OWN)
    assert t.state.names["red"] == "team Foxes"
    t.type("classic", "screen", "we give up")
    with closing(sqlite3.connect(home / "games.sqlite")) as db, db:
        db.execute("UPDATE games SET played = played - 86400")
    evening = table(start=Start(), interviews=True).state.evening
    assert (evening.set_up.lists, evening.set_up.teams[0].name, evening.scoreboard.games) == (("en",), "", 0)


def test_the_only_game_is_reopened_after_its_end_with_undo_and_review(table):
    table().type("tree 2", ASSASSIN)
    t = table(start=RESUME)
    assert "Blue wins!" in t.state.say
    assert "Guessed: shadow (assassin)" in t.type("review")
    t.type("undo", RED[0])
    assert (t.view.phase, list(t.view.revealed)) == ("guess", [RED[0]])


def test_the_last_game_is_reached_past_an_older_unfinished_one_which_stays_within_reach(table):
    table().type("older 1")
    table().type("newer 2", ASSASSIN)
    t = table(start=RESUME)
    assert t.view.clue.word == "older"
    t.say("go back to the last game", "yes")
    assert t.view.winner == "blue"
    t.type("go back to the last game")
    assert t.view.clue.word == "older"


def test_going_back_to_a_game_brings_back_the_list_that_its_rematch_is_dealt_from(table):
    t = table(settings={"game.wordlists": ["kitchen"]}, start=Start(seed=1))
    t.type("zzz 2")
    table(start=Start(seed=2)).type("go back to the last game")
    t = table(start=Start(resume=True))
    t.type("rematch")
    assert set(t.view.words) <= set(read_words("kitchen"))
