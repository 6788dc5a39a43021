from dataclasses import replace

import pytest

from voicegame.host.dialogue.read_backs import needs_read_back, wording
from voicegame.host.requests import Source
from voicegame.language.intents import KEY_STEPS, Act, Expect, Intent
from voicegame.language.phrasebook import languages, load
from voicegame.language.wording import Wording
from voicegame.rules import Side

EVERY_WAY = pytest.mark.parametrize("source", Source)


@EVERY_WAY
@pytest.mark.parametrize(
    ("before", "intent", "question"),
    [
        ([], Intent(Act.CLUE, "sea", 2), "Sea, two?"),
        ([], Intent(Act.CLUE, "big tree", 2), "Big tree, two?"),
        (["tree 2"], Intent(Act.CORRECT, "three", 2), "Three, two?"),
        (["tree 2"], Intent(Act.GUESS, "pirate"), "Pirate?"),
        (["tree 2"], Intent(Act.GUESS, row=1, column=1), "Pirate?"),
        (["tree 2"], Intent(Act.CHALLENGE), "Challenge the clue?"),
        (["tree 2", "pirate"], Intent(Act.END_TURN), "End the turn?"),
        (["tree 2", "pirate"], Intent(Act.UNDO), "Undo the last move?"),
        (["tree 2", "pirate"], Intent(Act.REMATCH), "Start a new game?"),
        (["ice cream 2"], Intent(Act.ALLOW), "Allow the clue?"),
        (["rockets 2"], Intent(Act.COVER, "robot"), "Cover robot?"),
        (["rockets 2"], Intent(Act.SKIP), "Skip the cover?"),
    ],
)
def test_a_move_from_a_free_sentence_is_read_back_once(table, before, intent, question, source):
    t = table()
    t.type("help", *before)
    view = t.view
    assert t.send(replace(intent, sure=False), source) == question
    assert t.view == view
    t.send("yes", source)
    assert t.view != view
    assert not t.state.asking


@EVERY_WAY
def test_a_question_from_a_free_sentence_is_simply_answered(guessing, source):
    assert guessing.send(Intent(Act.WHOSE_TURN, sure=False), source).startswith("It is red's turn.")


def test_a_move_that_cannot_be_made_is_refused_and_not_asked_about(guessing):
    assert guessing.send(Intent(Act.END_TURN, sure=False), Source.KEYBOARD).startswith("You must guess")
    assert not guessing.state.asking


@pytest.mark.parametrize("before", [[], ["tree 2", "pirate"]])
@pytest.mark.parametrize(
    "line",
    [
        "we give up", "swap pirate", "play duet", "play in Norwegian", "use the easy words", "allow compounds",
        "set a timer for 30 seconds", "time every turn", "call the red team Foxes", "Ana joins red", "pause", "slower",
        "Ana is the red spymaster", "set the level to bold", "change the wake word to robin", "teach me",
        "use this screen",
    ],
)  # fmt: skip
def test_the_evenings_business_from_a_free_sentence_is_asked_about_once(table, before, line):
    t = table()
    t.type("help", *before)
    view, set_up = t.view, t.host.evening.set_up
    t.send(replace(load("en").parse(line, Expect.GUESS), sure=False), Source.VOICE)
    assert (t.state.asking, t.view, t.host.evening.set_up) == (True, view, set_up)
    assert not t.say("yes").endswith("?")


def test_a_name_is_not_asked_about_twice(table):
    t = table()
    t.send(Intent(Act.NAME, who="Rose", sure=False), Source.VOICE)
    assert t.say("yes") == "Hello, Rose."


@pytest.mark.parametrize("code", languages())
def test_everything_that_changes_something_has_a_read_back(code):
    book = load(code)
    for act in set(Act) - KEY_STEPS - {Act.MEAN}:
        for intent in (Intent(act, sure=False), Intent(act, row=1, column=2, side=Side.RED, seconds=30, sure=False)):
            assert not needs_read_back(intent) or wording(Wording(book), intent).endswith("?")
    assert {f"choice.{slot}.{key}" for slot, forms in book.choices.items() for key in forms.values()} <= {*book.sayings}


@pytest.mark.parametrize(("said", "phase"), [("yes", "guess"), ("no", "cover")])
def test_a_yes_or_no_in_a_ruling_is_read_back_as_one(table, said, phase):
    t = table()
    assert t.type("ice cream 2", said).endswith(" the clue?")
    assert t.view.phase == "ruling"
    assert t.type("no").endswith("allow or reject?")
    t.type(said, "yes")
    assert t.view.phase == phase


def test_talk_gets_silence_unless_it_was_meant_for_the_game_and_confirms_nothing(guessing):
    guessing.say("shadow")
    assert guessing.send(Intent(Act.TALK), Source.VOICE, addressed=False) == ""
    assert guessing.state.pending == "shadow"
    assert guessing.send(Intent(Act.TALK), Source.KEYBOARD) == "Take your time."
    guessing.type("yes")
    assert not guessing.view.revealed


@EVERY_WAY
def test_a_miss_gets_one_line_and_only_the_second_gets_advice(guessing, source):
    first, second = (guessing.send(Intent(Act.UNCLEAR), source) for _ in range(2))
    assert first == "Sorry, I didn't get that."
    assert second.startswith(f"{first} T")
