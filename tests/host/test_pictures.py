"""Picture games, typed to a real host."""

from random import Random

import pytest

from tests.picture_board import CAT, KEY, OWL, WHALE, known_cards
from tests.players.positions import players
from tests.refusals import refused
from tests.table import Table, write_board
from voicegame.cli.opening import Start
from voicegame.pictures.deck import deck
from voicegame.rules import Mode
from voicegame.words import picture_cards
from voicegame.words.card_kinds import CardKind


@pytest.fixture
def pictures(table):
    return table(words=known_cards(), key=KEY)


def dealt(table, kind=CardKind.PICTURES, mode=Mode.CLASSIC, **options):
    return table(start=Start(mode, seed=1, card_kind=kind), **options)


@pytest.mark.parametrize("line", ["owl", "guess bicycle", "guess bike", f"guess {OWL}", "row 1 column 1"])
def test_a_picture_is_guessed_by_a_thing_another_word_its_name_or_its_place(pictures, line):
    assert pictures.type("night 2", line).startswith("Owl on a bicycle is red.")


@pytest.mark.parametrize("line", ["bike", "the owl riding a bicycle", "the one with the owl", "owls"])
def test_a_spoken_guess_is_read_back_by_the_cards_name(pictures, line):
    pictures.type("night 2")
    assert pictures.say(line) == "Owl on a bicycle?"
    pictures.say("yes")
    assert pictures.view.revealed == {OWL: "red"}


def test_a_word_of_place_points_to_a_neighbour_unless_both_things_are_in_one_picture(pictures):
    pictures.type("night 2", "the one under the owl")
    assert pictures.state.pending == pictures.view.word_at(2, 1)
    pictures.type("no", "the whale under the umbrella")
    assert pictures.state.pending == WHALE


def test_no_and_another_thing_reads_that_picture_back(pictures):
    pictures.type("night 2")
    pictures.say("owl", "no, umbrella")
    assert pictures.state.pending == WHALE


def test_a_covered_picture_costs_nothing_under_its_other_name(pictures):
    assert "already covered. Name another picture" in pictures.type("night 2", "owl", "bike")
    assert pictures.view.guesses_left == 2


@pytest.mark.parametrize(("clue", "phase"), [("owl", "guess"), ("bikes", "guess"), ("hungry elephant", "cover")])
def test_a_clue_may_name_what_a_picture_shows_and_is_still_one_word(pictures, clue, phase):
    pictures.type(f"{clue} 2")
    assert pictures.view.phase == phase


def test_a_card_is_described_by_any_of_its_names_or_its_place(pictures):
    told = {pictures.type(line) for line in ("describe the owl", "describe bike", "describe row 1 column 1")}
    assert told == {f"Row 1, column 1: {OWL}. {pictures.state.pictures[OWL].description}"}


@pytest.mark.parametrize(
    ("line", "count"), [("describe row two", 5), ("describe column 2", 4), ("describe the board", 20)]
)
def test_a_row_a_column_or_the_board_is_described(pictures, line, count):
    told = pictures.type(line)
    assert sum(picture.description in told for picture in pictures.state.pictures.values()) == count


def test_to_describe_a_word_is_to_say_what_it_means(table):
    words = table()
    assert words.type("describe the turtle") == words.type("what does turtle mean")


def test_there_is_no_fifth_row(pictures):
    pictures.type("night 2")
    for line in ("row 5", "describe row 5", "row 5 column 1"):
        assert pictures.type(line).startswith("Rows go from 1 to 4")


def test_a_thing_is_found_by_its_card_but_spelt_by_itself(pictures):
    assert pictures.type("where is bike") == "Owl on a bicycle is still there, in row 1, column 1."
    assert pictures.type("spell bike") == "Bike: B, I, K, E."


def test_a_swap_brings_a_picture_with_things_of_its_own(pictures):
    pictures.type("swap broom")
    assert CAT not in pictures.view.words
    new = pictures.state.pictures[pictures.view.words[known_cards().index(CAT)]]
    things = [thing for picture in pictures.state.pictures.values() for thing in picture.things]
    assert [things.count(thing) for thing in new.things] == [1] * len(new.things)


def test_co_op_takes_pictures_and_the_dummy_is_covered_by_a_thing(table):
    coop = table("coop", words=known_cards(), key=KEY)
    coop.type("night 1", "owl", "pass", "cover umbrella")
    assert coop.view.revealed == {OWL: "red", WHALE: "blue"}


