"""What the cards on a board may be called. A word has one name, and a picture one more for each thing in it."""

from collections.abc import Collection, Iterable, Mapping

from voicegame.words.spelling import fold


class Names(tuple[str, ...]):
    """Every name that points to one card: the cards' own first, row by row. Plain words stand wherever this does."""

    cards: tuple[str, ...]
    usual: tuple[str, ...]  # what people mostly say: a word itself, or the noun for a thing in a picture
    _others: Mapping[str, Iterable[str]]
    _owners: dict[str, list[str]]

    def __new__(
        cls, cards: Iterable[str], others: Mapping[str, Iterable[str]] | None = None, nouns: Collection[str] = ()
    ) -> "Names":
        """`others` holds each card's further names, and `nouns` are the usual ones among them."""
        own, others, owners = tuple(dict.fromkeys(cards)), others or {}, dict[str, list[str]]()
        for card in own:
            for name in dict.fromkeys(others.get(card, ())):
                owners.setdefault(name, []).append(card)
        owners = {card: [card] for card in own} | {name: its for name, its in owners.items() if name not in own}
        names = super().__new__(cls, (name for name, its in owners.items() if len(its) == 1))
        names.cards, names._others, names._owners = own, others, owners
        names.usual = tuple(name for name in names if name in nouns or (name in own and name not in others))
        return names

    @classmethod
    def of(cls, words: Iterable[str]) -> "Names":
        return words if isinstance(words, Names) else cls(words)

    def card(self, name: str) -> str:
        return self._owners[name][0]

    def cards_named(self, names: Iterable[str]) -> tuple[str, ...]:
        """Each card once, in the order of its first name."""
        return tuple(dict.fromkeys(map(self.card, names)))

    def sharing(self, text: str) -> tuple[str, ...]:
        """The cards that the text names, if it names several, as "bird" may."""
        shared = (its for name, its in self._owners.items() if len(its) > 1 and fold(name) == fold(text))
        return tuple(next(shared, ()))

    def among(self, cards: Iterable[str]) -> "Names":
        """Those cards with their names. Any that is not on the board has just the one."""
        return Names(cards, self._others, self.usual)
