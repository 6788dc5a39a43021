import pytest

from tests.rules.games import clue, guesses, play
from tests.table import ASSASSIN, BLUE, BYSTANDERS, KEY, RED, WORDS
from voicegame.rules import (
    Board,
    Call,
    Clue,
    Cover,
    Guess,
    Identity,
    Mean,
    Refusal,
    Side,
    Verdict,
    Withdraw,
    apply,
    public_view,
    review,
    spymaster_view,
)


def state(*moves, **house_rules):
    view = public_view(play("classic", *moves, **house_rules))
    return view.phase, view.winner or view.turn


def test_a_team_has_its_number_of_guesses_and_one_more():
    assert state(clue(2), *guesses(RED[:2])) == ("guess", "red")
    assert state(clue(2), *guesses(RED[:3])) == ("clue", "blue")


@pytest.mark.parametrize("number", [0, "unlimited"])
def test_zero_and_unlimited_lift_the_cap(number):
    assert state(clue(number), *guesses(RED)) == ("over", "red")


@pytest.mark.parametrize("word", [BYSTANDERS[0], BLUE[0]])
def test_a_miss_ends_the_turn(word):
    assert state(clue(), Guess(word)) == ("clue", "blue")


def test_the_assassin_loses_the_game():
    assert state(clue(), Guess(ASSASSIN)) == ("over", "blue")


def test_a_team_can_win_on_the_other_turn():
    seven = [clue(), Guess(BYSTANDERS[0]), clue(7), *guesses(BLUE[:7]), Call.END_TURN]
    assert state(*seven, clue(), Guess(BLUE[7])) == ("over", "blue")
    assert state(*seven, clue(2, Verdict.INVALID), Cover(BLUE[7])) == ("over", "blue")


def test_the_team_with_nine_agents_starts():
    swapped = tuple(Identity({"red": "blue", "blue": "red"}.get(each, each)) for each in KEY)
    assert Board(tuple(WORDS), (swapped,)).starter is Side.BLUE


@pytest.mark.parametrize(
    ("before", "move", "refusal"),
    [
        ([], Guess(RED[0]), Refusal.NOT_NOW),
        ([], clue(10), Refusal.BAD_NUMBER),
        ([], Call.UNDO, Refusal.NOTHING_TO_UNDO),
        ([], Call.TIME_UP, Refusal.NOT_NOW),
        ([clue(0)], Call.END_TURN, Refusal.GUESS_FIRST),
        ([clue()], Guess("tree"), Refusal.OFF_BOARD),
        ([clue(), Guess(RED[0])], Guess(RED[0]), Refusal.COVERED),
        ([clue(), Guess(RED[0])], Call.CHALLENGE, Refusal.TOO_LATE),
        ([clue(), Guess(RED[0])], Withdraw(Clue("tree", 2)), Refusal.TOO_LATE),
        ([clue(), Guess(ASSASSIN)], Guess(RED[0]), Refusal.GAME_OVER),
    ],
)
def test_a_move_that_is_not_allowed_is_refused_with_its_reason(before, move, refusal):
    assert apply(play("classic", *before), move) is refusal


def test_after_an_invalid_clue_the_rival_covers_skips_or_allows():
    invalid = clue(2, Verdict.INVALID)
    assert state(invalid) == ("cover", "blue")
    assert state(invalid, Cover(BLUE[0])) == state(invalid, Call.SKIP) == ("clue", "blue")
    assert state(invalid, Call.ALLOW) == ("guess", "red")


@pytest.mark.parametrize("dispute", [[clue(2, Verdict.DOUBTFUL)], [clue(), Call.CHALLENGE]])
def test_a_doubtful_or_challenged_clue_goes_to_a_ruling(dispute):
    assert state(*dispute) == ("ruling", "blue")
    assert state(*dispute, Call.ALLOW) == ("guess", "red")
    assert state(*dispute, Call.REJECT) == ("cover", "blue")


@pytest.mark.parametrize("word", [RED[0], BYSTANDERS[0], ASSASSIN])
def test_a_cover_of_another_card_reveals_nothing_and_shows_in_the_review(word):
    refused = [clue(2, Verdict.INVALID), Cover(word)]
    assert not play("classic", *refused).revealed
    first, _ = review(play("classic", *refused, Call.SKIP, clue(), Guess(ASSASSIN)))
    assert [(note.remark, note.word) for note in first.notes] == [("refused_cover", word)]


def test_undo_takes_back_a_misheard_assassin_and_shows_in_the_review():
    moves = [clue(9), Guess(ASSASSIN), Call.UNDO]
    assert state(*moves) == ("guess", "red")
    (turn,) = review(play("classic", *moves, *guesses(RED)))
    assert [(note.remark, note.word) for note in turn.notes] == [("undone", ASSASSIN)]


def test_the_timer_forfeits_the_turn_only_by_house_rule():
    assert state(Call.TIME_UP, timer_forfeits=True) == ("clue", "blue")
    assert state(clue(), Call.TIME_UP, timer_forfeits=True) == ("clue", "blue")


def test_what_was_meant_is_private_until_the_review():
    marked = play("classic", clue(), Mean(0, (RED[0],)))
    assert public_view(marked) == public_view(play("classic", clue()))
    assert not review(marked)
    assert not spymaster_view(marked, Side.BLUE).meant
    assert review(apply(marked, Guess(ASSASSIN)))[0].meant == (RED[0],)


@pytest.mark.parametrize("removal", [Call.UNDO, Withdraw(Clue("tree", 2))])
def test_the_next_clue_does_not_inherit_the_marks_of_one_that_is_gone(removal):
    assert not play("classic", clue(), Mean(0, (RED[0],)), removal, clue()).meant
