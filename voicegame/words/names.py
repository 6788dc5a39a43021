"""What the cards on a board may be called. A word has one name, and a picture one more for each thing in it."""

from collections.abc import Iterable, Mapping


class Names(tuple[str, ...]):
    """Every name that may be said: the cards' own first, row by row. Plain words stand wherever this does."""

    cards: tuple[str, ...]
    _card_by_name: dict[str, str]

    def __new__(cls, cards: Iterable[str], others: Mapping[str, Iterable[str]] | None = None) -> "Names":
        """`others` holds each card's further names. One that two cards share names neither."""
        own = {card: card for card in cards}
        owners: dict[str, set[str]] = {}
        for card in own:
            for name in (others or {}).get(card, ()):
                owners.setdefault(name, set()).add(card)
        by_name = own | {name: min(its) for name, its in owners.items() if len(its) == 1 and name not in own}
        names = super().__new__(cls, by_name)
        names.cards, names._card_by_name = tuple(own), by_name
        return names

    @classmethod
    def of(cls, words: Iterable[str]) -> "Names":
        return words if isinstance(words, Names) else cls(words)

    def card(self, name: str) -> str:
        return self._card_by_name[name]

    def cards_named(self, names: Iterable[str]) -> tuple[str, ...]:
        """Each card once, in the order of its first name."""
        return tuple(dict.fromkeys(map(self.card, names)))

    def called(self, card: str) -> tuple[str, ...]:
        return tuple(name for name in self if self.card(name) == card)

    def among(self, cards: Iterable[str]) -> "Names":
        """Those cards with their names. Any that is not on the board has just the one."""
        return Names(cards, {card: self.called(card) for card in self.cards})
