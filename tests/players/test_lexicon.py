import pytest

from voicegame.players import lexicon


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Trees!", "trees"),
        ("Café", "cafe"),
        ("outerspace", "outer space"),
        ("dectective", "detective"),
        ("Shrek", "shrek"),
        ("1984", "1984"),
        ("xqzzvw", None),
        ("", None),
        ("z" * 10_000, None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_clue_is_mended_only_when_it_is_no_word(clue, meaning):
    assert lexicon.understood(clue) == meaning


def test_a_noun_is_not_taken_for_the_form_of_a_verb():
    assert [lexicon.lemma(word) for word in ("rose", "saw", "roses", "swam")] == ["rose", "saw", "rose", "swim"]


def test_a_compound_is_found_whether_or_not_it_is_written_apart():
    assert lexicon.senses("scare crow") == lexicon.senses("scarecrow") != []


def test_a_word_that_no_dictionary_has_stands_for_itself():
    assert lexicon.definitions("zorblax") == ["zorblax"]


def test_compounds_join_on_either_side():
    assert {"foot", "room"} <= set(lexicon.compound_partners("ball"))
