from collections import Counter, defaultdict
from itertools import combinations

import pytest

from voicegame.pictures.deck import Part, deck, languages, words_for
from voicegame.players.table import read_table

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
def test_a_name_means_one_card_and_no_thing(language):
    words = {word.casefold() for card in CARDS for word in card.words(language)}
    assert repeated([*words, *(card.name(language) for card in CARDS)]) == []


@in_each_language
def test_every_thing_has_a_noun_of_its_own(language):
    assert repeated(words_for(thing, language)[0] for thing in THINGS) == []


@in_each_language
def test_no_word_names_two_things_that_can_lie_on_one_board(language):
    cards_by_word = defaultdict(list)
    for card in CARDS:
        for word in {word.casefold() for thing in card.things for word in words_for(thing, language)}:
            cards_by_word[word].append(card)
    for word, cards in cards_by_word.items():
        assert all(one.overlaps(other) for one, other in combinations(cards, 2)), word


def test_a_word_shared_in_one_language_keeps_two_cards_apart():
    """A kite and a dragon are both "drage"."""
    assert deck()["kite-turtle"].overlaps(deck()["dragon-cake"])
    assert not deck()["kite-turtle"].overlaps(deck()["owl-bicycle"])


@in_each_language
def test_a_general_word_is_no_things_own(language):
    """Or a board with both would leave that thing without it."""
    own = {word for thing in THINGS for word in words_for(thing, language)}
    for card in CARDS:
        general = card.words(language)[sum(len(words_for(thing, language)) for thing in card.things) :]
        assert own.isdisjoint(general), card.id


def test_an_owl_is_also_a_bird():
    assert {"owl", "bike", "bird"} <= set(deck()["owl-bicycle"].words("en"))
    assert "bird" not in deck()["snail-house"].words("en")


def test_the_deck_is_large_and_no_card_shuts_out_many():
    assert len(CARDS) >= 200 and len(THINGS) >= 350
    # So any nineteen cards leave a twentieth.
    shut_out = sorted(sum(card.overlaps(other) for other in CARDS) for card in CARDS)
    assert sum(shut_out[-19:]) < len(CARDS)


def test_a_part_is_read_whole_or_refused():
    assert Part.parse("owl 1 -2 30 flip turn -40 top 50") == Part("owl", 1, -2, 30, True, -40, 50)
    with pytest.raises(ValueError, match="THING X Y SIZE"):
        Part.parse("owl 1 2 30 flipped")


@in_each_language
def test_the_computer_has_a_row_for_every_thing(language):
    rows = {row.word.casefold() for row in read_table(language)}
    assert {words_for(thing, language)[0].casefold() for thing in THINGS} - rows == set()
