"""The deck as a game uses it. A board holds each picture by its name, in the game's language."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from random import Random
from typing import NamedTuple

from voicegame.pictures.deck import deck, languages, words_for
from voicegame.rules import PICTURE_GRID, grid_of
from voicegame.words import sounds
from voicegame.words.names import Names
from voicegame.words.spelling import fold


class Picture(NamedTuple):
    id: str
    name: str
    description: str
    things: tuple[str, ...]  # the noun for each
    words: tuple[str, ...]  # those, and the usual other words for them


def on_board(cards: Sequence[str], language: str) -> Mapping[str, Picture]:
    """The pictures among a board's cards. Words have none, even if one is spelt like a picture's name."""
    known = _by_name(language) if grid_of(cards) == PICTURE_GRID and language in languages() else {}
    return {card: known[fold(card)] for card in cards if fold(card) in known} if known else {}


@lru_cache(maxsize=4)
def names(cards: tuple[str, ...], language: str, reserved: tuple[str, ...] = ()) -> Names:
    """No picture answers to a `reserved` word: one of a laptop must not take the wake word."""
    pictures = on_board(cards, language).items()
    others = {card: [word for word in picture.words if word not in reserved] for card, picture in pictures}
    sounds.learn([name for card in others for name in (card, *others[card])], language)  # or a guess would wait for it
    return Names(cards, others, {thing for _, picture in pictures for thing in picture.things})


def translated(name: str, language: str) -> str | None:
    """A picture's name in this language, from its name in any. None if the deck has no such picture."""
    found = (_by_name(code).get(fold(name)) for code in (language, *languages()))
    return next((deck()[picture.id].name(language) for picture in found if picture), None)


def deal(rng: Random, language: str, recent: Iterable[str] = ()) -> tuple[str, ...]:
    """`recent` holds the cards of earlier games, the newest first. Those come last."""
    cards = list(islice(_drawn(rng, language, (), recent), PICTURE_GRID.cards))
    return tuple(rng.sample(cards, len(cards)))


def another(rng: Random, language: str, taken: Sequence[str], recent: Iterable[str] = ()) -> str | None:
    known = _by_name(language)
    return next(_drawn(rng, language, [known[fold(card)] for card in taken if fold(card) in known], recent), None)


def clashes() -> dict[str, list[str]]:
    """By id, the later cards that can't lie beside each card in some language."""
    ids, decks = list(deck()), {code: _pronounced(code) for code in languages()}
    return {
        ids[a]: [
            ids[b]
            for b in range(a + 1, len(ids))
            if any(_clash(cards[a], cards[b], code) for code, cards in decks.items())
        ]
        for a in range(len(ids))
    }


def _drawn(rng: Random, language: str, taken: Sequence[Picture], recent: Iterable[str]) -> Iterator[str]:
    """Cards that go with those that are taken, and with each other."""
    games_ago: dict[str, int] = {}
    for position, name in enumerate(recent):
        games_ago.setdefault(name, position // PICTURE_GRID.cards)
    cards, chosen = _pronounced(language), list(taken)
    for card in sorted(rng.sample(cards, len(cards)), key=lambda card: -games_ago.get(card.name, float("inf"))):
        if not any(_clash(card, other, language) for other in chosen):
            chosen.append(card)
            yield card.name


def _clash(one: Picture, other: Picture, language: str) -> bool:
    """They show the same thing, or two things that are one sound apart."""
    pairs = product(one.things, other.things)
    return deck()[one.id].overlaps(deck()[other.id]) or any(sounds.a_sound_apart(*pair, language) for pair in pairs)


def _pronounced(language: str) -> list[Picture]:
    """The deck, with its things pronounced in one go."""
    cards = list(_by_name(language).values())
    sounds.learn((thing for card in cards for thing in card.things), language)
    return cards


@cache
def _by_name(language: str) -> dict[str, Picture]:
    return {
        fold(card.name(language)): Picture(
            card.id,
            card.name(language),
            card.description(language),
            tuple(words_for(thing, language)[0] for thing in card.things),
            card.words(language),
        )
        for card in deck().values()
    }
