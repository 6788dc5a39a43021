"""What looks like a clue that is said again goes back to the real recogniser, as a clue."""

import pytest

from tests.speech import scene
from voicegame.hearing.context import Context
from voicegame.hearing.decision import policy, repetition
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import Hypothesis
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect

pytestmark = pytest.mark.slow
WORDS = ("castle", "candle", "penguin", "lemon", "dolphin")


@pytest.fixture(scope="module")
def heard_again():
    book = phrasebook.load("en")
    engine = open_engine(book, "whisper")

    def hear(said, written, expect, address=Address.WAKE_WORD):
        interpreter = Interpreter(book, book.wake_word, Context(expect, WORDS))
        audio, first = scene(said, before=0.3, after=0.3), iter([[Hypothesis(written, 1.0)]])
        *_, last = repetition.recognise(engine, audio, interpreter, address, first)
        return last, policy.decide(interpreter.meanings(last, address))

    return hear


@pytest.mark.parametrize("expect", [Expect.GUESS, Expect.ANSWER])
@pytest.mark.parametrize("written", ["no, any mole, 3", "Now, animal, free.", "No, enamel 3"])
def test_a_correction_that_was_misheard_as_a_sentence_is_heard_as_a_clue(heard_again, written, expect):
    _, intent = heard_again("computer, no, animal, three", written, expect)
    assert (intent.act, intent.word, intent.number) == (Act.CORRECT, "animal", 3)


@pytest.mark.parametrize(
    ("written", "expect", "address"),
    [
        ("no, castle", Expect.GUESS, Address.WAKE_WORD),
        ("no, row two, column three", Expect.GUESS, Address.WAKE_WORD),
        ("no, make it three", Expect.GUESS, Address.WAKE_WORD),
        ("no, I don't think that it was for two", Expect.ANSWER, Address.WAKE_WORD),
        ("now we have two", Expect.ANSWER, Address.NONE),
        ("only two", Expect.ANSWER, Address.NONE),
    ],
)
def test_other_moves_and_table_talk_are_left_as_they_were_heard(heard_again, written, expect, address):
    hypotheses, _ = heard_again(f"computer, {written}", written, expect, address)
    assert hypotheses == [Hypothesis(written, 1.0)]
