"""What looks like a clue that is said again or spelled goes back to the real recogniser, as that."""

from types import SimpleNamespace

import pytest

from tests.speech import scene
from voicegame.hearing.context import Context
from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.decision.repetition import Repetition
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import Hypothesis
from voicegame.hearing.heard import Heard
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent

pytestmark = pytest.mark.slow
WORDS = ("castle", "candle", "penguin", "lemon", "dolphin")
FIRST = Heard(Intent(Act.CLUE, "anvil", 3), Context(Expect.CLUE), "")


@pytest.fixture(scope="module")
def heard_again():
    book = phrasebook.load("en")
    engine = open_engine(book, "whisper")

    def hear(said, written, expect, address=Address.WAKE_WORD):
        """The first opinion is `written`, since no sound is sure to be misheard in one certain way."""
        interpreter = Interpreter(book, book.wake_word, Context(expect, WORDS))
        first = interpreter.query(address)

        def recognise(audio, query):
            return iter([[Hypothesis(written, 1.0)]]) if query is first else engine.recognise(audio, query)

        audio, mishearing = scene(said, before=0.3, after=0.3), SimpleNamespace(recognise=recognise)
        *_, last = Repetition(interpreter, address, FIRST).recognise(mishearing, audio, first)
        return last, policy.decide(interpreter.meanings(last, address, FIRST))

    return hear


@pytest.mark.parametrize("expect", [Expect.GUESS, Expect.ANSWER])
@pytest.mark.parametrize("written", ["no, any mole, 3", "Now, animal, free.", "No, enamel 3"])
def test_a_correction_that_was_misheard_as_a_sentence_is_heard_as_a_clue(heard_again, written, expect):
    _, intent = heard_again("computer, no, animal, three", written, expect)
    assert (intent.act, intent.word, intent.number) == (Act.CORRECT, "animal", 3)


@pytest.mark.parametrize("written", ["no W-E-D-D-I-N-G- 3.", "Note, W, E, D, the I, and G, 3", "no WEDD, ING- 3"])
def test_letters_that_were_written_as_a_sentence_are_heard_as_letters(heard_again, written):
    _, intent = heard_again("computer, no, W, E, D, D, I, N, G, three", written, Expect.GUESS)
    assert (intent.act, intent.word, intent.number) == (Act.CORRECT, "wedding", 3)


@pytest.mark.parametrize("framing", ["it's spelled", "I said", "the clue is", "flora"])
def test_what_leads_up_to_the_letters_is_no_part_of_the_clue(heard_again, framing):
    said = f"no, {framing}, F, L, O, R, A, two"
    _, intent = heard_again(f"computer, {said}", said, Expect.GUESS)
    assert (intent.act, intent.word, intent.number) == (Act.CORRECT, "flora", 2)


@pytest.mark.parametrize(
    ("written", "expect", "address"),
    [
        ("no, castle", Expect.GUESS, Address.WAKE_WORD),
        ("no, row two, column three", Expect.GUESS, Address.WAKE_WORD),
        ("no, make it three", Expect.GUESS, Address.WAKE_WORD),
        ("no, I don't think that it was for two", Expect.ANSWER, Address.WAKE_WORD),
        ("no, I need a minute", Expect.ANSWER, Address.NONE),
        ("I need a minute", Expect.CLUE, Address.WAKE_WORD),
        ("no, plan B, I think", Expect.ANSWER, Address.NONE),
        ("DNA, 2", Expect.CLUE, Address.WAKE_WORD),
        ("now we have two", Expect.ANSWER, Address.NONE),
        ("only two", Expect.ANSWER, Address.NONE),
        ("A-N-N-E", Expect.TEXT, Address.NONE),
        ("spelled tango romeo echo echo, 2", Expect.CLUE, Address.WAKE_WORD),
    ],
)
def test_other_moves_and_table_talk_are_left_as_they_were_heard(heard_again, written, expect, address):
    hypotheses, _ = heard_again(f"computer, {written}", written, expect, address)
    assert hypotheses == [Hypothesis(written, 1.0)]
