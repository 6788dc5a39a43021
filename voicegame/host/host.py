"""The one queue and the one thread: requests come in, and snapshots and speech go out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread

from voicegame.audio.problems import Problem
from voicegame.hearing.context import Context
from voicegame.host.announcer import Announcer
from voicegame.host.dialogue.conversation import Conversation
from voicegame.host.dialogue.deadline import Deadline
from voicegame.host.dialogue.microphones import Microphones, as_correction, says_the_same
from voicegame.host.dialogue.question import Question
from voicegame.host.dialogue.reply import LongAnswer, Reply, tell
from voicegame.host.publisher import Publisher
from voicegame.host.requests import ROOM, Notice, Request
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language import narration, readings
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mean, Side, SpymasterView, spymaster_view
from voicegame.speaking.earcons import Earcon

TICK_SECONDS = 0.1
LONG_SILENCE_SECONDS = 300  # longer than a spymaster thinks; the table has been away
STOP_SECONDS = 0.3

_DEAFENING = {Problem.NO_PORTAUDIO, Problem.NO_MICROPHONE, Problem.MICROPHONE_LOST}


class Host:
    """Any thread may call the public methods. In `lockstep` it speaks only when it is given a line or a notice."""

    def __init__(self, conversation: Conversation, lockstep: bool = False) -> None:
        self.conversation, self.evening, self._lockstep = conversation, conversation.evening, lockstep
        self.equipment = conversation.equipment
        self.failure: Exception | None = None
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._announcer = Announcer(self.equipment, self._jobs.put, self._bookmark)
        self._thread: Thread | None = None
        self._stopping = False
        self._publisher = Publisher(conversation)
        self.context = conversation.context
        self._attended: Context | None = None
        self._replied_at = self.evening.clock()
        self._deadline: Deadline | None = None
        self._microphones = Microphones(self.evening.clock)
        self._told_once: set[Problem] = set()

    def start(self, opening: Callable[[], Reply], on_end: Callable[[], None]) -> None:
        self._thread = Thread(target=self._run, args=(opening, on_end), name="host", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping = True
        self._jobs.put(lambda: None)
        if self._thread:
            self._thread.join(STOP_SECONDS)

    @property
    def busy(self) -> bool:
        """After `stop`: whether its thread is still in the middle of slow work."""
        return self._thread is not None and self._thread.is_alive()

    def submit(self, request: Request | Notice) -> None:
        self._jobs.put(partial(self._notify, request) if isinstance(request, Notice) else partial(self._take, request))

    def watch(self, show: Callable[[Snapshot], None]) -> None:
        self._publisher.watch(show)

    def spymaster_view(self, side: Side) -> SpymasterView:
        return spymaster_view(self.evening.play.game, side)

    def push_to_talk(self) -> None:
        self._jobs.put(self._push)

    def interrupt(self) -> None:
        self._jobs.put(self._announcer.interrupt)

    def hearing(self, light: Light, heard: str, device: str = ROOM) -> None:
        def show() -> None:
            if device == ROOM:
                self._publisher.hearing, self._publisher.heard = light, heard
                return
            self._microphones.hold(device, light is not Light.READY)
            if light is Light.LISTENING:
                self.conversation.stop_countdown()
                self._announcer.interrupt()

        self._jobs.put(show)

    def report(self, problem: Problem) -> None:
        self._jobs.put(partial(self._report, problem))

    def progress(self, sentence: str) -> None:
        """For the host's own thread, in the middle of slow work."""
        self._announcer.say(tell(sentence), lambda _: None)
        if self._publisher.replies and not self._lockstep:
            self._publisher.add_reply(sentence)
            self._publish()

    def _run(self, opening: Callable[[], Reply], on_end: Callable[[], None]) -> None:
        try:
            self._announce(self._with_computer(self.conversation.turn(opening)))
            while not self._stopping and not (self.conversation.over and not self._announcer.speaking):
                with suppress(Empty):
                    self._jobs.get(timeout=TICK_SECONDS)()
                self._tick()
                self._publish()
                while self._jobs.empty() and self.conversation.handlers.computer.study():
                    pass  # a word at a time, so that no request waits for the whole board
        except Exception as error:  # the main thread raises it, once the terminal is restored
            self.failure = error
        on_end()

    def _take(self, request: Request) -> None:
        said, accepted = request.said, request.seen in (None, self._publisher.version)
        twin, replies, own = self._microphones.twin(request), self._publisher.replies, ""
        if isinstance(said, Intent) and said.act is Act.MEAN:
            accepted = self._mark(said, request.seat)
        elif not accepted or self._microphones.is_left_to_a_phone(request):
            self.conversation.stop_countdown()
        elif twin and says_the_same(twin.request, request):
            own = twin.reply
            if twin.reply == self._publisher.latest.say:
                self.conversation.pass_question_to(request.device)
        else:
            accepted = self._respond(as_correction(twin.request, request) if twin else request)
            own = self._publisher.latest.say if self._publisher.replies > replies else ""
            self._microphones.note(request, own)
        if request.on_reply:
            request.on_reply(replace(self._publisher.latest, say=own))
        if request.done:
            request.done(accepted)

    def _respond(self, request: Request) -> bool:
        """False if it was refused."""
        before, reply = self._before_reply(), self.conversation.respond(request)
        if reply.text or self._lockstep:
            self._announcer.interrupt()
            reply = reply if set(before.sentences) & set(reply.sentences) else before + reply
            self._announce(self._with_computer(reply))
        elif self._deadline:
            self._open_answer_window()  # table talk has used up the push
        return not reply.refuses

    def _mark(self, intent: Intent, seat: Side | None) -> bool:
        history, turn = self.evening.view.history, intent.number
        is_own = isinstance(turn, int) and 0 <= turn < len(history) and history[turn].side is seat
        return is_own and self.conversation.keeper.note(Mean(int(turn or 0), intent.options))

    def _before_reply(self) -> Reply:
        evening, timer = self.evening, self.conversation.handlers.timer
        if self._lockstep:
            return self.conversation.turn(timer.run_out) if timer.seconds_left == 0 else Reply()
        say, view = evening.say, evening.view
        if evening.clock() - self._replied_at < LONG_SILENCE_SECONDS or timer.paused or not view.history or view.winner:
            return Reply()
        banner = narration.banner(say, view)
        return tell(*readings.standing(say, view), banner if banner.endswith("?") else f"{banner}.")

    def _with_computer(self, reply: Reply) -> Reply:
        """With no voice to pace them, the computer's moves join the reply."""
        while self.equipment.speaker is None and self.conversation.computer_is_due:
            reply += self.conversation.turn(self.conversation.handlers.computer.move)
        return reply

    def _tick(self) -> None:
        conversation = self.conversation
        if self._lockstep or self._announcer.speaking or conversation.over:
            return
        if conversation.question:
            self._watch_deadline(conversation.question)
            if self.equipment.hears:
                return
        if conversation.handlers.timer.seconds_left == 0:
            self._announce(self._with_computer(conversation.turn(conversation.handlers.timer.run_out)))
        elif conversation.computer_is_due:
            self._announce(conversation.turn(conversation.handlers.computer.move))

    def _watch_deadline(self, question: Question) -> None:
        """What is being said or recognised just now may be the answer, so wait for it."""
        deadline, ears = self._deadline, self.equipment.ears
        if not deadline or deadline.awaits_silence or not deadline.has_passed(question, self.evening.clock):
            return
        deadline.awaits_silence = True
        if ears and self.equipment.hears:
            ears.after_speech(lambda: self._jobs.put(partial(self._lapse, deadline)))
        else:
            self._lapse(deadline)

    def _lapse(self, deadline: Deadline) -> None:
        question, deadline.awaits_silence = self.conversation.question, False
        if deadline is not self._deadline or not question or self._microphones.phone_is_held:
            return
        if deadline.has_passed(question, self.evening.clock):  # an objection turns a countdown into a longer wait
            # A countdown counts only if an objection could have been heard.
            self._announce(self._with_computer(self.conversation.lapse(deadline.was_heard and self.equipment.hears)))

    def _notify(self, notice: Notice) -> None:
        self._announce(self.conversation.aside(self.evening.tell(notice.key, **notice.fields)), is_notice=True)

    def _report(self, problem: Problem) -> None:
        if problem in _DEAFENING or problem is Problem.MICROPHONE_BACK:
            self.equipment.deaf, self._publisher.hearing = problem in _DEAFENING, Light.READY
        if problem in self._told_once:
            return
        if problem.startswith("no_"):  # both voices and the microphone may each find the same thing missing
            self._told_once.add(problem)
            self._publisher.hold()  # this comes right after the opening, which nobody may have heard
        self._notify(Notice(f"problem.{problem}"))

    def _push(self) -> None:
        self._announcer.interrupt()
        if self.equipment.ears and self.equipment.hears:
            self._announcer.say(Reply(earcon=Earcon.LISTENING), lambda _: None)
            self.equipment.ears.push()

    def _announce(self, reply: Reply, is_notice: bool = False) -> None:
        if not reply.text and not self._lockstep:
            return
        self._publisher.add_reply(reply.text)
        self._replied_at, self._deadline = self.evening.clock(), None
        self._attend()
        self._announcer.say(reply, partial(self._await_answer, reply.question, self._publisher.replies), is_notice)
        self._publish()

    def _await_answer(self, question: Question | None, reply_number: int, was_heard: bool) -> None:
        """A typed table may take its time. Where the game listens, a stray yes must not count for ever."""
        if question and self.equipment.hears and reply_number == self._publisher.replies:
            self._deadline = Deadline(self.evening.clock(), was_heard, self.equipment.speaker is None)
            self._open_answer_window()

    def _open_answer_window(self) -> None:
        ears = self.equipment.ears
        if ears and self.equipment.speaker and self.evening.settings.hearing.listen == "push":
            ears.push()

    def _bookmark(self, reading: LongAnswer) -> None:
        self.conversation.handlers.answers.bookmark = reading

    def _attend(self) -> None:
        self.context = context = self.conversation.context
        if self.equipment.ears and context != self._attended:
            self._attended = context
            self.equipment.ears.attend(context)

    def _publish(self) -> None:
        self._attend()
        self._publisher.publish(self._announcer.speaking)
