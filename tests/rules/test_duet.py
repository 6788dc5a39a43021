import pytest

from tests.rules.games import clue, guesses, play
from tests.table import duet_words
from voicegame.rules import Call, Guess, Refusal, Side, Verdict, apply, public_view

BOTH, ONLY_A = duet_words("agent", "agent"), duet_words("agent", "bystander") + duet_words("agent", "assassin")
ONLY_B = duet_words("bystander", "agent") + duet_words("assassin", "agent")
NEITHER = duet_words("bystander", "bystander")
WASTED_TURN = [clue(1, Verdict.INVALID), Call.REJECT]


def view(*moves, **house_rules):
    return public_view(play("duet", *moves, **house_rules))


def test_guesses_have_no_cap_and_are_judged_by_the_givers_face():
    after = view(clue(1), *guesses(ONLY_A))
    assert (after.phase, after.turn, after.turns_left, len(after.revealed)) == ("guess", "a", 9, 6)


@pytest.mark.parametrize("turn", [[clue(), Guess(NEITHER[0])], [clue(), Guess(BOTH[0]), Call.END_TURN], WASTED_TURN])
def test_every_turn_costs_one_however_it_ends(turn):
    assert (view(*turn).turn, view(*turn).turns_left) == ("b", 8)


def test_a_bystander_is_marked_for_one_direction_and_covered_when_missed_from_both():
    once = [clue(), Guess(NEITHER[0])]
    assert (view(*once).missed, view(*once).revealed) == ({"a": (NEITHER[0],), "b": ()}, {})
    assert apply(play("duet", *once, *WASTED_TURN, clue()), Guess(NEITHER[0])) is Refusal.MISSED
    assert view(*once, *once).revealed == {NEITHER[0]: "bystander"}
    assert view(clue(), Guess(ONLY_B[0]), clue(), Guess(ONLY_B[0])).revealed == {ONLY_B[0]: "agent"}


def test_a_side_whose_agents_are_found_gives_no_more_clues():
    done = [clue(), *guesses(BOTH + ONLY_A)]
    assert (view(*done).phase, view(*done).turn, view(*done).finished) == ("clue", "b", {"a"})
    assert view(*done, clue(), Guess(NEITHER[0])).turn == "b"
    assert view(*done, clue(), *guesses(ONLY_B)).winner == "players"


def test_finishing_the_other_sides_agents_does_not_end_the_turn():
    after = view(clue(), *guesses(ONLY_A), Call.END_TURN, clue(), *guesses(BOTH))
    assert (after.phase, after.turn, after.finished) == ("guess", "b", {"a"})


@pytest.mark.parametrize("turns", [9, 10, 11])
def test_sudden_death_comes_when_the_turns_run_out(turns):
    assert view(*WASTED_TURN * (turns - 1), duet_turns=turns).phase == "clue"
    assert view(*WASTED_TURN * turns, duet_turns=turns).phase == "sudden_death"


def test_in_sudden_death_either_side_guesses_and_any_miss_loses():
    game = play("duet", *WASTED_TURN * 9)
    assert apply(game, clue()) is Refusal.NOT_NOW
    assert apply(game, Guess(BOTH[0])) is Refusal.WHICH_SIDE
    assert apply(game, Guess(ONLY_A[0], Side.B)).phase == "sudden_death"
    assert apply(game, Guess(ONLY_A[0], Side.A)).winner == "nobody"


def test_in_sudden_death_a_side_with_nothing_to_find_cannot_lose_the_game():
    game = play("duet", clue(), *guesses(BOTH + ONLY_A), *WASTED_TURN * 8)
    assert apply(game, Guess(ONLY_B[0], Side.B)) is Refusal.SIDE_FINISHED
    assert apply(game, Guess(ONLY_B[0])).revealed[ONLY_B[0]] == "agent"
