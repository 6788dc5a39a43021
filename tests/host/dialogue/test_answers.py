import pytest

from tests.table import BYSTANDERS, RED
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Side

ANSWERS = {
    "read the board": "Row 1: pirate (red), rocket, turtle, cactus, dragon. Row 2: hammer,",
    "read the board by column": "Column 1: pirate (red), hammer, spider, desert, jungle.",
    "read the board alphabetically": "Basket, cactus, camera, desert, dragon.",
    "what is left": "24 words are left. Rocket, turtle,",
    "what was found": "Red: pirate.",
    "row 5": "Row 5: jungle, monkey, noodle, ocean, shadow.",
    "the second column": "Column 2: rocket, ladder, tunnel, forest, monkey.",
    "what is in row 2 column 3": "Mirror is still there, in row 2, column 3.",
    "is pirate there": "Pirate (red) is covered, in row 1, column 1.",
    "where is spaghetti": "Spaghetti is not on the board.",
    "spell igloo": "Igloo: I, G, L, O, O.",
    "spell igloo slowly": "Igloo: india, golf, lima, oscar, oscar.",
    "spell the clue": "Tree: T, R, E, E.",
    "score": "Red has 8 left, and blue has 8.",
    "what's the clue": "The clue is tree, two. 2 guesses left.",
    "red's clues": "Red: tree, two. Guessed: pirate (red).",
    "blue's clues": "There are no clues yet.",
    "where were we": "Red has 8 left, and blue has 8. The clue is tree, two. 2 guesses left.",
    "help": "Tell me which word you pick, in your own way, such as: guess rocket. When you have guessed enough,",
    "whose turn is it": "It is red's turn. 2 guesses left.",
    "how many guesses are left": "2 guesses left.",
    "what was the last move": "Red guessed pirate. Pirate is red.",
    "repeat": "Pirate is red. 2 guesses left.",
}


@pytest.mark.parametrize(("question", "answer"), ANSWERS.items())
def test_a_question_is_answered_and_changes_nothing(table, question, answer):
    t = table()
    t.type("tree 2", "pirate")
    before = t.view
    assert t.say(question).startswith(answer)
    assert t.view == before


@pytest.mark.parametrize(
    ("mode", "lines"),
    [
        ("classic", []),
        ("classic", ["ice cream 2"]),
        ("classic", ["rockets 2"]),
        ("classic", ["tree 2", "shadow"]),
        ("coop", ["tree 2", "honey"]),
        ("duet", ["rockets 1", "reject"] * 9),
    ],
)
def test_every_question_works_in_every_phase(table, mode, lines):
    t = table(mode)
    t.type("help", *lines)
    before = t.view
    for question in ANSWERS:
        assert t.say(question)
        assert "Sorry" not in t.state.say
        assert t.view == before


def test_a_reading_goes_on_from_where_it_was(table):
    t = table()
    assert t.say("row two", "next row").startswith("Row 3:")
    assert t.say("go on").count("Row") == 2
    assert t.say("go on").startswith("There is no more to read.")


def test_the_key_is_told_only_after_the_game_and_only_when_asked(table):
    t = table()
    assert "shadow" not in t.type("show the key").lower()
    t.type("tree 9", *RED)
    assert (t.state.final_key, t.state.review) == ((), ())
    t.say("show the key")
    assert t.state.final_key == ()
    assert t.say("yes").startswith("Assassin: shadow.")
    assert t.state.final_key[0].key["shadow"] == "assassin"


def test_the_review_tells_what_was_meant_guessed_and_undone(table):
    t = table()
    t.type("tree 2")
    for seat, accepted in ((None, False), (Side.BLUE, False), (Side.RED, True)):
        assert t.send(Intent(Act.MEAN, number=0, options=("rocket",)), Source.PAGE, seat=seat) == ""
        assert t.accepted is accepted
    assert "rocket" not in t.type("review")
    t.type("shadow", "undo", BYSTANDERS[0], "sea 1", "shadow")
    assert t.type("review") == (
        "Red: tree, two. It was meant for rocket. Guessed: guitar (bystander). Undone: shadow. "
        "Blue: sea, one. Guessed: shadow (assassin)."
    )
