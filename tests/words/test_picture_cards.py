from itertools import combinations
from random import Random

import pytest

from tests.picture_board import KEY, OWL, known_cards
from tests.table import WORDS, write_board
from voicegame.language.phrasebook import languages
from voicegame.rules import Mode
from voicegame.words import picture_cards, sounds
from voicegame.words.boards import read_board


@pytest.mark.parametrize("language", languages())
def test_no_board_shows_a_thing_twice_or_two_that_are_a_sound_apart(language):
    for seed in range(10):
        pictures = picture_cards.on_board(picture_cards.deal(Random(seed), language), language)
        things = [thing for picture in pictures.values() for thing in picture.things]
        assert len(pictures) == 20 and len(set(things)) == len(things)
        for one, other in combinations(pictures.values(), 2):
            assert not any(sounds.a_sound_apart(a, b, language) for a in one.things for b in other.things)


def test_a_seed_fixes_the_deal():
    assert picture_cards.deal(Random(1), "en") == picture_cards.deal(Random(1), "en")
    assert picture_cards.deal(Random(1), "en") != picture_cards.deal(Random(2), "en")


def test_the_next_game_has_other_pictures():
    first = picture_cards.deal(Random(1), "en")
    assert set(first).isdisjoint(picture_cards.deal(Random(1), "en", first))


def test_a_word_has_no_picture_even_if_it_is_spelt_like_one():
    words = (OWL, *WORDS[1:])
    assert picture_cards.names(words, "en") == words


def test_the_usual_names_are_the_nouns_of_the_pictures_and_any_plain_word():
    usual = picture_cards.names(tuple(known_cards()), "en").among([OWL, "paper"]).usual
    assert usual == ("paper", "owl", "bicycle")


def test_no_picture_answers_to_a_reserved_word():
    names = picture_cards.names(tuple(known_cards()), "en", ("owl",))
    assert "owl" not in names and names.card("bike") == OWL


def test_a_board_file_of_pictures_opens_in_any_language(tmp_path):
    file = write_board(tmp_path / "board.json", words=known_cards(), key=KEY)
    assert read_board(file, Mode.CLASSIC).words == tuple(known_cards())
    assert len(picture_cards.on_board(read_board(file, Mode.CLASSIC, language="sl").words, "sl")) == 20
