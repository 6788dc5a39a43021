import pytest

pytestmark = pytest.mark.slow


def test_everyday_words_and_famous_places_are_clues(spymaster):
    assert {"fruit", "otter", "music", "cold", "swim", "egypt"} <= set(spymaster.clue_words)


@pytest.mark.parametrize(
    "words",
    [
        "shit bitch sex rape porn prostitute brothel nazi cocaine suicide retarded negro slave",
        "veronica john smith dundee",
        "the would thing",
        "trees swam children",
        "allegiance insurgency",
    ],
    ids=["unfit", "names", "empty", "inflected", "bookish"],
)
def test_these_kinds_of_word_are_never_clues(spymaster, words):
    assert set(words.split()) & set(spymaster.clue_words) == set()
