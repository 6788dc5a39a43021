import pytest

from voicegame.host.requests import ROOM, Source
from voicegame.host.snapshot import Light
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue

EITHER_FIRST = pytest.mark.parametrize("devices", [(ROOM, "cy"), ("cy", ROOM)])


def both_hear(t, devices, at, room, phone=None):
    """The phone's reply."""
    question, heard = t.state.question, {ROOM: room, "cy": phone or room}
    replies = {d: t.send(heard[d], Source.VOICE, device=d, question=question, began=at, ended=at + 1) for d in devices}
    return replies["cy"]


@EITHER_FIRST
def test_what_the_room_and_a_phone_both_hear_is_one_move_with_one_reply(table, devices):
    t = table()
    spoken = [Intent(Act.CLUE, "tree", 2), Intent(Act.GUESS, "pirate"), Intent(Act.YES)]
    replies = [both_hear(t, devices, 2 * at, intent) for at, intent in enumerate(spoken)]
    assert replies == ["Tree, two. Red has 3 guesses.", "Pirate?", "Pirate is red. 2 guesses left."]
    assert t.state.replies == 1 + len(spoken)


@EITHER_FIRST
def test_where_they_disagree_the_phone_is_believed(table, devices):
    t = table()
    both_hear(t, devices, 0, Intent(Act.CLUE, "three", 2), Intent(Act.CLUE, "tree", 2))
    both_hear(t, devices, 2, Intent(Act.GUESS, "pillow"), Intent(Act.GUESS, "pirate"))
    assert (t.view.clue, t.state.pending) == (Clue("tree", 2), "pirate")


@EITHER_FIRST
def test_a_read_back_that_both_raised_is_the_phones(guessing, devices):
    both_hear(guessing, devices, 0, Intent(Act.GUESS, "shadow"))
    guessing.send("yes", Source.VOICE, device="di")
    assert not guessing.view.revealed


def test_the_room_is_not_obeyed_while_a_phones_button_is_down_unless_it_is_stuck(guessing):
    guessing.say("pirate")
    guessing.host.hearing(Light.LISTENING, "", "cy")
    assert guessing.send("yes", Source.VOICE, began=0, ended=1) == ""
    guessing.now += 21
    assert guessing.send("yes", Source.VOICE, began=20, ended=21).startswith("Pirate is red.")


def test_the_room_may_answer_right_after_a_phone_has_spoken(guessing):
    guessing.send("pirate", Source.VOICE, device="cy", began=0, ended=1)
    assert guessing.send("yes", Source.VOICE, began=1.5, ended=2).startswith("Pirate is red.")
