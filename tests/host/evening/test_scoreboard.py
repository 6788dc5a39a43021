"""Teams, their seats, giving up, and who has won tonight."""

from dataclasses import replace

import pytest

from tests.table import ASSASSIN, RED, board
from voicegame.cli.opening import Start
from voicegame.cli.wiring import _computer
from voicegame.host.evening import seats
from voicegame.rules import Clue, GiveClue, Guess, Mode, new_game, public_view
from voicegame.saves.record import Seating

TONIGHT = "what's the score tonight"


def test_teams_are_called_by_name_and_their_spymasters_take_turns(table):
    t = table()
    t.type("call the red team Foxes", "Ana plays for red", "Bo plays for red", "Cy plays for red", "Cy plays for blue")
    assert t.type("Di is the blue spymaster") == "Blue: Di, Cy. Di is the spymaster."
    assert t.type("tree 2") == "Tree, two. Team Foxes has 3 guesses."
    assert t.type("robot").endswith("Di, your clue.")
    t = table(start=Start(resume=True))
    assert "Bo and Cy are the spymasters." in t.type("rematch")
    assert t.type("read the teams").startswith("Team Foxes is red. Team Foxes: Bo, Ana.")


def test_the_scoreboard_counts_every_mode_and_survives_a_restart(table):
    t = table()
    assert t.type(TONIGHT) == "No game has ended tonight."
    t.type("call the blue team Owls", "tree 2", ASSASSIN, "play duet", "we give up")
    table("coop").type("tree 9", *RED)
    assert table().type(TONIGHT) == (
        "3 games tonight. Owls: one win. Red: no wins. Blue: no wins. "
        "Co-op: 1 won, 0 lost. The best score is 8. Duet: 0 won, 1 lost."
    )


def test_undoing_the_end_of_a_game_takes_its_win_back(table):
    t = table()
    t.type("tree 2", ASSASSIN)
    assert t.state.evening.scoreboard.games == 1
    t.type("undo")
    assert t.state.evening.scoreboard.games == table().state.evening.scoreboard.games == 0


def test_a_team_keeps_its_wins_when_it_takes_a_name_or_changes_colour(table):
    t = table()
    t.type("red gives up", "rematch", "call the blue team Owls", "red gives up", "rematch", "call the red team Owls")
    assert t.type(TONIGHT).startswith("2 games tonight. Owls: 2 wins.")


@pytest.mark.parametrize(("mode", "winner"), [("classic", "blue"), ("coop", "nobody"), ("duet", "nobody")])
def test_giving_up_waits_for_a_yes_ends_the_game_and_can_be_undone(table, mode, winner):
    t = table(mode)
    assert t.say("we give up").endswith("?") and t.view.winner is None
    t.say("yes")
    t = table(start=Start(resume=True))
    assert (t.view.winner, t.view.given_up) == (winner, True)
    assert t.type("review")
    t.type("undo")
    assert t.view.phase == "clue"


@pytest.mark.parametrize(("mode", "after"), [(Mode.COOP, ("guesser",)), (Mode.CLASSIC, ("guesser", "red spymaster"))])
def test_the_computer_changes_seats_only_where_no_person_would_be_left(mode, after):
    view = public_view(new_game(mode, board()))
    assert seats.with_computer(Seating(computer=("red spymaster",)), view, "guesser").computer == after


@pytest.mark.slow
def test_in_co_op_the_seats_are_swapped(table):
    t = table("coop")
    t.host.equipment.computer = lambda language: _computer(t.host, language)
    t.type("you be the spymaster", "you be the guesser")
    assert t.state.evening.set_up.seats == ("guesser",)
    assert t.view.winner is None


def test_a_game_with_no_person_in_it_scores_nothing(table):
    t = table("coop")
    t.host.stop()
    keeper = t.host.conversation.keeper
    keeper.reseat(replace(t.host.evening.seating, computer=("spymaster", "guesser")))
    for move in (GiveClue(Clue("tree", 9)), *map(Guess, RED)):
        keeper.make(move)
    assert (keeper.evening.view.winner, keeper.evening.view.score) == ("players", None)
    t = table(start=Start(resume=True))
    t.type("no computer players")
    assert t.view.score is None
    assert table().type("best scores") == "You have not beaten the dummy yet."
    assert table().type(TONIGHT) == "No game has ended tonight."
