import json
from dataclasses import asdict

import pytest

from tests.table import WORDS
from voicegame.cli.opening import Start
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.settings import load_settings
from voicegame.words.lists import read_words


def set_up(t, **wishes):
    return t.send(Intent(Act.SET_UP, json.dumps(wishes)), Source.PAGE)


def test_one_request_answers_the_opening_and_starts_the_game_that_it_describes(table):
    t = table(start=Start(), interviews=True)
    assert t.state.evening.setting_up
    wishes = {"mode": "duet", "lists": ["nature", "kitchen"], "key": "screen", "level": "bold", "timer_seconds": 45}
    set_up(t, **wishes, players=["ana", "Bo"], house_rules={"duet_turns": 11})
    assert (t.view.mode, t.view.turns_left, t.state.names["a"], t.state.options) == ("duet", 11, "Ana", ())
    assert set(t.view.words) <= set(read_words("nature", "kitchen"))
    assert not t.state.evening.setting_up and not t.state.evening.can_go_back
    shown = json.loads(json.dumps(asdict(table(start=Start(resume=True)).state.evening.set_up)))
    assert shown.items() >= wishes.items()


def test_the_set_up_that_is_shown_can_be_sent_back_whole_and_changes_nothing(table):
    t = table()
    before = t.state.evening.set_up
    set_up(t, **asdict(before), start=False)
    assert (t.accepted, t.state.evening.set_up, t.view.words) == (True, before, tuple(WORDS))


@pytest.mark.parametrize(
    "wrong",
    [
        {"language": "xx"},
        {"lists": ["README.md"]},
        {"lists": ["own"]},
        {"timer_seconds": 0},
        {"house_rules": {"speed": 1}},
        {"seats": ["referee"]},
        {"cards": ", ".join([*WORDS, "extra"])},
        {"list_text": "one, two"},
        {"teams": [{"side": "red", "name": "Owls"}, {"side": "blue", "name": "owls"}]},
        {"colour": "green"},
    ],
)
def test_one_bad_value_changes_nothing(table, wrong):
    t = table()
    before = t.state.evening.set_up, load_settings()
    assert set_up(t, level="bold", **wrong).startswith("Nothing is changed. ")
    assert (t.accepted, t.view.words, (t.state.evening.set_up, load_settings())) == (False, tuple(WORDS), before)


def test_cards_from_the_box_stay_when_a_mode_is_chosen_but_not_for_a_rematch(table):
    t = table(start=Start(seed=1))
    set_up(t, cards="\n".join(WORDS))
    set_up(t, mode="coop")
    assert (t.view.mode, t.view.words) == ("coop", tuple(WORDS))
    t.type("play duet")
    assert (t.view.mode, t.view.words) == ("duet", tuple(WORDS))
    t.type("rematch")
    assert t.view.words != tuple(WORDS)


def test_teams_can_change_in_mid_game(table):
    t = table()
    t.type("tree 2")
    set_up(t, start=False, teams=[{"side": "red", "name": "Foxes\x1b", "players": ["Ana"]}])
    assert (t.view.clue.word, t.state.banner) == ("tree", "Team Foxes to guess")


def test_the_screens_are_told_of_no_path(table, tmp_path):
    (path := tmp_path / "secret.txt").write_text("\n".join(WORDS))
    evening = table(start=Start(seed=1), settings={"game.wordlists": [str(path)]}).state.evening
    assert (evening.set_up.lists, evening.own_words) == (("own",), 25)
    assert "secret" not in repr(evening)