def test_pictures_come_at_once_before_the_first_move_and_otherwise_with_the_next_game(table):
    words = table()
    words.type("play with pictures")
    assert len(words.state.pictures) == 20
    words.type("tree 2")
    assert "next game" in words.type("play with words")
    assert words.view.has_pictures
    words.type("rematch")
    assert len(words.view.words) == 25 and not words.state.pictures


def test_pictures_can_be_asked_for_before_the_mode(table):
    newcomers = table(start=Start(), interviews=True)
    assert newcomers.say("pictures", "yes") == "We play with pictures. Which game: classic or co-op?"
    newcomers.say("co-op")
    assert (newcomers.view.mode, len(newcomers.state.pictures)) == ("coop", 20)


def test_a_spoken_wish_for_pictures_waits_for_a_yes(table):
    words = table()
    assert words.say("play with pictures") == "Play with pictures?"
    assert not words.view.has_pictures
    words.say("yes")
    assert words.view.has_pictures


def test_a_rematch_and_another_language_keep_to_pictures_and_a_word_list_ends_them(table):
    game = dealt(table)
    for line in ("rematch", "play in Norwegian", "spill på engelsk"):
        game.type(line)
        assert len(game.state.pictures) == 20
    game.type("use the easy words")
    assert not game.view.has_pictures


def test_duet_is_played_with_words_and_pictures_turn_it_into_co_op(table):
    game = dealt(table)
    assert "Duet is played with words" in game.type("play duet")
    assert len(game.view.words) == 25
    game.type("play with pictures")
    assert (game.view.mode, len(game.view.words)) == ("coop", 20)
    with refused("Duet is played with words"):
        Start(Mode.DUET, card_kind=CardKind.PICTURES)


def test_a_resumed_game_has_its_pictures_and_so_has_its_rematch(table):
    first = dealt(table)
    first.type("tree 2")
    resumed = table(start=Start(resume=True))
    assert resumed.state.pictures == first.state.pictures != {}
    resumed.type("rematch")
    assert resumed.view.has_pictures


def test_the_tables_own_pictures_go_by_row_and_column(table):
    game = dealt(table, CardKind.OWN_PICTURES, settings={"game.key": "paper"})
    assert not game.state.pictures
    assert "can't see" in game.type("describe row 1")
    assert "Lay another card" in game.type("swap row 1 column 1")
    game.type("tree 2")
    assert game.say("row four column two") == "Row 4 column 2?"
    assert game.say("yes").lower().count("column") == 1
    assert list(game.view.revealed) == [game.view.word_at(4, 2)]


def test_twenty_words_are_no_board_unless_they_are_said_to_be_pictures(home):
    board = write_board(home / "board.json", words=[f"card{number}" for number in range(20)], key=KEY)
    with refused("has 20 entries, and needs 25"):
        Table(home, start=Start(board=board))


def test_the_computer_takes_no_seat_at_pictures_that_it_cannot_see(table):
    game = dealt(table, CardKind.OWN_PICTURES)
    assert "can't take a seat" in game.type("you be the blue guesser")
    assert game.state.evening.set_up.seats == ()


@pytest.mark.slow
def test_the_computer_guesses_and_gives_clues_through_the_things_in_a_picture(table):
    game = table("coop", words=known_cards(), key=KEY)
    game.host.equipment.computer = players
    game.type("you be the guesser", "pedal 1")
    assert next(iter(game.view.revealed)) == OWL
    game.type("rematch", "you be the spymaster")
    meant = game.host.evening.play.game.meant[0]
    assert meant and {game.host.evening.faces()[0].key[card] for card in meant} == {game.view.turn}


def test_a_general_word_that_fits_two_pictures_is_asked_about(table):
    cards, rng = [OWL, deck()["duck-tophat"].name("en")], Random(1)
    while len(cards) < len(KEY):
        cards.append(picture_cards.another(rng, "en", cards))
    game = table(words=cards, key=KEY)
    assert "not on the board" not in game.type("describe bird")
    game.type("night 2", "bird")
    assert game.state.options[:2] == tuple(cards[:2]) and not game.view.revealed
    game.type("duck")
    assert list(game.view.revealed) == [cards[1]]
