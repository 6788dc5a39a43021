"""Turns each intent into a reply, and keeps track of the one question that is open."""

from collections.abc import Callable
from dataclasses import replace

from voicegame.hearing.context import Context
from voicegame.host.dialogue.admission import Admission, Asked, Barred, admit
from voicegame.host.dialogue.in_phase import in_phase
from voicegame.host.dialogue.question import Question, ask, is_loose_talk
from voicegame.host.dialogue.read_backs import needs_read_back, read_back, typed_on_page
from voicegame.host.dialogue.reply import Handler, LongAnswer, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.handlers import Handlers
from voicegame.host.requests import LONGEST_LINE, ROOM, Request, Source
from voicegame.language.intents import KEY_STEPS, Act, Expect, Intent
from voicegame.language.understanding import understand
from voicegame.rules import Phase

_EXPECTED = {Phase.CLUE: Expect.CLUE, Phase.GUESS: Expect.GUESS, Phase.SUDDEN_DEATH: Expect.GUESS}


class Conversation:
    def __init__(self, keeper: Keeper, equipment: Equipment, dealing: Dealing, interviews: bool) -> None:
        self.keeper, self.equipment = keeper, equipment
        self.evening = keeper.evening
        self._asked: Asked | None = None
        self._questions_asked = 0
        self.over = False
        self._last = Reply()
        self.handlers = handlers = Handlers(keeper, equipment, dealing, interviews)
        self._timer, self._lesson = handlers.timer, handlers.lesson
        self._by_act: dict[Act, Handler] = handlers.by_act | {Act.REPEAT: self._repeat, Act.QUIT: self._quit}

    @property
    def question(self) -> Question | None:
        return self._asked.question if self._asked else None

    @property
    def enlarged(self) -> str:
        return self._last.enlarges

    @property
    def expect(self) -> Expect:
        if self.question:
            return self.question.expect
        return Expect.COMMAND if self._timer.paused else _EXPECTED.get(self.evening.view.phase, Expect.COMMAND)

    @property
    def context(self) -> Context:
        """All that the listener is told."""
        options = self.question.options if self.question else ()
        # "Paper" or "Duet" is heard as a card is.
        words = self.evening.card_names.among(self.evening.view.words + options)
        return Context(
            self.expect, words, self.handlers.repairs.refused, options, self._asked.number if self._asked else 0
        )

    @property
    def computer_is_due(self) -> bool:
        return not (self.question or self._timer.paused or self.over) and self.handlers.computer.due

    def respond(self, request: Request) -> Reply:
        said, source = request.said, request.source
        if isinstance(said, str) and len(said) > LONGEST_LINE:
            return self.turn(lambda: self.evening.tell("refusal.long_line", limit=LONGEST_LINE))
        intent = self._parse(said) if isinstance(said, str) else said
        if isinstance(said, str) and source is Source.PAGE:
            intent = typed_on_page(intent, self.evening.view)
        if intent.act in KEY_STEPS:
            reply = self._by_act[intent.act](intent, source)
            return self.aside(reply) if reply.text else reply
        self.stop_countdown()
        if intent.act is Act.TALK and not request.addressed:
            return Reply()
        fresh = in_phase(intent, request, self.evening)
        admission = admit(intent, fresh, request, self._asked, self.evening.view)
        if admission.refusal and not admission.may_answer:
            return self._refuse(admission.refusal, request)
        return self.turn(lambda: self._take(intent, fresh, admission, request), request.device)

    def stop_countdown(self) -> None:
        """From now on the open question needs a yes."""
        if self._asked and self._asked.question.counts_down:
            self._asked = replace(self._asked, question=replace(self._asked.question, counts_down=False))

    def pass_question_to(self, device: str) -> None:
        self._asked = self._asked and replace(self._asked, device=device)

    def turn(self, act: Callable[[], Reply], device: str = ROOM) -> Reply:
        """Do something that may change the game. Its reply's question, if any, becomes the open one."""
        evening = self.evening
        before = evening.play.number, evening.play.practice, evening.play.game.history, evening.view.phase
        reply = act()
        if before != (evening.play.number, evening.play.practice, evening.play.game.history, evening.view.phase):
            self.handlers.repairs.forget()
            self.handlers.answers.bookmark = LongAnswer(())
            if self._lesson.running and before[1]:
                reply = self._lesson.coach(reply)
        self._open(reply.question, device)
        self._last = reply
        return reply

    def aside(self, reply: Reply) -> Reply:
        """Say something out of turn, and ask the open question again."""
        return reply + Reply(question=self.question)

    def lapse(self, was_heard: bool) -> Reply:
        assert self._asked
        question = self._asked.question
        if question.counts_down and was_heard:
            return self.turn(lambda: question.answer(Intent(Act.YES), Source.VOICE) or Reply(), self._asked.device)
        if question.dropped:
            question.dropped()
        return self.turn(question.lapse or (lambda: self.evening.tell("ask.lapsed")))

    def _parse(self, text: str) -> Intent:
        book = self.evening.phrasebook
        if self.question and self.question.yes_or_no and (act := book.initials.get(text.strip().lower())):
            return Intent(act)
        return understand(book, text, self.expect, self.context.words)

    def _open(self, question: Question | None, device: str) -> None:
        """A question that is asked again is still the same one."""
        if question and self._asked and question.answer is self._asked.question.answer:
            self._asked = replace(self._asked, question=question)
        else:
            self._questions_asked += 1
            self._asked = Asked(question, self._questions_asked, device) if question else None

    def _take(self, intent: Intent, fresh: Intent, admission: Admission, request: Request) -> Reply:
        question = self.question
        if question and admission.may_answer and (reply := self._answer(question, intent, request.source)):
            return reply
        if admission.refusal:
            return self._refuse(admission.refusal, request)
        if question and self._leaves_open(question, fresh):
            reply = self._dispatch(fresh, request.source)
            return reply if reply.question else reply + ask(question)
        if question and question.dropped:
            question.dropped()
        return self._dispatch(fresh, request.source)

    def _answer(self, question: Question, intent: Intent, source: Source) -> Reply | None:
        if intent.act is Act.HELP and question.yes_or_no:
            return self.evening.tell("ask.yes_or_no") + ask(question)
        if intent.act is Act.TEACH and question.patient:
            return self._lesson.start(then=question)
        if intent.act is Act.YES and isinstance(question.about, str) and intent.word not in ("", question.about):
            intent = replace(intent, act=Act.CORRECT)  # "yes, castle" is no yes to "Lemon?"
        if reply := question.answer(intent, source):
            return reply
        is_unclear = intent.act is Act.UNCLEAR and question.expect is Expect.ANSWER
        if is_unclear or (question.patient and is_loose_talk(intent)):
            return self.evening.tell("ask.unclear") + ask(question)
        return None

    def _leaves_open(self, question: Question, intent: Intent) -> bool:
        is_no_move = intent.act in self.handlers.questions or intent.act is Act.TALK
        return intent.act in {*self.handlers.asides, Act.REPEAT} or (question.patient and is_no_move)

    def _refuse(self, refusal: Barred, request: Request) -> Reply:
        """The open question stays, and is asked again."""
        if not request.addressed and not self.question:
            return Reply()
        told = self.aside(self.evening.tell(f"refusal.{refusal}"))
        return replace(told, refuses=True)

    def _dispatch(self, intent: Intent, source: Source) -> Reply:
        evening = self.evening
        if self._timer.paused and intent.act in self.handlers.moves:
            return evening.tell("refusal.paused")
        if self._timer.paused and intent.act is Act.GO_ON:
            intent = replace(intent, act=Act.RESUME)
        if intent.act is Act.END_TURN and self.handlers.computer.in_sudden_death:
            source = source if intent.sure else Source.VOICE
            return evening.confirmed(source, "computer.ask_guess", lambda: self.handlers.computer.move(urged=True))
        if needs_read_back(intent):
            return read_back(evening, intent, source, self._dispatch)
        if self._lesson.running and intent.act is Act.STOP:
            return self._lesson.finish()
        if self._lesson.running and intent.act in self.handlers.table_business:
            return self._lesson.leave() + self._dispatch(intent, source)
        return self._by_act.get(intent.act, self._unclear)(intent, source)

    def _repeat(self, *_: object) -> Reply:
        return replace(self._last, question=None) if self._last.text else self.evening.prompt()

    def _unclear(self, _: Intent, source: Source) -> Reply:
        return self.evening.tell("refusal.paused") if self._timer.paused else self.handlers.repairs.unclear(source)

    def _quit(self, _: Intent, source: Source) -> Reply:
        def leave() -> Reply:
            self.over = True
            return self.evening.tell("evening.goodbye")

        return self.evening.confirmed(source, "ask.quit", leave)
