"""What a careless player types must not reveal a card, earn a penalty or skip the set-up."""

import pytest

from tests.table import duet_words
from voicegame.cli.opening import Start
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue, Mode


@pytest.mark.parametrize("line", ["no, shadow", "nobody guesses shadow", "blue guesses shadow"])
def test_a_line_that_only_mentions_a_card_reveals_nothing(table, line):
    t = table()
    t.type("tree 2", line)
    assert not t.view.revealed


def test_a_word_with_a_question_mark_is_asked_about(guessing):
    assert guessing.type("shadow?") == "Shadow?"


@pytest.mark.parametrize("line", ["definitely not shadow", "don't pick shadow"])
def test_a_word_that_is_ruled_out_is_no_guess(guessing, line):
    guessing.type(line, "yes")
    assert not guessing.view.revealed


@pytest.mark.parametrize(
    "line", ["what is row 2", "wait one second", "we are four players", "what is this for", "tree 100", "tree 2.5"]
)
def test_talk_with_a_number_in_it_earns_no_penalty(table, line):
    t = table()
    t.type(line)
    assert t.view.phase == "clue"


@pytest.mark.parametrize("line", ["tree, 2 cards", "hint: tree 2", "so tree 2 ok thanks", "hey computer, tree 2"])
def test_a_clue_may_come_with_the_usual_words_round_it(table, line):
    t = table()
    t.type(line, "no way", "n")
    assert (t.view.phase, t.view.clue) == ("guess", Clue("tree", 2))


@pytest.mark.parametrize(("mode", "way"), [("the classic one", "the screen"), ("classic please", "on this screen")])
def test_set_up_questions_take_loose_answers_and_come_again_after_nonsense(table, mode, way):
    t = table(start=Start(), interviews=True)
    assert t.type("whatever").endswith("or Duet?")
    assert "Spymasters, run" in t.type(mode, way)


@pytest.mark.parametrize("answer", ["y", "go on"])
def test_an_empty_game_does_not_hide_an_unfinished_one(table, answer):
    table().type("tree 2", "pirate")
    table(start=Start(Mode.DUET))
    assert table(start=Start(), interviews=True).type(answer).startswith("We go on. Red has 8 left")


def test_a_letter_says_which_side_guesses(table):
    t, word = table("duet"), duet_words("agent", "bystander")[0]
    t.type(*["rockets 1", "reject"] * 9, word, "b")
    assert t.view.revealed == {word: "agent"}


def test_when_a_cover_is_due_a_bare_word_is_read_back_as_one(table):
    assert table().say("rockets 1", "yes", "robot") == "Cover robot?"
    assert table("coop").type("tree 1", "honey", "robot") == "Cover robot?"


def test_replies_say_how_to_get_out_of_a_slip(table):
    assert "say undo" in table().type("pirate 2", "no, pilot 2")
    assert table().type("tree 2", "pirate", "stop").endswith("tell me that you pass.")
    assert "the key has been seen" in table().type("tree 2", "shadow", "show the key", "undo")
    assert table().say("pirate two", "no", "history") == "Withdrawn: pirate."


@pytest.mark.parametrize("line", ["I'm lost", "i am confused", "I'M THINKING"])
def test_talk_about_oneself_seats_nobody(table, line):
    t = table("duet")
    assert t.type(line, "where were we").endswith("Side A, your clue.")
    assert t.type("I'm Rose", "where were we").endswith("Rose, your clue.")


def test_talk_that_opens_with_no_and_ends_in_a_number_leaves_the_clue_standing(table):
    t = table()
    assert t.type("tree 2", "no, not that one") == "Take back the clue tree?"
    t.type("no, ice cream 2")
    assert (t.view.phase, t.view.clue) == ("ruling", Clue("ice cream", 2))


def test_a_tap_that_names_no_word_is_not_understood(table):
    t = table()
    t.type("tree 2")
    assert t.send(Intent(Act.GUESS), Source.PAGE).startswith("Sorry")
