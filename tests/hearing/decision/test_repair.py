from voicegame.hearing.context import Context
from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import Hypothesis
from voicegame.hearing.heard import Heard
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent

WORDS = ("castle", "candle", "knight", "kitchen")
FIRST = Heard(
    Intent(Act.CLUE, "free", 2), Context(Expect.CLUE), "", clue_words=(("free", 0.6), ("tree", 0.3), ("flea", 0.1))
)


def heard_again(text, words, expect=Expect.GUESS, first=FIRST, refused=()):
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(expect, WORDS, refused))
    intent = policy.decide(interpreter.meanings([Hypothesis(text, 1.0, words)], Address.WAKE_WORD, first))
    return intent.word, intent.number


def test_a_correction_never_gives_the_word_that_it_corrects():
    assert heard_again("no, free, two", {"free": 0.9, "tree": 0.05}) == ("tree", 2)


def test_a_correction_of_the_number_keeps_the_word():
    assert heard_again("no, free, three", {"free": 0.9, "tree": 0.05}) == ("free", 3)


def test_the_word_that_both_tries_allow_beats_one_that_only_the_second_favours():
    words = {"treat": 0.6, "tree": 0.3}
    assert heard_again("no, treat, two", words) == ("tree", 2)
    assert heard_again("no, treat, two", words, first=None) == ("treat", 2)


def test_a_clearly_different_word_is_not_pulled_towards_the_first_try():
    assert heard_again("no, forest, two", {"forest": 0.97, "tree": 0.001}) == ("forest", 2)


def test_a_clue_that_is_said_again_after_a_no_leaves_out_every_refused_word():
    words = {"free": 0.6, "flea": 0.3, "tree": 0.05}
    assert heard_again("free, two", words, Expect.CLUE, refused=("free", "flea")) == ("tree", 2)


def test_the_next_turns_clue_owes_nothing_to_the_last():
    assert heard_again("treat, two", {"treat": 0.6, "tree": 0.3}, Expect.CLUE) == ("treat", 2)


def test_a_refused_word_stands_when_it_is_spelled():
    assert heard_again("no, F-R-E-E, two", {}, refused=("free",)) == ("free", 2)


def test_letters_that_were_misheard_are_not_mended_into_the_refused_word():
    assert heard_again("no, P-R-E-E, two", {"free": 0.6, "tree": 0.3, "pree": 0.05}) == ("tree", 2)
