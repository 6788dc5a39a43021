from dataclasses import replace
from random import Random

import pytest

from tests.players.positions import BLUE, RED, duet_game, players, team_game, turn
from voicegame import rules
from voicegame.players.level import Level
from voicegame.players.prospects import Key
from voicegame.rules import Call, Clue, Cover, GiveClue, Guess, Mode, Phase, Side, Verdict, spymaster_view
from voicegame.words.dealer import deal_words
from voicegame.words.judge import judge
from voicegame.words.lists import read_words

pytestmark = pytest.mark.slow
FRUIT = {"apple", "banana", "cherry"}


def test_it_joins_the_words_that_belong_together(spymaster):
    view = spymaster_view(team_game(), Side.RED)
    plan = spymaster.clue(view)
    assert (set(plan.targets), plan.number) == (FRUIT, 3)
    assert spymaster.clue(view) == plan


def test_it_gives_up_its_best_clue_when_the_assassin_fits_it(spymaster, guesser):
    game = team_game(submarine="peach")
    plan = spymaster.clue(spymaster_view(game, Side.RED))
    assert plan.word != "fruit"
    assert "peach" not in guesser.rank(plan.word, game.board.words)[: plan.number + 1]


def test_it_repeats_no_clue_of_either_side_in_any_form(spymaster):
    assert spymaster.clue(spymaster_view(team_game(), Side.RED)).word == "fruit"
    game = turn(turn(team_game(), "sky", 1, "cloud"), "Fruits", 1, "wallet")
    assert spymaster.clue(spymaster_view(game, Side.RED)).word != "fruit"


@pytest.mark.parametrize(
    "key",
    [
        Key(("Zorblax",), ("Qwyx",), (), ("Vrrm",)),
        Key(("violin",), (), (), ("fiddle",)),
        Key(("ice cream", "東京", "???"), (), (), ()),
    ],
)
def test_there_is_a_valid_clue_in_any_position(spymaster, key):
    plan = spymaster.clue_for(key)
    assert judge(plan.word, key.words, "en").verdict is Verdict.VALID
    assert plan.targets
    assert set(plan.targets) <= set(key.own)


def test_on_the_last_turn_against_the_dummy_it_means_every_agent(spymaster):
    game = team_game(Mode.COOP)
    for agent, dummy in zip(RED[:7], BLUE, strict=False):
        game = rules.replay(turn(game, agent[::-1], 1, agent), [Call.END_TURN, Cover(dummy)])
    assert set(spymaster.clue(spymaster_view(game, Side.RED)).targets) == {"passport", "pillow"}


def test_it_covers_the_dummys_word_that_spoils_its_clues(spymaster):
    game = turn(team_game(Mode.COOP, ladder="peach"), "sky", 1, "cloud")
    assert spymaster.cover(spymaster_view(game, Side.RED)) == "peach"


def test_after_a_penalty_it_covers_the_agent_that_it_can_hardly_clue(spymaster):
    game = rules.replay(team_game(ladder="Qwyx"), [GiveClue(Clue("apple", 1), Verdict.INVALID)])
    assert spymaster.cover(spymaster_view(game, Side.BLUE)) == "Qwyx"


def test_in_duet_it_need_not_avoid_a_word_that_its_partner_has_missed(spymaster):
    game = duet_game()
    words = tuple("peach" if word == "cloud" else word for word in game.board.words)
    game = rules.new_game(Mode.DUET, rules.Board(words, game.board.faces))
    game = turn(turn(game, "fuzz", 1, "peach"), "draw", 1, "pencil")
    assert set(spymaster.clue(spymaster_view(game, Side.A)).targets) == FRUIT


def test_it_comes_back_to_a_word_that_its_partner_missed(spymaster):
    key = Key(("violin", "pillow", "dentist"), ("tiger",), ("ladder",), ("submarine",))
    for missed in key.own:
        assert missed in spymaster.clue_for(replace(key, clued=frozenset([missed]))).targets


def test_a_card_that_stands_for_several_things_is_clued_by_any_and_the_reason_names_it(spymaster, monkeypatch):
    things = {"1": ("umbrella", "violin"), "2": ("trumpet", "carrot"), "3": ("tiger", "ladder")}
    monkeypatch.setattr(players("en").links, "things", things.get)
    plan = spymaster.clue_for(Key(("1", "2"), (), (), ("3",)))
    assert sorted(reason.split(",")[0] for reason in plan.reasons) == ["trumpet", "violin"]


def test_a_word_without_a_row_is_clued_by_what_it_is_like(spymaster, guesser):
    key = Key(("bassoon", "clarinet"), ("tiger",), ("ladder",), ("submarine",))
    plan = spymaster.clue_for(key)
    assert set(plan.targets) == set(guesser.rank(plan.word, key.words)[:2]) == set(key.own)


def test_bolder_levels_open_with_larger_numbers():
    rng = Random(0)
    boards = [deal_words(read_words(), rng, "en") for _ in range(8)]
    keys = [Key(words[:9], words[9:17], words[17:24], words[24:]) for words in boards]
    easy, careful, normal, bold = (
        sum(players("en").spymaster(level).clue_for(key).number for key in keys) for level in Level
    )
    assert easy <= careful < normal < bold


@pytest.mark.parametrize("mode", list(Mode))
@pytest.mark.parametrize("seed", range(2))
def test_in_whole_games_every_move_is_legal_and_every_clue_valid_and_new(spymaster, guesser, mode, seed):
    rng = Random(seed)
    game = rules.new_game(mode, rules.random_board(deal_words(read_words(), rng, "en"), mode, rng))
    while game.phase is not Phase.OVER:
        game = rules.replay(game, [_move(game, spymaster, guesser)])
    clues = [each.clue.word for each in game.history if each.clue]
    assert len(set(clues)) == len(clues)
    assert game.winner is not rules.Winner.NOBODY or mode is Mode.DUET


def _move(game, spymaster, guesser):
    view = spymaster_view(game, game.side)
    if game.phase is Phase.GUESS:
        word = guesser.pick(view.public)
        return Guess(word) if word else Call.END_TURN
    if game.phase is Phase.SUDDEN_DEATH:
        return next(
            Guess(hunch.word, side) for side in view.public.sides if (hunch := guesser.last_chance(view.public, side))
        )
    if game.phase is Phase.COVER:
        return Cover(spymaster.cover(view))
    plan = spymaster.clue(view)
    assert judge(plan.word, view.public.visible, "en").verdict is Verdict.VALID
    assert {view.key[word] for word in plan.targets} == {rules.agent_of(game.side)}
    return GiveClue(Clue(plan.word, plan.number))
