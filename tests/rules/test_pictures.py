from collections import Counter
from random import Random

import pytest

from tests.rules.games import clue, guesses
from tests.table import WORDS
from voicegame.rules import Board, Identity, Mode, new_game, public_view, random_board, replay

CARDS = tuple(WORDS[:20])
KEY = tuple(map(Identity, ["blue"] * 8 + ["red"] * 7 + ["bystander"] * 4 + ["assassin"]))


def view(mode, *moves):
    return public_view(replay(new_game(Mode(mode), Board(CARDS, (KEY,))), moves))


def test_twenty_cards_get_a_key_of_8_7_4_and_1_and_either_team_may_start():
    boards = [random_board(CARDS, Mode.CLASSIC, Random(seed)) for seed in range(20)]
    for board in boards:
        counts = Counter(board.faces[0])
        assert [counts[each] for each in (board.starter, board.starter.other, "bystander", "assassin")] == [8, 7, 4, 1]
    assert {board.starter for board in boards} == {"red", "blue"}


def test_pictures_lie_five_to_a_row():
    shown = view("classic")
    assert shown.grid == (4, 5)
    assert shown.rows[3] == CARDS[15:] and shown.columns[4] == CARDS[4::5]
    assert all(shown.word_at(*shown.position(card)) == card for card in CARDS)
    assert shown.word_at(5, 1) is None and shown.word_at(1, 6) is None and shown.word_at(0, 1) is None


def test_eight_agents_win():
    assert view("classic", clue(0), *guesses(CARDS[:8])).winner == "blue"
    assert view("coop", clue(0), *guesses(CARDS[:8])).score == 7


def test_no_picture_restricts_a_clue():
    assert view("classic").off_limits == ()


def test_duet_takes_no_pictures():
    with pytest.raises(ValueError, match="not with pictures"):
        random_board(CARDS, Mode.DUET, Random(0))


def test_a_key_must_fit_the_number_of_cards():
    with pytest.raises(ValueError, match="8 agents of one colour, 7 of the other, 4 bystanders"):
        Board(CARDS, ((Identity.BLUE, *KEY[:-1]),))
