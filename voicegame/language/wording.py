"""Fills the sayings of a phrasebook for one table: its names, its wake word and how brief it likes them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from voicegame.errors import UserError
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import UNLIMITED, Identity, Number, Side
from voicegame.words.card_kinds import CardKind

# Where a saying speaks of words, a twin under one of these prefixes stands in for it.
_TWINS = {CardKind.PICTURES: ("for_pictures",), CardKind.OWN_PICTURES: ("for_own_pictures", "for_pictures")}


@dataclass(frozen=True)
class Wording:
    phrasebook: Phrasebook
    names: Mapping[Side, str] = field(default_factory=dict)  # of the spymasters, who in Duet are the sides
    teams: Mapping[Side, str] = field(default_factory=dict)
    brief: bool = False
    three_players: bool = False
    needs_wake_word: bool = False
    says_positions: bool = False
    names_taps: bool = False  # there is a page and no microphone
    card_kind: CardKind = CardKind.WORDS

    def __call__(self, key: str, /, **fields: object) -> str:
        """A whole sentence."""
        if self.names_taps and f"tap.{key}" in self.phrasebook.sayings:
            key = f"tap.{key}"
        elif self.brief and f"{key}_short" in self.phrasebook.sayings:
            key += "_short"
        text = self.phrase(key, **fields)
        return text[:1].upper() + text[1:]

    def phrase(self, key: str, /, **fields: object) -> str:
        """A part of a sentence. Sides, identities and errors among the fields are put into words."""
        wake = f"{self.phrasebook.wake_word}, " if self.needs_wake_word else ""
        twins = (f"{prefix}.{key}" for prefix in _TWINS.get(self.card_kind, ()))
        key = next((twin for twin in twins if twin in self.phrasebook.sayings), key)
        return self.phrasebook.say(key, wake=wake, **{name: self._word(value) for name, value in fields.items()})

    def side(self, side: Side) -> str:
        if side in self.teams:
            return self.phrasebook.say("teams.team", name=self.teams[side])
        named = self.names.get(side) if side in (Side.A, Side.B) else None
        return named or self.phrasebook.say(f"side.{side}")

    def number(self, number: Number) -> str:
        return self.phrasebook.say("unlimited") if number == UNLIMITED else self.phrasebook.number_words[number]

    def either(self, options: Iterable[str]) -> str:
        *first, last = options
        return self.phrase("or", first=", ".join(first), last=last) if first else last

    def _word(self, value: object) -> object:
        if isinstance(value, Side):
            return self.side(value)
        if isinstance(value, UserError):
            return self.phrasebook.explain(value)
        return self.phrasebook.say(f"identity.{value}") if isinstance(value, Identity) else value
