import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.words.matching import Match, match

BOARD = ["Dolphin", "kitchen", "candle", "castle", "night", "wood", "ice cream", "yo-yo", "o'clock", "café", "penguin"]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("DOLPHIN!", "Dolphin"),
        ("icecream", "ice cream"),
        ("Ice-Cream", "ice cream"),
        ("yo yo", "yo-yo"),
        ("o\u2019clock", "o'clock"),
        ("cafe\u0301", "café"),
    ],
)
def test_case_punctuation_and_composition_do_not_matter(text, word):
    assert match(text, BOARD, "en") == Match(word)


@pytest.mark.parametrize(("text", "word"), [("dolfin", "Dolphin"), ("kandel", "candle"), ("pengwin", "penguin")])
@pytest.mark.parametrize("has_espeak", [True, False])
def test_no_real_word_that_sounds_the_same_counts(text, word, has_espeak, monkeypatch):
    if not has_espeak:
        monkeypatch.setenv("PATH", "")
        monkeypatch.setattr("voicegame.words.sounds._learnt", {})
    assert match(text, BOARD, "en") == Match(word)


@pytest.mark.parametrize(
    ("text", "word"),
    [("kitten", "kitchen"), ("knight", "night"), ("would", "wood"), ("candles", "candle"), ("cream", "ice cream")],
)
def test_another_real_word_is_only_asked_about(text, word):
    assert match(text, BOARD, "en") == Match(candidates=(word,))


def test_espeak_hears_what_no_spelling_rule_covers():
    assert match("fether", ["feather", "father"], "en") == Match("feather")


def test_a_slip_between_two_words_offers_both():
    assert set(match("cale", BOARD[:6], "en").candidates) == {"candle", "castle"}


@pytest.mark.parametrize("text", ["banana", "tree", "", "?!", "dolphin " * 100_000], ids=lambda text: text[:8])
def test_an_unrelated_text_matches_nothing(text):
    assert match(text, BOARD, "en") == Match()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "word", "language"),
    [("hjorten", "hjort", "nb"), ("bøkene", "bok", "nb"), ("žabo", "žaba", "sl"), ("gusarja", "gusar", "sl")],
)
def test_another_case_or_a_definite_ending_counts(text, word, language):
    assert match(text, ["zebra", word], language) == Match(word)


@pytest.mark.slow
def test_a_form_may_be_typed_without_accents_unless_that_makes_another_word():
    board = ["žaba", "čebela", "koža"]
    assert [match(text, board, "sl").word for text in ("zabo", "cebelami", "kozo")] == ["žaba", "čebela", None]


@pytest.mark.slow
def test_a_word_is_not_taken_for_one_that_looks_like_its_form():
    assert match("plan", ["planet"], "nb").word is None


def test_entries_that_differ_only_in_signs_are_told_apart_or_asked_about():
    assert match("c#", ["C++", "C#"], "en") == Match("C#")
    assert match("c", ["C++", "C#"], "en") == Match(candidates=("C++", "C#"))


@pytest.mark.slow
@settings(max_examples=100)
@given(st.text(max_size=12))
def test_any_text_gives_board_words_or_nothing(text):
    word, candidates = match(text, BOARD, "en")
    assert {word, *candidates} <= {None, *BOARD}
    assert len(candidates) <= (0 if word else 2)


@pytest.mark.parametrize(
    "pair", ["theatre/theater", "grey/gray", "tyre/tire", "cheque/check", "Pearl Harbour/pearl harbor"]
)
def test_british_and_american_spellings_name_the_same_card(pair):
    british, american = pair.split("/")
    assert match(british, [american, "lemon"], "en").word == american
    assert match(american, [british, "lemon"], "en").word == british
    assert match(american, [british, american], "en").word == american
