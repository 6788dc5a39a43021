from tests.rules.games import clue, guesses, play
from tests.table import ASSASSIN, BLUE, BYSTANDERS, RED
from voicegame.rules import Call, Cover, Guess, Refusal, Verdict, apply, public_view


def test_after_each_turn_the_spymaster_must_cover_a_dummy_agent():
    game = play("coop", clue(), Guess(BYSTANDERS[0]))
    assert apply(game, Call.SKIP) is Refusal.MUST_COVER
    assert apply(game, Call.ALLOW) is Refusal.NOT_NOW
    assert apply(game, Cover(RED[0])).phase == "cover"
    view = public_view(apply(game, Cover(BLUE[0])))
    assert (view.phase, view.turn) == ("clue", "red")


def test_the_score_is_the_number_of_dummy_agents_left():
    view = public_view(play("coop", clue(), Guess(BLUE[0]), Cover(BLUE[1]), clue(9), *guesses(RED)))
    assert (view.winner, view.score) == ("players", 6)


def test_the_players_lose_to_the_assassin_and_to_a_finished_dummy():
    assert play("coop", clue(), Guess(ASSASSIN)).winner == "nobody"
    turns = [move for a, b in zip(BLUE[:4], BLUE[4:], strict=True) for move in (clue(), Guess(a), Cover(b))]
    view = public_view(play("coop", *turns))
    assert (view.winner, view.score) == ("nobody", None)


def test_the_players_rule_on_an_invalid_clue_and_a_rejected_one_ends_the_turn():
    game = play("coop", clue(2, Verdict.INVALID))
    assert [game.phase, apply(game, Call.ALLOW).phase, apply(game, Call.REJECT).phase] == ["ruling", "guess", "cover"]
