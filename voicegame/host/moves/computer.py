"""The computer in a player's seat. Its guesser is handed the public view, as any guesser is."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.errors import UserError
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Call, Clue, Cover, GiveClue, Guess, Mean, Mode, Phase, Side, spymaster_view

if TYPE_CHECKING:
    from voicegame.players.guesser import Guesser
    from voicegame.players.spymaster import Spymaster

SURE_ENOUGH = 0.7  # in sudden death it goes first only with a hunch this good; otherwise it waits for "your turn"


class Computer:
    def __init__(self, keeper: Keeper, equipment: Equipment) -> None:
        self._keeper, self._evening, self._equipment = keeper, keeper.evening, equipment
        self._players: tuple[Guesser, Spymaster] | None = None
        self._unstudied: list[str] = []
        self._waiting_at: tuple[int, int] | None = None  # the state of sudden death in which it has no hunch
        self.handlers: dict[Act, Handler] = dict.fromkeys(
            (Act.SEAT_SPYMASTER, Act.SEAT_GUESSER, Act.SEAT_PARTNER, Act.UNSEAT), self._reseat
        )

    @property
    def due(self) -> bool:
        evening = self._evening
        if self.in_sudden_death:
            return self._waiting_at != (evening.play.number, evening.public_moves)
        return seats.computer_is_due(evening.seating, evening.view)

    @property
    def in_sudden_death(self) -> bool:
        view = self._evening.view
        is_partner = seats.computer_is(self._evening.seating, view.mode, "guesser", Side.B)
        return view.phase is Phase.SUDDEN_DEATH and is_partner and Side.A not in view.finished

    def take_seats(self) -> Reply:
        """Get ready for the seats that are the computer's in this game, and say which they are."""
        evening, view = self._evening, self._evening.view
        told = Reply()
        if view.mode is Mode.DUET:
            told = evening.tell("computer.partner") if "partner" in evening.seating.computer else told
        else:
            for role in ("spymaster", "guesser"):
                sides = [side for side in view.sides if seats.computer_is(evening.seating, view.mode, role, side)]
                if sides:
                    told += evening.tell(f"computer.both_{role}s" if sides[1:] else f"computer.{role}", side=sides[0])
        self._unstudied = list(view.words) if told.sentences else []
        return (self._load() or told) if told.sentences else told

    def study(self) -> bool:
        """Look up one more word of a new board, so that the first move is quick. False when there is none."""
        if not self._players or not self._unstudied:
            return False
        self._players[0].study(self._unstudied.pop())
        return True

    def move(self, urged: bool = False) -> Reply:
        evening, view = self._evening, self._evening.view
        if failure := self._load():
            return failure + evening.prompt()
        assert self._players
        guesser, spymaster = self._players
        if view.phase is Phase.CLUE:
            plan = spymaster.clue(spymaster_view(evening.play.game, view.turn))
            reply = evening.tell("computer.clue") + self._keeper.make(GiveClue(Clue(plan.word, plan.number)))
            self._keeper.note(Mean(len(view.history), tuple(plan.targets)))
            return reply
        if view.phase is Phase.COVER:
            return self._keeper.make(Cover(spymaster.cover(spymaster_view(evening.play.game, view.turn))))
        if view.phase is Phase.SUDDEN_DEATH:
            hunch = guesser.last_chance(view, Side.B)
            if hunch and (urged or hunch.chance >= SURE_ENOUGH or Side.B in view.finished):
                return evening.tell("computer.guess", word=hunch.word) + self._keeper.make(Guess(hunch.word, Side.B))
            self._waiting_at = evening.play.number, evening.public_moves
            return evening.tell("computer.waits")
        word = guesser.pick(view)
        if word is None:
            return evening.tell("computer.stop") + self._keeper.make(Call.END_TURN)
        reply = evening.tell("computer.guess", word=word) + self._keeper.make(Guess(word))
        if view.clue and not view.guessed and not guesser.knows(view.clue.word):
            return evening.tell("computer.unknown", word=view.clue.word) + reply
        return reply

    def _load(self) -> Reply | None:
        """None if it can play. Otherwise it leaves its seats, and says why."""
        evening = self._evening
        try:
            if evening.phrasebook.code != "en" or self._equipment.computer is None:
                failure = evening.tell("computer.english_only")
            else:
                self._players = self._players or self._equipment.computer()
                return None
        except UserError as error:
            failure = evening.tell("computer.failed", reason=error)
        self._keeper.reseat(replace(evening.seating, computer=()))
        return failure

    def _reseat(self, intent: Intent, source: Source) -> Reply:
        evening, role = self._evening, intent.act.removeprefix("seat_")
        if intent.act is Act.UNSEAT:
            return (
                self._keeper.reseat(replace(evening.seating, computer=()))
                + evening.tell("computer.gone")
                + evening.prompt()
            )
        if (role == "partner") != (evening.view.mode is Mode.DUET):
            return evening.tell("computer.wrong_seat")
        seat = f"{intent.side} {role}" if intent.side in evening.view.sides else role
        return evening.confirmed(source, f"computer.ask_{role}", partial(self._take, seat))

    def _take(self, seat: str) -> Reply:
        evening = self._evening
        saved = self._keeper.reseat(seats.with_computer(evening.seating, evening.view, seat))
        return saved + self.take_seats() + evening.prompt()
