import pytest

from tests.table import duet_words
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue, Side

RED, BLUE = {"seat": Side.RED, "device": "ana"}, {"seat": Side.BLUE, "device": "bo"}


@pytest.mark.parametrize("source", [Source.KEYBOARD, Source.PAGE])
def test_a_yes_belongs_to_the_question_that_was_open_when_it_began(guessing, source):
    guessing.say("pirate")
    began_at = guessing.state.question
    guessing.send(Intent(Act.GUESS, "shadow", sure=False), source)
    assert guessing.send("yes", Source.VOICE, question=began_at) == "That answer was to something else. Shadow?"
    assert not guessing.view.revealed


def test_a_yes_that_began_before_any_question_confirms_nothing(guessing):
    guessing.say("shadow")
    guessing.send("yes", Source.VOICE, question=0)
    assert not guessing.view.revealed


def test_a_question_that_is_repeated_is_still_the_same_one(guessing):
    guessing.say("pirate")
    began_at = guessing.state.question
    guessing.type("repeat")
    assert guessing.send("yes", Source.VOICE, question=began_at).startswith("Pirate is red.")


def test_a_late_yes_is_no_ruling(table):
    t = table()
    t.say("ice cream two")
    began_at = t.state.question
    t.type("yes")
    assert t.send("yes", Source.VOICE, question=began_at, addressed=False) == ""
    assert (t.view.phase, t.state.asking) == ("ruling", False)


@pytest.mark.parametrize(
    ("before", "said", "seat"),
    [
        ([], Intent(Act.CLUE, "tree", 2), BLUE),
        ([], Intent(Act.CLUE, "tree", 2, side=Side.BLUE), {}),
        ([], "no, tree 2", BLUE),
        (["tree 2"], "no, three 2", BLUE),
        (["tree 2"], "challenge", RED),
        (["ice cream 2"], "allow", RED),
        (["ice cream 2"], "yes", RED),
        (["rockets 2"], Intent(Act.COVER, "robot"), RED),
        (["rockets 2"], "robot", RED),
        (["rockets 2"], "skip", RED),
        (["tree 2"], "pirate", RED),
        (["tree 2"], "no, pirate", RED),
        (["tree 2"], "shadow", BLUE),
        (["tree 2", "pirate"], "end turn", RED),
        (["tree 2", "pirate"], "skip", BLUE),
        (["tree 2", Intent(Act.GUESS, "shadow", sure=False)], "yes", BLUE),
        (["tree 2", "pocket"], "yes", RED),
    ],
)
@pytest.mark.parametrize("source", [Source.PAGE, Source.VOICE])
def test_a_spymasters_phone_makes_only_that_spymasters_moves(table, before, said, seat, source):
    t = table()
    t.type("help", *before)
    view, question = t.view, t.state.question
    assert t.send(said, source, **seat).startswith("That is ")
    assert (t.accepted, t.view, t.state.question) == (False, view, question)


def test_a_spymasters_phone_gives_mends_challenges_rules_and_covers(table):
    t = table()
    t.send("three 2", Source.PAGE, **RED)
    t.send(Intent(Act.CORRECT, "ocean life", 3, sure=False), Source.PAGE, **RED)
    t.send(Intent(Act.CORRECT, "sea", 3), Source.PAGE, **RED)
    assert t.view.clue == Clue("sea", 3)
    for line in ("challenge", "reject", "cover robot"):
        t.send(line, Source.PAGE, **BLUE)
    assert t.view.revealed == {"robot": "blue"}


def test_in_duet_a_phone_guesses_on_the_other_sides_clue_only(table):
    t, word = table("duet"), duet_words("agent", "bystander")[0]
    t.type("tree 2")
    t.send(word, Source.PAGE, seat=Side.A)
    assert not t.view.revealed
    t.send(word, Source.PAGE, seat=Side.B)
    assert t.view.revealed == {word: "agent"}


def test_in_sudden_death_a_phone_guesses_for_its_own_side(table):
    t, word = table("duet"), duet_words("agent", "bystander")[0]
    t.type(*["rockets 1", "reject"] * 9)
    t.send(f"b guesses {word}", Source.PAGE, seat=Side.A)
    assert not t.view.revealed
    t.send(word, Source.PAGE, seat=Side.B)
    assert t.view.revealed == {word: "agent"}


def test_a_phone_does_not_answer_another_phones_read_back_by_chance(guessing):
    guessing.send("pirate", Source.VOICE, device="cy")
    assert guessing.send("yes", Source.VOICE, device="di") == "I asked another phone. Pirate?"
    assert guessing.send("yes", Source.VOICE, device="cy").startswith("Pirate is red.")


def test_two_phones_at_once_are_taken_in_turn_and_each_gets_its_own_reply(guessing):
    at_once = {"question": 0, "began": 0, "ended": 1}
    assert guessing.send("pirate", Source.VOICE, device="cy", **at_once) == "Pirate?"
    assert guessing.send("shadow", Source.VOICE, device="di", **at_once) == "Shadow?"
    guessing.send("yes", Source.VOICE, device="cy")
    assert not guessing.view.revealed


def test_anybody_who_may_guess_can_tap_yes_to_what_the_page_shows(guessing):
    guessing.send("pirate", Source.VOICE, device="cy")
    guessing.send(Intent(Act.YES), Source.PAGE, device="di", seen=guessing.state.version)
    assert list(guessing.view.revealed) == ["pirate"]
