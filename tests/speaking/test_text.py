import pytest

from voicegame.speaking.text import LONGEST_SENTENCE, sentences


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Bark is red. Two left! Sure?", ["Bark is red.", "Two left!", "Sure?"]),
        ("Tree, 2. Red may guess.", ["Tree, 2.", "Red may guess."]),
        ("Hjort står i 2. rad.", ["Hjort står i 2. rad."]),
        (" \n", []),
    ],
)
def test_a_reply_is_cut_at_the_ends_of_its_sentences(text, expected):
    assert sentences(text) == expected


def test_an_endless_sentence_is_cut_and_loses_nothing():
    pieces = sentences("word " * 500)
    assert max(map(len, pieces)) <= LONGEST_SENTENCE
    assert " ".join(pieces).split() == ["word"] * 500


def test_no_markup_or_control_character_reaches_a_voice():
    assert sentences("[[k'at]] <silence msec='9'/> \x0150S \x00 \ud800x") == ["k'at silence msec='9'/ 50S x"]
