"""The computer in a player's seat. Its guesser is handed the public view, as any guesser is."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.errors import UserError
from voicegame.host.dialogue.reply import Handler, Reply, read, tell
from voicegame.host.equipment import Equipment
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Intent
from voicegame.rules import (
    Call,
    Clue,
    Cover,
    GiveClue,
    Guess,
    Mean,
    Mode,
    Phase,
    Side,
    SpymasterView,
    review,
    spymaster_view,
)
from voicegame.words.card_kinds import CardKind

if TYPE_CHECKING:
    from voicegame.players.level import Level
    from voicegame.players.seats import Players
    from voicegame.players.spymaster import Plan

SURE_ENOUGH = 0.7  # in sudden death it goes first only with a hunch this good; otherwise it waits for "your turn"


class Computer:
    def __init__(self, keeper: Keeper, equipment: Equipment) -> None:
        self._keeper, self._evening, self._equipment = keeper, keeper.evening, equipment
        self._players: Players | None = None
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
        is_partner = self._is("guesser", Side.B)
        return view.phase is Phase.SUDDEN_DEATH and is_partner and Side.A not in view.finished

    def take_seats(self) -> Reply:
        """Get ready for the seats that are the computer's in this game, and say which they are."""
        evening, view = self._evening, self._evening.view
        told = Reply()
        if view.mode is Mode.DUET:
            told = evening.tell("computer.partner") if "partner" in evening.seating.computer else told
        else:
            for role in ("spymaster", "guesser"):
                sides = [side for side in view.sides if self._is(role, side)]
                if sides:
                    told += evening.tell(f"computer.both_{role}s" if sides[1:] else f"computer.{role}", side=sides[0])
        self._unstudied = list(view.words) if told.sentences else []
        if not told.sentences:
            return told
        players = self._load()
        if isinstance(players, Reply):
            return players + self._leave()
        if strangers := players.guesser(self._level).strangers(view.visible):
            told += evening.tell("computer.strangers", words=", ".join(strangers))
        if evening.hears and seats.may_hear_key(evening.seating, view):
            told += evening.tell("computer.offer_aloud")
        return told

    def study(self) -> bool:
        """Look up one more word of a new board, so that the first move is quick. False when there is none."""
        if not self._players or not self._unstudied:
            return False
        self._players.guesser(self._level).study(self._unstudied.pop())
        return True

    def move(self, urged: bool = False) -> Reply:
        evening, view = self._evening, self._evening.view
        players = self._load()
        if isinstance(players, Reply):
            return players + self._leave() + evening.prompt()
        guesser, spymaster = players.guesser(self._level), players.spymaster(self._level)
        if view.phase is Phase.CLUE:
            plan = spymaster.clue(spymaster_view(evening.play.game, view.turn))
            spelling = [readings.spelling(evening.say, plan.word)] * plan.spelt
            reply = evening.tell("computer.clue") + self._keeper.make(GiveClue(Clue(plan.word, plan.number)), *spelling)
            self._keeper.note(Mean(len(view.history), plan.targets, plan.reasons))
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

    def suggest(self, view: SpymasterView) -> "Plan | Reply":
        """The clue that it would give in that spymaster's seat, or why it can't."""
        players = self._load()
        return players if isinstance(players, Reply) else players.spymaster(self._level).clue(view)

    def explain(self, *_: object) -> Reply:
        """Its clues' reasons would give agents away, so they wait for the review. Those for its guesses are public."""
        evening, view = self._evening, self._evening.view
        reviewed = review(evening.play.game)
        lines = []
        for index, turn in enumerate(view.history):
            if not turn.clue:
                continue
            guessing_side = turn.side.other if view.mode is Mode.DUET else turn.side
            if reviewed and evening.play.game.reasons.get(index) and reviewed[index].explained:
                words = readings.explained(reviewed[index].explained)
                lines.append(evening.say("computer.why_clue", word=turn.clue.word, words=words))
            elif turn.guesses and self._players and self._is("guesser", guessing_side):
                guesser = self._players.guesser(self._level)
                words = readings.explained(
                    [guesser.reason(turn.clue.word, pick.word) or pick.word for pick in turn.guesses]
                )
                lines.append(evening.say("computer.why_guess", word=turn.clue.word, words=words))
        if view.phase is Phase.OVER:
            return read(lines) if lines else evening.tell("computer.why_nothing")
        later = [evening.say("computer.why_later")] * any(self._is("spymaster", side) for side in view.sides)
        return tell(*(lines[-1:] + later or [evening.say("computer.why_nothing")]))

    @property
    def _level(self) -> "Level":
        from voicegame.players.level import Level  # a game of people loads nothing of the players

        return Level(self._evening.settings.computer.level)

    def _is(self, role: str, side: Side) -> bool:
        return seats.computer_is(self._evening.seating, self._evening.view.mode, role, side)

    def _load(self) -> "Players | Reply":
        """The players for this game's language, or why there are none."""
        evening, language = self._evening, self._evening.phrasebook.code
        if evening.play.record.deal.card_kind is CardKind.OWN_PICTURES:
            return evening.tell("pictures.no_computer")
        if self._players is None or self._players.links.language != language:
            self._players = None  # two languages need not be in memory at once
            try:
                self._players = self._equipment.computer(language) if self._equipment.computer else None
            except UserError as error:
                return evening.tell("computer.failed", reason=evening.phrasebook.explain(error))
        if self._players:
            self._players.links.things = self._things
        return self._players or evening.tell("computer.no_table")

    def _things(self, card: str) -> tuple[str, ...]:
        picture = self._evening.pictures.get(card)
        return picture.things if picture else (card,)

    def _leave(self) -> Reply:
        return self._keeper.reseat(replace(self._evening.seating, computer=()))

    def _reseat(self, intent: Intent, source: Source) -> Reply:
        evening, role = self._evening, intent.act.removeprefix("seat_")
        if intent.act is Act.UNSEAT:
            return self._leave() + evening.tell("computer.gone") + evening.prompt()
        if (role == "partner") != (evening.view.mode is Mode.DUET):
            return evening.tell("computer.wrong_seat")
        seat = f"{intent.side} {role}" if intent.side in evening.view.sides else role
        return evening.confirmed(source, f"computer.ask_{role}", partial(self._take, seat))

    def _take(self, seat: str) -> Reply:
        evening = self._evening
        saved = self._keeper.reseat(seats.with_computer(evening.seating, evening.view, seat))
        return saved + self.take_seats() + evening.prompt()
