"""A known board of pictures."""

from functools import cache
from random import Random

from voicegame.pictures.deck import deck
from voicegame.words import picture_cards

KEY = ["red"] * 8 + ["blue"] * 7 + ["bystander"] * 4 + ["assassin"]
_PLACED = {0: "owl-bicycle", 1: "cat-broom", 8: "whale-umbrella", 19: "snail-house"}
OWL, CAT, WHALE, SNAIL = (deck()[card].name("en") for card in _PLACED.values())


@cache
def known_cards(language="en"):
    """The owl and the cat are red, the whale is blue, and the snail is the assassin."""
    placed = {place: deck()[card].name(language) for place, card in _PLACED.items()}
    cards, rng = [], Random(1)
    for place in range(len(KEY)):
        cards.append(placed.get(place) or picture_cards.another(rng, language, [*placed.values(), *cards]))
    return cards
