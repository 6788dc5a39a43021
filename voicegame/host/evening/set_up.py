"""How the table wants to play. It is one value: a change makes a new one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from voicegame.errors import Fault
from voicegame.language import phrasebook
from voicegame.language.phrasebook import Phrasebook
from voicegame.pictures import deck
from voicegame.rules import HouseRules
from voicegame.saves.record import Seating, Stock
from voicegame.settings import Settings
from voicegame.words.card_kinds import CardKind
from voicegame.words.lists import Warn, built_in, read_words

OWN = "own"  # among the lists: the one that the table pasted, or gave as files


@dataclass(frozen=True)
class SetUp:
    """A game keeps the language and the house rules that it was dealt with."""

    settings: Settings
    pool: tuple[str, ...]  # the words to deal from
    lists: tuple[str, ...] = ()  # where they are from
    own_words: tuple[str, ...] = ()
    card_kind: CardKind = CardKind.WORDS  # Duet gets words all the same

    @classmethod
    def read(cls, settings: Settings, warn: Warn = lambda _: None) -> "SetUp":
        language = phrasebook.load(settings.game.language, settings.hearing.wake_word).code
        lists = settings.game.wordlists or (language,)
        pool = tuple(read_words(*settings.game.wordlists, language=language, warn=warn, column=settings.game.column))
        return cls(settings, pool, lists) if set(lists) <= set(built_in()) else cls(settings, pool, (OWN,), pool)

    @classmethod
    def of(cls, settings: Settings, stock: Stock) -> "SetUp":
        return cls(settings, (), (), stock.own_words, stock.card_kind).with_words(stock.language, stock.lists)

    @property
    def phrasebook(self) -> Phrasebook:
        return phrasebook.load(self.settings.game.language, self.settings.hearing.wake_word)

    @property
    def house_rules(self) -> HouseRules:
        return HouseRules(**self.settings.house_rules.model_dump())

    @property
    def seating(self) -> Seating:
        """At the start of the evening."""
        return Seating(self.settings.game.players, self.settings.computer.seats, self.settings.game.three_players)

    @cached_property
    def stock(self) -> Stock:
        own_words = self.own_words if OWN in self.lists else ()
        return Stock(self.settings.game.language, self.lists, own_words, self.card_kind)

    def changed(self, setting: str, value: object) -> "SetUp":
        """`setting` is named as in "voice.rate". For the language and the lists there is `with_words`."""
        return replace(self, settings=self.settings.changed(setting, value))

    def with_words(self, language: str, lists: Sequence[str] = ()) -> "SetUp":
        """With no lists, the language's own. They are never paths, as they may come from any page."""
        lists, known = tuple(dict.fromkeys(lists)) or (language,), built_in()
        if language not in phrasebook.languages():
            raise Fault("set_up.no_language")
        if not set(lists) <= {*known, *([OWN] if self.own_words else [])}:
            raise Fault("set_up.no_list")
        named = [name for name in lists if name != OWN]
        words = [*(self.own_words if OWN in lists else ()), *(read_words(*named, language=language) if named else ())]
        pool = tuple({word.casefold(): word for word in words}.values())
        settings = self.settings.changed("game.language", language)
        if OWN not in lists:  # the table's own words are kept with its games, and not in the settings
            settings = settings.changed("game.wordlists", () if lists == (language,) else lists)
        lacks_pictures = self.card_kind is CardKind.PICTURES and language not in deck.languages()
        kind = CardKind.WORDS if lacks_pictures else self.card_kind
        return replace(self, settings=settings, pool=pool, lists=lists, card_kind=kind)

    def with_own_words(self, words: tuple[str, ...]) -> "SetUp":
        return replace(self, own_words=words, card_kind=CardKind.WORDS).with_words(self.settings.game.language, [OWN])

    def differences(self, before: "SetUp") -> dict[str, object]:
        """The settings to remember, by name."""
        names = [f"{section}.{key}" for section, table in self.settings.model_dump().items() for key in table]
        changed = {name for name in names if self.settings.value(name) != before.settings.value(name)}
        has_new_words = (self.stock.language, self.lists) != (before.stock.language, before.lists)
        if has_new_words and OWN not in self.lists:  # one without the other would mix two languages
            changed |= {"game.language", "game.wordlists"}
        return {name: self.settings.value(name) for name in names if name in changed}


def list_name(book: Phrasebook, name: str) -> str:
    key = "set_up.own" if name == OWN else f"choice.list.{'standard' if name in phrasebook.languages() else name}"
    return book.say(key) if key in book.sayings else name
