from dataclasses import replace

import pytest

from tests.players.positions import duet_game, team_game
from voicegame.players.level import Level
from voicegame.players.risk import is_last_turn, risk, usual_risk
from voicegame.rules import Identity, Mode, Side, public_view


def standing(mode, red, blue):
    return replace(public_view(team_game(mode)), agents_left={Identity.RED: red, Identity.BLUE: blue})


def test_each_level_asks_less_than_the_one_before():
    easy, careful, normal, bold = map(usual_risk, Level)
    assert easy.most_targets < careful.most_targets < normal.most_targets
    assert careful.least_chance > normal.least_chance > bold.least_chance
    assert careful.least_plain > normal.least_plain > bold.least_plain
    assert careful.caution > normal.caution > bold.caution


@pytest.mark.parametrize("game", [team_game(), team_game(Mode.COOP), duet_game()])
def test_nobody_is_behind_at_the_start(game):
    view = public_view(game)
    assert {risk(Level.NORMAL, view, side) for side in view.sides} == {usual_risk(Level.NORMAL)}


def test_with_children_it_takes_no_more_risk_when_it_is_behind():
    assert risk(Level.EASY, standing(Mode.CLASSIC, red=7, blue=3), Side.RED) == usual_risk(Level.EASY)


@pytest.mark.parametrize("level", [Level.CAREFUL, Level.NORMAL, Level.BOLD])
def test_only_the_side_that_is_behind_takes_more_risk(level):
    view = standing(Mode.CLASSIC, red=7, blue=3)
    assert risk(level, view, Side.RED).caution < usual_risk(level).caution
    assert risk(level, view, Side.BLUE) == usual_risk(level)


def test_in_duet_it_is_behind_when_the_turns_run_short():
    view = replace(public_view(duet_game()), turns_left=6)
    assert risk(Level.NORMAL, view, Side.A).least_plain < usual_risk(Level.NORMAL).least_plain


def test_only_the_dummy_is_sure_to_find_its_last_agent():
    assert is_last_turn(standing(Mode.COOP, red=3, blue=1), Side.RED)
    assert not is_last_turn(standing(Mode.COOP, red=3, blue=2), Side.RED)
    assert not is_last_turn(standing(Mode.CLASSIC, red=3, blue=1), Side.RED)
