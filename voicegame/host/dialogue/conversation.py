"""Turns each intent into a reply, and keeps track of the one question that is open."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.hearing.context import Context
from voicegame.host.dialogue.answers import Answers
from voicegame.host.dialogue.lesson import Lesson
from voicegame.host.dialogue.preferences import Preferences
from voicegame.host.dialogue.question import Question, ask, is_loose_talk
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, LongAnswer, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.players import Players
from voicegame.host.evening.timer import Timer
from voicegame.host.keys.earphone import PrivateKey
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.clues import Clues
from voicegame.host.moves.computer import Computer
from voicegame.host.moves.disputes import Disputes
from voicegame.host.moves.guesses import Guesses
from voicegame.host.moves.passing import Passing
from voicegame.host.moves.undo import Undo
from voicegame.host.requests import LONGEST_LINE, Source
from voicegame.language.intents import KEY_STEPS, Act, Expect, Intent
from voicegame.rules import Phase

_EXPECTED = {Phase.CLUE: Expect.CLUE, Phase.GUESS: Expect.GUESS, Phase.SUDDEN_DEATH: Expect.GUESS}


class Conversation:
    def __init__(self, keeper: Keeper, equipment: Equipment, dealing: Dealing, interviews: bool) -> None:
        self.keeper, self.equipment = keeper, equipment
        self.evening = evening = keeper.evening
        self.question: Question | None = None
        self._questions_asked = 0
        self.over = False
        self._last = Reply()
        self.repairs, self.timer, self.computer = Repairs(evening), Timer(keeper), Computer(keeper, equipment)
        self.answers, self._lesson = Answers(keeper), Lesson(keeper)
        preferences, guesses = Preferences(keeper, equipment), Guesses(keeper, self.repairs)
        private_key = PrivateKey(keeper, equipment, preferences)
        handout = Handout(keeper, equipment, private_key)
        self.new_games = NewGames(keeper, dealing, handout, self.computer, interviews)

        self._moves = {
            **Clues(keeper, self.repairs, guesses).handlers,
            **guesses.handlers,
            **Passing(keeper).handlers,
            **Disputes(keeper).handlers,
            **Undo(keeper).handlers,
        }
        # These leave a question open; any other intent that doesn't answer it drops it.
        self._asides: dict[Act, Handler] = preferences.handlers | {Act.REPEAT: self._repeat}
        self._table_business = (
            self.new_games.handlers | self.computer.handlers | Players(keeper).handlers | handout.handlers
        )
        self._handlers: dict[Act, Handler] = {
            **self._moves,
            **self._asides,
            **self._table_business,
            **self.answers.handlers,
            **self.timer.handlers,
            **private_key.handlers,
            Act.TEACH: lambda *_: self._lesson.start(),
            Act.QUIT: self._quit,
            Act.YES: lambda *_: evening.tell("refusal.no_question") + evening.prompt(),
        }

    @property
    def expect(self) -> Expect:
        if self.question:
            return self.question.expect
        return Expect.COMMAND if self.timer.paused else _EXPECTED.get(self.evening.view.phase, Expect.COMMAND)

    @property
    def context(self) -> Context:
        """All that the listener is told."""
        options = self.question.options if self.question else ()
        words = tuple(dict.fromkeys(self.evening.view.words + options))  # "paper" or "Duet" is heard as a card is
        return Context(self.expect, words, self.repairs.refused, options, self._questions_asked if self.question else 0)

    @property
    def computer_is_due(self) -> bool:
        return not (self.question or self.timer.paused or self.over) and self.computer.due

    def respond(self, said: Intent | str, source: Source) -> Reply:
        if isinstance(said, str) and len(said) > LONGEST_LINE:
            return self.turn(lambda: self.evening.tell("refusal.long_line", limit=LONGEST_LINE))
        intent = self._parse(said) if isinstance(said, str) else said
        if intent.act in KEY_STEPS:
            reply = self._handlers[intent.act](intent, source)
            return self.aside(reply) if reply.text else reply
        return self.turn(lambda: self._answer(intent, source))

    def turn(self, act: Callable[[], Reply]) -> Reply:
        """Do something that may change the game. Its reply's question, if any, becomes the open one."""
        evening = self.evening
        before = evening.play.number, evening.play.practice, evening.play.game.history, evening.view.phase
        reply = act()
        if before != (evening.play.number, evening.play.practice, evening.play.game.history, evening.view.phase):
            self.timer.clear()
            self.repairs.forget()
            self.answers.bookmark = LongAnswer(())
            if self._lesson.running and before[1]:
                reply = self._lesson.coach(reply)
        self._questions_asked += reply.question not in (None, self.question)
        self.question, self._last = reply.question, reply
        return reply

    def aside(self, reply: Reply) -> Reply:
        """Say something out of turn, and ask the open question again."""
        return reply + Reply(question=self.question)

    def lapse(self, was_heard: bool) -> Reply:
        question = self.question
        assert question
        if question.counts_down and was_heard:
            return self.respond(Intent(Act.YES), Source.VOICE)
        return self.turn(question.lapse or (lambda: self.evening.tell("ask.lapsed")))

    def _parse(self, text: str) -> Intent:
        book = self.evening.phrasebook
        if self.question and self.question.yes_or_no and (act := book.initials.get(text.strip().lower())):
            return Intent(act)
        return book.parse(text, self.expect) or Intent(Act.UNCLEAR)

    def _answer(self, intent: Intent, source: Source) -> Reply:
        question = self.question
        if question is None:
            return self._dispatch(intent, source)
        again = ask(replace(question, counts_down=False))
        if intent.act is Act.HELP and question.yes_or_no:
            return self.evening.tell("ask.yes_or_no") + again
        if intent.act is Act.UNCLEAR and question.expect is Expect.ANSWER:
            return self.evening.tell("ask.unclear") + again
        if intent.act in self._asides:
            return self._dispatch(intent, source) + again
        if intent.act is Act.TEACH and question.patient:
            return self._lesson.start(then=question)
        if reply := question.answer(intent, source):
            return reply
        if question.patient and is_loose_talk(intent):
            return self.evening.tell("ask.unclear") + again
        if question.patient and intent.act in self.answers.handlers:
            return self._dispatch(intent, source) + again
        return self._dispatch(intent, source)

    def _dispatch(self, intent: Intent, source: Source) -> Reply:
        evening = self.evening
        if self.timer.paused and intent.act in self._moves:
            return evening.tell("refusal.paused")
        if self.timer.paused and intent.act is Act.GO_ON:
            intent = Intent(Act.RESUME)
        if self._lesson.running and intent.act is Act.STOP:
            return self._lesson.finish()
        if self._lesson.running and intent.act in self._table_business:
            return self._lesson.leave() + self._dispatch(intent, source)
        if intent.act is Act.END_TURN and self.computer.in_sudden_death:
            return evening.confirmed(source, "computer.ask_guess", lambda: self.computer.move(urged=True))
        if intent.act is Act.GUESS and intent.row and evening.view.phase not in (Phase.GUESS, Phase.SUDDEN_DEATH):
            intent = replace(intent, act=Act.AT)
        return self._handlers.get(intent.act, self._unclear)(intent, source)

    def _repeat(self, *_: object) -> Reply:
        return replace(self._last, question=None) if self._last.text else self.evening.prompt()

    def _unclear(self, _: Intent, source: Source) -> Reply:
        return self.evening.tell("refusal.paused") if self.timer.paused else self.repairs.unclear(source)

    def _quit(self, _: Intent, source: Source) -> Reply:
        def leave() -> Reply:
            self.over = True
            return self.evening.tell("evening.goodbye")

        return self.evening.confirmed(source, "ask.quit", leave)
