import pytest

from voicegame.host.requests import Source
from voicegame.host.snapshot import Light
from voicegame.language.intents import Act, Intent


@pytest.fixture
def counting(table):
    t = table(settings={"hearing.confirm": "countdown"})
    t.type("tree 2")
    t.ears = t.listen()
    t.say("shadow")
    return t


def test_a_countdown_that_nobody_objects_to_makes_the_guess(counting):
    counting.wait(7)
    assert list(counting.view.revealed) == ["shadow"]


@pytest.mark.parametrize(
    "said", ["wait a second", "hang on", "stop", "no", "repeat", "louder", Intent(Act.TALK), Intent(Act.UNCLEAR)]
)
@pytest.mark.parametrize("details", [{"addressed": False}, {"question": 0}, {"device": "cy"}, {"seen": "old"}])
def test_anything_but_a_yes_stops_a_countdown(counting, said, details):
    counting.send(said, Source.VOICE, **details)
    counting.wait(7)
    counting.wait(60)
    assert (counting.view.revealed, counting.state.pending) == ({}, None)


def test_a_countdown_never_ends_while_speech_is_being_recognised(counting):
    counting.ears.is_speaking = True
    counting.wait(7)
    counting.send(Intent(Act.TALK), Source.VOICE, addressed=False)
    counting.ears.fall_silent()
    counting.wait(0)
    assert (counting.view.revealed, counting.state.pending) == ({}, "shadow")


def test_a_countdown_waits_for_a_phone_whose_button_is_down(counting):
    counting.host.hearing(Light.LISTENING, "", "cy")
    counting.wait(0)
    counting.wait(7)
    assert not counting.view.revealed


def test_a_phone_that_was_held_and_never_heard_from_may_have_objected(counting):
    counting.host.hearing(Light.LISTENING, "", "cy")
    counting.wait(0)
    counting.wait(60)
    assert not counting.view.revealed


def test_a_guess_from_a_free_sentence_never_counts_down(counting):
    counting.send(Intent(Act.GUESS, "pirate", sure=False), Source.VOICE)
    counting.wait(60)
    assert (counting.view.revealed, counting.state.say) == ({}, "No answer, so nothing is done.")
