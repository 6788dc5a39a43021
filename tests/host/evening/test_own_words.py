"""Lists and cards that the table brings."""

import pytest

from tests.table import WORDS, Table
from voicegame.cli.opening import Start
from voicegame.rules import Phase


def test_words_like_a_command_are_dealt_from_the_tables_own_list(home):
    (path := home / "ours.txt").write_text("\n".join(["pass", "code", *WORDS]))
    tables = [Table(home, settings={"game.wordlists": [str(path)]}, start=Start(seed=seed)) for seed in range(3)]
    assert {"pass", "code"} <= {word for table in tables for word in table.view.words}


@pytest.mark.parametrize("card", ["pass", "code"])
def test_a_card_that_is_also_a_command_is_asked_about_and_the_turn_can_still_end(home, card):
    table = Table(home, words=[card, *WORDS[1:]])
    table.type("music 3", "guess rocket", card)
    assert (table.view.phase, list(table.view.revealed)) == (Phase.GUESS, ["rocket"])
    table.type("yes")
    assert card in table.view.revealed
    table.type("end turn")
    assert table.view.phase is Phase.CLUE


def test_the_other_spelling_of_a_card_is_found_in_a_sentence(home):
    table = Table(home, words=["aeroplane", *WORDS[1:]])
    table.type("music 3", "okay, we are going to go with the airplane then", "yes")
    assert list(table.view.revealed) == ["aeroplane"]


def test_five_rows_with_spaces_between_are_the_cards(home):
    (path := home / "cards.txt").write_text("\n".join(" ".join(WORDS[at : at + 5]) for at in range(0, 25, 5)))
    assert list(Table(home, start=Start(cards=path)).view.words) == WORDS
