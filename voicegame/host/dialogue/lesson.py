"""A practice turn on a board of its own, played through the real conversation."""

from dataclasses import replace

from voicegame.host.dialogue.question import Question, ask
from voicegame.host.dialogue.reply import Reply, tell
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.state import InPlay
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Board, HouseRules, Identity, Mode, Phase
from voicegame.saves.record import Deal, Record
from voicegame.saves.store import restore

# The phrase file's first two words are the agents that the lesson names, and its last is the demo's assassin.
_KEY = (Identity.RED,) * 9 + (Identity.BLUE,) * 8 + (Identity.BYSTANDER,) * 7 + (Identity.ASSASSIN,)


def practice_game(phrasebook: Phrasebook) -> Record:
    board = Board(tuple(phrasebook.say("lesson.words").split()), (_KEY,))
    return Record(Deal(Mode.CLASSIC, phrasebook.code, board, HouseRules()))


class Lesson:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._kept: InPlay | None = None
        self._then: Question | None = None

    @property
    def running(self) -> bool:
        return self._kept is not None

    def start(self, then: Question | None = None) -> Reply:
        """`then` is a set-up question that waits for the lesson's end."""
        evening = self._evening
        if self._kept is None:
            self._kept, self._then = evening.play, then
        record = practice_game(evening.phrasebook)
        self._keeper.put(InPlay(record, restore(record), self._kept.number, practice=True))
        return evening.tell("lesson.start")

    def coach(self, reply: Reply) -> Reply:
        """Follow a practice move with the next step, in place of the usual prompt."""
        evening, view = self._evening, self._evening.view
        if view.phase is Phase.GUESS:
            return reply + evening.tell("lesson.more" if view.guessed else "lesson.guess")
        if not view.history:
            return reply
        prompt = evening.prompt().sentences
        told = replace(reply, sentences=tuple(sentence for sentence in reply.sentences if sentence not in prompt))
        return told + tell(evening.say("lesson.end")) + self.finish()

    def finish(self) -> Reply:
        return self.leave() + (ask(self._then) if self._then else self._evening.prompt())

    def leave(self) -> Reply:
        if self._kept:
            self._keeper.take_up(self._kept)
            self._kept = None
        return self._evening.tell("lesson.left")
