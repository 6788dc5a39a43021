import pytest

from voicegame.words.lists import built_in, read_words
from voicegame.words.meanings import meanings


@pytest.mark.parametrize(("name", "language"), built_in().items())
def test_every_word_of_a_built_in_list_has_a_meaning(name, language):
    assert [word for word in read_words(name) if not meanings(word, language)] == []


@pytest.mark.parametrize(("word", "unwanted"), [("crane", "writer"), ("nut", "reproductive"), ("ball", "comedienne")])
def test_wordnet_gives_no_surname_and_nothing_unfit_for_a_family(word, unwanted):
    assert len(senses := meanings(word, "en")) > 2
    assert unwanted not in " ".join(senses)


def test_an_inflected_word_has_the_meanings_of_its_dictionary_form():
    assert meanings("mice", "en") == meanings("Mouse", "en") != ()
    assert meanings("katten", "nb") == meanings("katt", "nb") != ()


def test_a_famous_name_keeps_its_person():
    assert "mathematician" in " ".join(meanings("newton", "en"))
