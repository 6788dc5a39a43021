"""A misheard clue is mended by voice, from the sound to the host's reply."""

from functools import cache

import pytest

from tests.speech import scene
from voicegame.hearing.engines import open_engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.whole import WholeListener
from voicegame.host.requests import Source
from voicegame.language import phrasebook

pytestmark = pytest.mark.slow
TWINS = {"flower", "flour"}  # no ear can tell which was said


@cache
def engine():
    return open_engine(phrasebook.load("en"), "whisper")


@pytest.fixture(params=["room", "phone"])
def talking(request, table):
    t, book = table(), phrasebook.load("en")
    listener, phone = Listener(engine(), book), WholeListener(engine(), book)

    def say(text):
        if request.param == "phone":
            heard = phone.hear(scene(text), t.host.context)
        else:
            listener.attend(t.host.context)
            (heard,) = listener.feed(scene(f"computer, {text}"))
        return t.send(heard.intent, Source.VOICE).lower()

    return t, say


def spelt(reply):
    (word,) = (word for word in TWINS if word in "".join(filter(str.isalpha, reply.replace(word, ""))))
    return word


def test_a_homophone_is_spelt_and_no_offers_its_twin(talking):
    t, say = talking
    first = spelt(say("flower, two"))
    offer = say("no")
    assert {first, spelt(offer)} == TWINS
    assert "not sure" in offer
    say("yes")
    assert (t.view.clue.word, t.view.clue.number) == (spelt(offer), 2)


def test_a_clue_that_is_said_again_never_gives_the_same_word(talking):
    _, say = talking
    first = spelt(say("flower, two"))
    assert (TWINS - {first}).pop() in say("no, flower, two")
