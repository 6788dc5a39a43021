"""How the table wants to play. It is one value: a change makes a new one."""

from dataclasses import dataclass, replace

from voicegame.language import phrasebook
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import HouseRules
from voicegame.saves.record import Seating
from voicegame.settings import Settings
from voicegame.words.lists import Warn, read_words


@dataclass(frozen=True)
class SetUp:
    """A game keeps the language and the house rules that it was dealt with."""

    settings: Settings
    pool: tuple[str, ...]  # the words to deal from

    @classmethod
    def read(cls, settings: Settings, warn: Warn = lambda _: None) -> "SetUp":
        language = phrasebook.load(settings.game.language, settings.hearing.wake_word).code
        return cls(settings, tuple(read_words(*settings.game.wordlists, language=language, warn=warn)))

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

    def changed(self, setting: str, value: object) -> "SetUp":
        """`setting` is named as in "voice.rate". Raises UserError if the word lists can't be read."""
        settings = self.settings.changed(setting, value)
        return (
            self.read(settings) if setting in ("game.language", "game.wordlists") else replace(self, settings=settings)
        )
