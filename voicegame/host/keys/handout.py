"""How the spymasters get the key, and showing it to everybody once the game is over."""

from dataclasses import replace
from functools import partial

from voicegame.errors import UserError
from voicegame.host.dialogue.question import ask_patiently, one_of
from voicegame.host.dialogue.reply import Action, Handler, Reply, read
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.keys.earphone import PrivateKey
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mode, Phase, Side

WAYS = ("phones", "paper", "earphone", "screen")
_USES = (Act.USE_PHONES, Act.USE_PAPER, Act.USE_EARPHONE, Act.USE_SCREEN)


class Handout:
    def __init__(self, keeper: Keeper, equipment: Equipment, private_key: PrivateKey) -> None:
        self._keeper, self._evening, self._equipment = keeper, keeper.evening, equipment
        self._private_key = private_key
        self.handlers: dict[Act, Handler] = {
            Act.SHOW_KEY: self._show,
            Act.INVITE: lambda intent, _: self._invite(intent.side),
            **dict.fromkeys(_USES, self._change),
        }

    def hand_out(self, then: Action, on_page: bool = False) -> Reply:
        """At the start of a game: ask how, if that is not known, and set it going."""
        evening = self._evening
        if evening.play.record.deal.printed or not seats.human_spymasters(evening.seating, evening.view):
            return then()
        match evening.settings.game.key:
            case "ask":
                options = {evening.say.phrase(f"key.{way}"): partial(self._choose, way, then) for way in WAYS}
                text = evening.say("key.ask", options=evening.say.either(options))
                by_screen = partial(self.by_screen, then)
                return ask_patiently(one_of(text, options, by_screen, _USES), by_screen)
            case "phones":
                return (self._open_to_phones() or self._show_codes("key.on_screen")) + then()
            case "screen" if on_page:
                return self._show_codes("key.on_page") + then()
            case "paper":
                return self._print() + then()
            case "earphone":
                return self._private_key.ready(then)
        return self.by_screen(then)

    def by_screen(self, then: Action = Reply) -> Reply:
        return self._evening.tell("key.by_screen" if self._equipment.peek else "key.by_terminal") + then()

    def _change(self, intent: Intent, source: Source) -> Reply:
        way = intent.act.removeprefix("use_")
        choose = partial(self._choose, way, self._evening.prompt)
        question = "meant.use_phones" if way == "phones" else "key.use"  # it says that the network is opened
        return self._evening.confirmed(source, question, choose, way=self._evening.say.phrase(f"key.{way}"))

    def _choose(self, way: str, then: Action) -> Reply:
        remembered = self._keeper.change("game.key", way)
        if way == "earphone":
            return remembered + self._private_key.choose(then)
        if way == "phones":
            return remembered + (self._open_to_phones() or self._invite(None)) + then()
        return remembered + (self._print() + then() if way == "paper" else self.by_screen(then))

    def _open_to_phones(self) -> Reply | None:
        """None if it worked."""
        try:
            if open_to_phones := self._equipment.open_to_phones:
                open_to_phones()
        except UserError as error:
            return self._evening.tell("key.no_phones", reason=error)
        return None

    def _show_codes(self, saying: str) -> Reply:
        """Without reading them out. In a game that goes on, the spymasters have their key already."""
        evening = self._evening
        if self._equipment.invite is None or not evening.untouched:
            return evening.tell("key.by_phones")
        self._equipment.invite(evening.view, self._invited(None))
        return evening.tell(saying)

    def _invited(self, side: Side | None) -> Side | None:
        people = seats.human_spymasters(self._evening.seating, self._evening.view)
        return people[0] if len(people) == 1 else side if side in people else None

    def _invite(self, side: Side | None) -> Reply:
        evening = self._evening
        if self._equipment.invite is None:
            return evening.tell("key.phones_off")
        invitation = self._equipment.invite(evening.view, self._invited(side))
        pins = (evening.tell("key.pin", side=side, pin=" ".join(pin)) for side, pin in invitation.pins.items())
        return sum(pins, evening.tell("key.invitation", address=invitation.address))

    def _print(self) -> Reply:
        evening = self._evening
        try:
            path = self._equipment.print_board(evening.play.record.deal) if self._equipment.print_board else None
        except UserError as error:
            return evening.tell("key.not_printed", reason=error)
        return evening.tell("key.printed", path=path) if path else Reply()

    def _show(self, _: Intent, source: Source) -> Reply:
        evening = self._evening
        if evening.view.phase is Phase.OVER:
            return evening.confirmed(source, "ask.show_key", self._show_to_all)
        if self._equipment.peek and source is not Source.PAGE:
            return evening.confirmed(source, "key.ask_peek", self._peek)
        how = {"phones": "key.by_phones", "earphone": "earphone.keys"}.get(evening.settings.game.key, "key.by_terminal")
        is_alone = seats.may_hear_key(evening.seating, evening.view)
        return evening.tell("computer.offer_aloud" if is_alone else "key.secret") + evening.tell(how)

    def _peek(self) -> Reply:
        if peek := self._equipment.peek:
            peek()
        return self._evening.tell("key.peek")

    def _show_to_all(self) -> Reply:
        evening, say = self._evening, self._evening.say
        self._keeper.put(replace(evening.play, key_shown=True))
        lines = []
        for view in evening.faces():
            if view.public.mode is Mode.DUET:
                lines.append(say("key.face", side=view.side))
            lines += readings.key(say, view)
        return read(lines)
