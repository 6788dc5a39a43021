import pytest

from voicegame.words import sounds
from voicegame.words.clashes import clash_for_each, clashes, reserved_clashes
from voicegame.words.lists import read_words


@pytest.mark.parametrize(("a", "b"), [("cat", "hat"), ("pear", "pair"), ("horse", "horseshoe"), ("ring", "spring")])
def test_words_a_sound_apart_or_inside_each_other_are_alike(a, b):
    assert clashes([a, "umbrella", b], "en") == [(a, b)]


@pytest.mark.parametrize(("a", "b"), [("cough", "dough"), ("eye", "pineapple"), ("lemon", "melon")])
def test_like_spelling_or_one_shared_vowel_is_no_clash(a, b):
    assert not sounds.alike(a, b, "en")


def test_each_pronunciation_of_a_word_counts():
    assert sounds.homophones("read", "red", "en")
    assert sounds.homophones("read", "reed", "en")
    assert not sounds.homophones("red", "reed", "en")


@pytest.mark.parametrize(("a", "b", "language"), [("hjul", "jul", "nb"), ("grad", "grat", "sl")])
@pytest.mark.parametrize("has_espeak", [True, False])
def test_other_languages_have_homophones_with_or_without_espeak(a, b, language, has_espeak, monkeypatch):
    monkeypatch.setattr(sounds, "_learnt", {})
    if not has_espeak:
        monkeypatch.setenv("PATH", "")
    assert sounds.homophones(a, b, language)
    assert not sounds.homophones(a, "zebra", language)


@pytest.mark.parametrize("name", ["easy", "nb"])
def test_the_quick_search_names_the_same_words_as_comparing_every_pair(name):
    words, language = read_words(name)[:240], name.replace("easy", "en")
    quick, every = clash_for_each(words, language), clashes(words, language)
    assert set(quick) <= set(every)
    assert {word for pair in quick for word in pair} == {word for pair in every for word in pair} != set()


def test_a_command_clashes_by_sound_and_not_by_being_inside_a_word():
    assert reserved_clashes(["tree", "piano", "ate"], ["three", "no", "wait", "eight"], "en") == [
        ("tree", "three"),
        ("ate", "eight"),
    ]
