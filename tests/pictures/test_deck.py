from collections import Counter

import pytest

from voicegame.pictures.deck import Part, deck, languages, words_for

CARDS = list(deck().values())
THINGS = {thing for card in CARDS for thing in card.things}
in_each_language = pytest.mark.parametrize("language", languages())


def repeated(texts):
    return [text for text, times in Counter(text.casefold() for text in texts).items() if times > 1]


def test_the_cards_speak_the_three_languages():
    assert {"en", "nb", "sl"} <= set(languages())


def test_a_card_draws_the_two_or_three_things_of_its_id():
    for card in CARDS:
        assert len(set(card.things)) in (2, 3), card.id
        assert {part.thing for part in card.parts} == set(card.things), card.id


@in_each_language
def test_every_card_has_a_short_name_and_one_sentence(language):
    for card in CARDS:
        assert 0 < len(card.name(language)) <= 24, card.id
        sentence = card.description(language)
        assert sentence[0].isupper() and sentence.endswith(".") and sentence.count(".") == 1, card.id


@in_each_language
def test_no_name_or_word_means_two_cards_or_things(language):
    assert all(words_for(thing, language) for thing in THINGS)
    words = [word for thing in THINGS for word in words_for(thing, language)]
    assert repeated([*words, *(card.name(language) for card in CARDS)]) == []


def test_a_part_is_read_whole_or_refused():
    assert Part.parse("owl 1 -2 30 flip turn -40 top 50") == Part("owl", 1, -2, 30, True, -40, 50)
    with pytest.raises(ValueError, match="THING X Y SIZE"):
        Part.parse("owl 1 2 30 flipped")
