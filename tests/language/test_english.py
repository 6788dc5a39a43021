import pytest

from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import load
from voicegame.rules import Side

ENGLISH = load("en")


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("tree 2", "tree", 2),
        ("  Tree,  TWO. ", "Tree", 2),
        ("tree: unlimited", "tree", "unlimited"),
        ("tree-two", "tree", 2),
        ("tree for two", "tree", 2),
        ("tree for", "tree", 4),
        ("our clue is tree, too", "tree", 2),
        ("okay computer, tree, zero, please", "tree", 0),
        ("eight 3", "eight", 3),
        ("to 3", "to", 3),
        ("computer 2", "computer", 2),
        ("help 2", "help", 2),
        ("code 2", "code", 2),
        ("clue, row, two", "row", 2),
        ("mother-in-law 2", "mother-in-law", 2),
        ("<b>x</b> 2", "<b>x</b>", 2),
        ("T-R-E-E two", "tree", 2),
        ("spelled tango romeo echo echo two", "tree", 2),
        ("tango romeo echo echo two", "tree", 2),
        ("golf hotel two", "golf hotel", 2),
        ("golf hotel 2", "golf hotel", 2),
        ("tree, two, think plants", "tree think plants", 2),
        ("tree", "tree", None),
        ("eight", "eight", None),
    ],
)
def test_a_clue_is_understood_in_the_ways_that_people_give_it(text, word, number):
    assert ENGLISH.parse(text, Expect.CLUE) == Intent(Act.CLUE, word, number)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("bark", Intent(Act.GUESS, "bark")),
        ("we'll take ice cream", Intent(Act.GUESS, "ice cream")),
        ("guess score", Intent(Act.GUESS, "score")),
        ("score", Intent(Act.SCORE)),
        ("row two, column three", Intent(Act.GUESS, row=2, column=3)),
        ("B guesses bark", Intent(Act.GUESS, "bark", side=Side.B)),
        ("Ana guesses bark", Intent(Act.GUESS, "bark", who="Ana")),
        ("That\u2019s all.", Intent(Act.END_TURN)),
        ("no, three", Intent(Act.CORRECT, number=3)),
        ("no, trees, three", Intent(Act.CORRECT, "trees", 3)),
        ("is lemon still there?", Intent(Act.WHERE, "lemon")),
        ("red's clues", Intent(Act.HISTORY, side=Side.RED)),
        ("code 123 four five six 789", Intent(Act.CODE, "123456789")),
    ],
)
def test_guesses_commands_and_questions_are_understood(text, intent):
    assert ENGLISH.parse(text, Expect.GUESS) == intent


def test_where_a_line_is_both_a_question_and_a_clue_the_question_wins():
    assert ENGLISH.parse("row two", Expect.CLUE) == Intent(Act.ROW, row=2)


def test_a_number_homophone_counts_in_last_place_only():
    assert ENGLISH.parse("back to school", Expect.CLUE) is None


@pytest.mark.parametrize("text", ["yeah, but wait", "yes, or maybe castle", "yes no", "I said yes earlier", "okay"])
def test_only_a_yes_that_stands_alone_is_a_yes(text):
    intent = ENGLISH.parse(text, Expect.ANSWER)
    assert intent is None or intent.act is not Act.YES


def test_open_listening_needs_a_phrase_that_commits_to_the_guess():
    assert ENGLISH.is_commit("we guess bark")
    assert not ENGLISH.is_commit("bark")


def test_a_wake_word_of_several_words_is_dropped_from_a_typed_line():
    assert load("en", "Hey, Host").parse("hey host tree 2", Expect.CLUE) == Intent(Act.CLUE, "tree", 2)
