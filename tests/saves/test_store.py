import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.refusals import refused
from voicegame.cli.opening import Start
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Side, public_view, review
from voicegame.saves.schema import VERSION
from voicegame.saves.store import Saves, restore

FIXTURES = Path(__file__).with_name("fixtures")
RESUME = Start(resume=True)


def change(home, script):
    with closing(sqlite3.connect(home / "games.sqlite")) as db:
        db.executescript(script)


def test_a_resumed_game_has_its_moves_names_marks_and_house_rules(table):
    t = table("duet", settings={"house_rules.duet_turns": 11})
    t.type("I'm Ana", "three 1", "no, tree, unlimited", "pirate", "undo", "rocket")
    t.send(Intent(Act.MEAN, number=0, options=("rocket",)), Source.PAGE, seat=Side.A)
    resumed = table(start=RESUME)
    assert (resumed.view, resumed.state.names[Side.A]) == (t.view, "Ana")
    assert resumed.host.spymaster_view(Side.A).meant == {0: ("rocket",)}
    assert resumed.state.game_number == t.state.game_number


def test_a_move_is_on_disk_before_it_is_announced(table, home):
    t, saved = table(), []
    t.host.watch(lambda snapshot: saved.append(public_view(restore(Saves(home).latest())) == snapshot.view))
    t.type("tree 2", "pirate", "shadow", "undo")
    assert saved == [True] * 5


def test_a_save_is_flushed_through_the_disks_cache_on_macos_too(home):
    with Saves(home)._open(write=True) as db:
        assert [db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [(3,), (1,)]


def test_there_is_nothing_to_resume_before_the_first_game(table):
    with refused("no unfinished game"):
        table(start=RESUME)


def test_two_games_at_once_keep_all_their_moves_even_if_both_resumed_the_same(table, home):
    table().type("tree 9")
    first, second = table(start=RESUME), table(start=RESUME)
    for t, word in ((first, "pirate"), (second, "rocket"), (first, "turtle"), (second, "cactus")):
        t.type(word)
        assert public_view(restore(Saves(home).latest())) == t.view
    assert list(second.view.revealed) == ["rocket", "cactus"]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda home: (home / "games.sqlite").write_bytes(b"not a database" * 100), "damaged"),
        (lambda home: change(home, "PRAGMA user_version = 0"), "damaged"),
        (lambda home: change(home, f"PRAGMA user_version = {VERSION + 1}"), "newer version"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_and_never_overwritten(table, home, damage, cause):
    table().type("tree 2")
    damage(home)
    before = (home / "games.sqlite").read_bytes()
    with refused(cause):
        table(start=RESUME)
    t = table()
    assert cause in t.state.say
    assert t.type("tree 2").endswith("That move was not made. Play on without saving?")
    assert t.view.phase == "clue"
    t.type("yes", "pirate")
    assert list(t.view.revealed) == ["pirate"]
    assert (home / "games.sqlite").read_bytes() == before


@pytest.mark.parametrize(
    "script", ["UPDATE moves SET details = '{'", "UPDATE moves SET kind = 'skip'", "UPDATE games SET setup = '[]'"]
)
def test_one_damaged_game_does_not_stop_new_ones_from_being_saved(table, home, script):
    table().type("tree 2")
    change(home, script)
    with refused("damaged"):
        table(start=RESUME)
    t = table(start=Start(), interviews=True)
    assert "damaged" in t.state.say
    t.type("zzz 3")
    assert table(start=RESUME).view == t.view


def test_saving_catches_up_once_it_works_again(table, home):
    t = table()
    change(home, f"PRAGMA user_version = {VERSION + 1}")
    t.type("tree 2", "yes", "pirate")
    change(home, f"PRAGMA user_version = {VERSION}")
    t.type("rocket")
    assert list(table(start=RESUME).view.revealed) == ["pirate", "rocket"]


@pytest.mark.parametrize(
    ("mode", "phase", "turn", "revealed"),
    [
        ("classic", "guess", "red", {"pirate": "red", "robot": "blue", "spider": "blue", "honey": "bystander"}),
        ("coop", "cover", "red", {"pirate": "red", "robot": "blue", "honey": "bystander"}),
        ("duet", "sudden_death", "a", {"pirate": "agent", "cactus": "agent"}),
    ],
)
def test_games_of_schema_version_1_open_whole(table, home, mode, phase, turn, revealed):
    change(home, (FIXTURES / f"version-1-{mode}.sql").read_text(encoding="utf-8"))
    view = table(start=RESUME).view
    assert (view.mode, view.phase, view.turn, view.revealed) == (mode, phase, turn, revealed)
    assert Saves(home).latest().seating.players == ("Åse",)
    assert restore(Saves(home).latest()).meant == {0: ("pirate", "rocket")}
    assert [note.remark for note in view.notes[:2]] == ["withdrawn", "undone"]
    assert not review(restore(Saves(home).latest()))


def test_starting_and_moving_take_no_more_of_the_databases_steps_with_10000_games_than_with_20(
    table, home, monkeypatch
):
    connect, steps = sqlite3.connect, []

    def counting(path, *arguments, **options):
        db = connect(path, *arguments, **options)
        if path == home / "games.sqlite":
            db.set_progress_handler(lambda: steps.append(1), 1)
        return db

    def steps_with(games):
        change(
            home,
            f"""
            DELETE FROM games WHERE id > 1; DELETE FROM moves WHERE game > 1;
            WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {games})
            INSERT INTO games (id, touched, open, score, setup, seating, played)
            SELECT n, touched + n, n % 2, n % 9, setup, seating, played - n * 86400 FROM copies, games;
            INSERT INTO moves SELECT id, number, kind, details FROM games, moves WHERE id > 1""",
        )
        steps.clear()
        with monkeypatch.context() as patch:
            patch.setattr(sqlite3, "connect", counting)
            table(start=RESUME).type("pirate", "best scores")
            table(start=Start(), interviews=True).type("no", "classic", "screen", "zzz 1")
        return len(steps)

    table().type("tree 2")
    assert 0 < steps_with(10_000) < 1.5 * steps_with(20)


@pytest.mark.parametrize("mode", ["classic", "coop", "duet"])
def test_a_version_1_file_is_read_as_it_is_and_upgraded_in_place_by_the_first_write(table, home, mode):
    def rows():
        with closing(sqlite3.connect(home / "games.sqlite")) as db:
            return [db.execute(f"SELECT {what}").fetchall() for what in ("id FROM games", "* FROM moves")]

    change(home, (FIXTURES / f"version-1-{mode}.sql").read_text(encoding="utf-8"))
    file, (games, moves) = (home / "games.sqlite").read_bytes(), rows()
    assert Saves(home).latest().moves
    assert (home / "games.sqlite").read_bytes() == file
    t = table(start=RESUME)
    t.type("undo")
    assert rows() == [games, [*moves, (1, len(moves), "undo", "{}")]]
    assert table(start=RESUME).view == t.view
    assert "A new game" in t.type("rematch")
