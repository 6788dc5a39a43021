import numpy as np
import pytest

from tests.players.positions import BLUE, duet_game, guess_out, players, team_game, turn
from voicegame import rules
from voicegame.players.guesser import Guesser, among
from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.recall import Recall
from voicegame.players.table import read_rows
from voicegame.rules import Call, Clue, Cover, GiveClue, Mode, Phase, Side, Verdict, public_view

FRUIT = {"apple", "banana", "cherry"}


def test_chances_follow_from_the_products_of_the_odds():
    # The pairs weigh 1*2, 1*3 and 2*3.
    assert among(np.array([1.0, 2.0, 3.0]), 2) == pytest.approx([5 / 11, 8 / 11, 9 / 11])


def test_a_number_beyond_the_words_means_them_all():
    assert among(np.array([1.0, 50.0]), 9) == pytest.approx([1, 1])
    assert among(np.array([4.0]), 1) == pytest.approx([1])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("teeth", "Dentist"),
        ("Sundae!", "ICE CREAM"),
        ("manta", "ray"),
        ("outerspace", "rocket"),
        ("orchestre", "violin"),
        ("espresso", "Café"),
    ],
)
def test_the_linked_word_ranks_first_however_it_is_written(guesser, clue, word):
    words = ["Dentist", "ICE CREAM", "ray", "rocket", "violin", "Café", "Zorblax", "東京", "???", "ladder"]
    ranking = guesser.rank(clue, words)
    assert ranking[0] == word
    assert sorted(ranking) == sorted(words)
    assert guesser.rank(clue, words[::-1]) == ranking


@pytest.mark.slow
def test_it_finds_the_words_of_a_clue_and_then_stops(guesser):
    _, picks = guess_out(turn(team_game(), "fruit", 3), guesser)
    assert sorted(picks) == sorted(FRUIT)


@pytest.mark.slow
def test_with_children_it_takes_no_extra_guess():
    game = turn(turn(team_game(), "music", 2, "violin", "cloud"), "wizard", 1, "wallet")
    _, picks = guess_out(turn(game, "sleep", 1), players("en").guesser(Level.EASY))
    assert picks == ["pillow"]


@pytest.mark.parametrize(("first", "then"), [("dog", "wolf"), ("oak", "birch")])
def test_it_reads_a_clue_as_a_set_of_words_that_share_one_sense(first, then, tmp_path):
    (tmp_path / "rows.txt").write_text(
        "dog: bark howl paw fur\nwolf: bark howl paw fur\noak: bark leaf wood root\nbirch: bark leaf wood root"
    )
    guesser = Guesser(Links("xx", Recall(read_rows([tmp_path / "rows.txt"])), None), Level.BOLD)
    game = team_game(apple="dog", banana="oak", cherry="wolf", violin="birch")
    assert guesser.pick(public_view(turn(game, "bark", 2, first))) == then


@pytest.mark.slow
def test_it_stops_short_of_the_number_when_nothing_else_fits(guesser):
    _, picks = guess_out(turn(team_game(), "sleep", 3, "pillow"), guesser)
    assert picks == []


@pytest.mark.slow
@pytest.mark.parametrize("number", [0, 1, 9, "unlimited"])
def test_it_guesses_once_even_on_a_clue_that_it_does_not_know(guesser, number):
    game = turn(team_game(), "xqzzvw", number)
    assert not guesser.knows("xqzzvw")
    assert guesser.pick(public_view(game)) in game.board.words


@pytest.mark.slow
def test_its_extra_guess_goes_to_an_old_clue_of_its_own_side(guesser):
    game = turn(team_game(), "music", 2, "violin", "cloud")
    game = turn(game, "wizard", 1, "wallet")
    _, picks = guess_out(turn(game, "sleep", 1), guesser)
    assert picks == ["pillow", "trumpet"]


@pytest.mark.slow
def test_the_rivals_clues_are_not_its_own(guesser):
    game = turn(team_game(), "music", 2, "cloud")
    _, picks = guess_out(turn(game, "teeth", 1), guesser)
    assert picks == ["dentist"]


@pytest.mark.slow
def test_a_rejected_clue_is_forgotten(guesser):
    game = rules.replay(
        team_game(Mode.COOP), [GiveClue(Clue("music", 2), Verdict.DOUBTFUL), Call.REJECT, Cover("tiger")]
    )
    _, picks = guess_out(turn(game, "sleep", 1), guesser)
    assert picks == ["pillow"]


@pytest.mark.slow
def test_zero_warns_it_off_a_word(guesser):
    game = turn(team_game(), "music", 2, "cloud")
    game = turn(turn(game, "wizard", 1, "wallet"), "fiddle", 0)
    assert guesser.pick(public_view(game)) == "trumpet"


@pytest.mark.slow
def test_it_never_stops_when_the_dummy_would_then_win(guesser):
    game = team_game(Mode.COOP)
    for agent, dummy in zip(game.board.words[:7], BLUE, strict=False):
        game = rules.replay(turn(game, agent[::-1], 1, agent), [Call.END_TURN, Cover(dummy)])
    assert guesser.pick(public_view(turn(game, "sleep", 1, "pillow"))) is not None


@pytest.mark.slow
def test_it_takes_no_blind_guess_in_a_game_that_is_lost_anyway(guesser):
    game = team_game(Mode.COOP)
    game = rules.replay(turn(game, "sky", 1, "cloud"), [Cover(BLUE[-1])])
    for agent, dummy in zip(game.board.words[:6], BLUE, strict=False):
        game = rules.replay(turn(game, agent[::-1], 1, agent), [Call.END_TURN, Cover(dummy)])
    assert guesser.pick(public_view(turn(game, "sleep", 1, "pillow"))) is None


@pytest.mark.slow
def test_in_duet_a_word_is_skipped_only_in_the_direction_that_missed_it(guesser):
    game = turn(duet_game(), "teeth", 1, "dentist")
    assert guesser.pick(public_view(turn(game, "molar", 1))) == "dentist"
    game = turn(game, "sky", 1, "cloud")
    assert guesser.pick(public_view(turn(game, "molar", 1))) != "dentist"


@pytest.mark.slow
def test_in_sudden_death_it_goes_by_its_partners_clues_and_says_how_sure_it_is(guesser):
    game = turn(duet_game(), "sleep", 1, "cloud")
    for word in ("pencil", "pencil", "bridge", "bridge", "tennis", "tennis", "mirror", "mirror"):
        game = turn(game, "xqzzvw", 1, word)
    assert game.phase is Phase.SUDDEN_DEATH
    clued, unclued = (guesser.last_chance(public_view(game), side) for side in (Side.B, Side.A))
    assert clued.word == "pillow"
    assert 0 < unclued.chance < clued.chance <= 1
