import pytest

from voicegame.hearing.context import Context
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.decision.policy import decide
from voicegame.hearing.engines.interface import Hypothesis
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent
from voicegame.words.names import Names

WORDS = ("castle", "candle", "knight", "kitchen")


def understood(hypotheses, expect=Expect.GUESS, address=Address.WAKE_WORD, **context):
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(expect, WORDS, **context))
    return decide(interpreter.meanings([Hypothesis(*pair) for pair in hypotheses.items()], address))


def test_ways_of_saying_one_thing_add_up():
    assert understood({"castle": 0.4, "We guess castle.": 0.4}) == Intent(Act.GUESS, "castle")


def test_a_homophone_is_the_board_word():
    assert understood({"Night.": 1}) == Intent(Act.GUESS, "knight")


def test_a_board_entry_that_ends_in_a_number_is_a_guess_and_no_clue():
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(Expect.GUESS, (*WORDS, "formula one")))
    meanings = interpreter.meanings([Hypothesis("formula one", 0.9), Hypothesis("castle one", 0.1)], Address.WAKE_WORD)
    assert meanings == {Intent(Act.GUESS, "formula one"): 0.9}


def test_a_near_miss_is_asked_about_and_never_acted_on():
    assert understood({"kitten": 1}) == Intent(Act.WHICH, options=("kitchen",))


def test_a_refused_word_gives_way_to_the_runner_up():
    assert understood({"castle": 0.7, "candle": 0.25}, refused=("castle",)) == Intent(Act.GUESS, "candle")


def test_a_refused_word_does_not_give_way_to_a_mere_trace():
    assert understood({"castle": 0.98, "candle": 0.02}, refused=("castle",)).act is Act.UNCLEAR


@pytest.mark.parametrize(("text", "act"), [("candle", Act.GUESS), ("knight", Act.UNCLEAR), ("end turn", Act.UNCLEAR)])
def test_only_an_answer_needs_no_wake_word_after_a_question(text, act):
    assert understood({text: 1}, Expect.ANSWER, Address.NONE, options=("castle", "candle")).act is act


@pytest.mark.parametrize(("text", "act"), [("we guess castle", Act.GUESS), ("castle", Act.UNCLEAR)])
def test_an_overheard_guess_needs_a_phrase_that_commits_to_it(text, act):
    assert understood({text: 1}, address=Address.NONE).act is act


def test_a_board_word_can_be_the_start_of_another():
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(Expect.GUESS, ("ice", "iceland", "castle")))
    assert [interpreter.starts_another_word(text) for text in ("ice", "iceland", "castle")] == [True, False, False]


@pytest.mark.parametrize(
    ("text", "act", "word"),
    [
        ("I think it has to be castle.", Act.GUESS, "castle"),
        ("Not candle, castle.", Act.GUESS, "castle"),
        ("Definitely not castle.", Act.TALK, ""),
    ],
)
def test_a_free_sentence_is_understood_as_if_it_were_typed(text, act, word):
    intent = understood({text: 0.9})
    assert (intent.act, intent.word) == (act, word)


@pytest.mark.parametrize("address", [Address.NONE, Address.FAINT_WAKE_WORD])
def test_a_free_sentence_is_no_move_unless_the_game_was_clearly_addressed(address):
    assert understood({"I think it has to be castle.": 1}, address=address).act in (Act.UNCLEAR, Act.TALK)


def test_the_engine_is_not_told_the_phrases_of_the_set_up():
    sentences = (
        Interpreter(phrasebook.load("en"), "computer", Context(Expect.GUESS, WORDS)).query(Address.BUTTON).sentences
    )
    assert "end turn" in sentences
    assert "time every turn" not in sentences
    assert understood({"Time every turn.": 0.9}).act is Act.TIMER_EVERY_TURN


def test_a_pictures_names_add_up_and_are_refused_together():
    names = Names(("owl on a bicycle", "castle"), {"owl on a bicycle": ("owl", "bicycle", "knight")})

    def interpreter(*refused):
        return Interpreter(phrasebook.load("en"), "computer", Context(Expect.GUESS, names, refused))

    hypotheses = [Hypothesis("owl", 0.25), Hypothesis("the bicycle", 0.25), Hypothesis("Night.", 0.25)]
    assert decide(interpreter().meanings(hypotheses, Address.WAKE_WORD)).word == "owl on a bicycle"
    assert not interpreter().starts_another_word("owl")
    assert interpreter("owl on a bicycle").query(Address.WAKE_WORD).words == ("castle",)


@pytest.mark.parametrize(("text", "word"), [("black, cat, 3.", "black cat"), ("Right, ocean, 3.", "ocean")])
def test_a_pause_between_two_words_does_not_hide_the_first(text, word):
    assert understood({text: 1}, Expect.CLUE).word == word


@pytest.mark.parametrize(
    ("so_far", "begun"),
    [
        ({"rope, one": 0.8, "rope, win.": 0.1}, "rope, win."),
        ({"rope, one": 0.9, "rope, 1.": 0.1}, ""),
        ({"hat stand": 0.9}, ""),
    ],
)
def test_the_engine_is_reminded_of_two_words_that_came_before_a_pause(so_far, begun):
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(Expect.CLUE, WORDS))
    assert interpreter.query(Address.WAKE_WORD, [Hypothesis(*pair) for pair in so_far.items()]).begun == begun


@pytest.mark.parametrize(
    ("text", "goes_on"),
    [("tree, 4", True), ("tree, four", True), ("my clue is tree, two", True), ("tree, two", False), ("tree, 1", False)],
)
def test_a_clue_could_go_on_if_it_is_a_sentence_or_its_number_may_be_for(text, goes_on):
    interpreter = Interpreter(phrasebook.load("en"), "computer", Context(Expect.CLUE, WORDS))
    assert interpreter.could_go_on(text) is goes_on
