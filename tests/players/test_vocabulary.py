import pytest

from voicegame.players.level import Level
from voicegame.players.risk import usual_risk
from voicegame.players.vocabulary import UNSAYABLE, Vocabulary


def sayable(words, language="en", level=Level.BOLD):
    terms = words.split()
    vocabulary = Vocabulary(terms, language)
    costs = vocabulary.drawbacks(usual_risk(level).rarest_clue)
    return [term for term, cost in zip(terms, costs, strict=True) if cost < UNSAYABLE and vocabulary.may_say(term)]


def test_everyday_words_and_famous_names_are_clues():
    words = "fruit otter music cold swim Egypt Batman"
    assert sayable(words) == words.split()


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("shit bitch sex rape porn prostitute brothel nazi cocaine suicide retarded negro slave", "en"),
        ("faen hore neger selvmord Hitler", "nb"),
        ("kurba cigan samomor seks", "sl"),
        ("the would", "en"),
        ("sporran shuriken", "en"),
        ("ox yo-yo 1984", "en"),
    ],
    ids=["unfit", "unfit in nb", "unfit in sl", "empty", "rare", "hard to hear"],
)
def test_these_kinds_of_word_are_never_clues_even_if_the_table_has_them(words, language):
    assert sayable(words, language) == []


def test_children_get_only_everyday_words():
    assert sayable("dog allegiance canine", level=Level.EASY) == ["dog"]


@pytest.mark.parametrize(
    ("word", "language", "has_twin"),
    [
        ("knight", "en", True),
        ("flour", "en", True),
        ("sun", "en", True),
        ("tiger", "en", False),
        ("hjul", "nb", True),
        ("tiger", "nb", False),
    ],
)
def test_a_clue_that_sounds_like_another_word_is_known_as_such(word, language, has_twin):
    assert Vocabulary([word, "flower"], language).has_twin(word) is has_twin
