"""The key on an earphone: choosing the device by ear, and stepping through the key by keyboard."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from voicegame.host.dialogue.preferences import Preferences
from voicegame.host.dialogue.question import ask_patiently, yes_or_no
from voicegame.host.dialogue.reply import Action, Handler, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import KEY_STEPS, Act, Intent
from voicegame.language.key_cursor import KeyCursor
from voicegame.rules import Side, spymaster_view

if TYPE_CHECKING:
    from voicegame.audio.devices import Device
    from voicegame.speaking.earphone import Earphone

TEST_REPEATS = 3  # the phrase goes on while the table is being asked


class PrivateKey:
    """Nothing that this speaks on the earphone is ever part of a Reply."""

    def __init__(self, keeper: Keeper, equipment: Equipment, preferences: Preferences) -> None:
        self._keeper, self._evening, self._equipment = keeper, keeper.evening, equipment
        self._preferences = preferences
        self._trusted = keeper.evening.settings.voice.earphone  # the device of which the table said that it is private
        self._chosen = ""
        self._holder: tuple[int, Side] | None = None  # with the game's number
        self._cursor = KeyCursor()
        self.handlers: dict[Act, Handler] = dict.fromkeys(KEY_STEPS, self._step)

    def ready(self, then: Action) -> Reply:
        """Hand over the remembered earphone, or choose one."""
        if self._trusted and self._open(self._trusted):
            return self._hand_to(self._sides()[0]) + self._evening.tell("earphone.keys") + then()
        return self.choose(then)

    def choose(self, then: Action) -> Reply:
        earphone = self._open("")
        return self._try(earphone.candidates() if earphone else [], then)

    def whisper(self, side: Side, text: str) -> bool:
        """Say it on the earphone if that side holds it, and tell whether it does."""
        earphone = self._open(self._trusted) if self._trusted else None
        if earphone is None or self._holder != (self._evening.play.number, side):
            return False
        earphone.stop()
        earphone.say([text])
        return True

    def _try(self, devices: Sequence["Device"], then: Action) -> Reply:
        evening = self._evening
        earphone = self._open(devices[0].name if devices else "")
        if not devices or earphone is None:
            self._trusted = ""
            return evening.tell("earphone.none") + then()

        def trust() -> Reply:
            earphone.stop()
            self._trusted = devices[0].name
            return self._keeper.change("voice.earphone", self._trusted) + self.ready(then)

        earphone.say([evening.say("earphone.test")] * TEST_REPEATS)
        text = evening.say("earphone.ask", device=devices[0].label)
        return ask_patiently(
            yes_or_no(text, trust, partial(self._try, devices[1:], then)), partial(self._try, [], then)
        )

    def _open(self, device: str) -> "Earphone | None":
        equipment = self._equipment
        if equipment.earphone is None and equipment.open_earphone:
            equipment.earphone = equipment.open_earphone()
            self._preferences.apply()
        if equipment.earphone and device != self._chosen:
            equipment.earphone.choose(device)
            self._chosen = device
        return equipment.earphone

    def _sides(self) -> list[Side]:
        view = self._evening.view
        return seats.human_spymasters(self._evening.seating, view) or list(view.sides)

    def _hand_to(self, side: Side) -> Reply:
        if earphone := self._equipment.earphone:
            earphone.stop()
        self._holder, self._cursor = (self._evening.play.number, side), KeyCursor()
        return self._evening.tell("earphone.holder", side=side)

    def _step(self, intent: Intent, source: Source) -> Reply:
        evening = self._evening
        if source is not Source.KEYBOARD:
            return evening.tell("refusal.keyboard_only")
        earphone = self._open(self._trusted) if self._trusted else None
        if earphone is None:
            return evening.tell("earphone.not_chosen")
        sides = self._sides()
        if self._holder is None or self._holder[0] != evening.play.number or self._holder[1] not in sides:
            return self._hand_to(sides[0])  # the table hears who listens before anybody does
        if intent.act is Act.KEY_SWAP:
            return self._hand_to(sides[(sides.index(self._holder[1]) + 1) % len(sides)])
        view = spymaster_view(evening.play.game, self._holder[1])
        earphone.stop()
        earphone.say([self._cursor.step(evening.say, view, intent.act)])
        return Reply()
