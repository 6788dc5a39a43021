"""What the host has asked, and what each answer will do."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from voicegame.host.dialogue.reply import Action, Reply
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Expect, Intent
from voicegame.rules import Clue
from voicegame.words.spelling import fold, tokens

READ_BACK_SECONDS = 10.0
COUNTDOWN_SECONDS = 3.0
SET_UP_SECONDS = 30.0  # the table has to talk these over


@dataclass(frozen=True)
class Question:
    text: str
    answer: Callable[[Intent, Source], Reply | None]  # None: that was no answer, so the question is dropped
    lapse: Callable[[], Reply] | None = None  # what silence leads to, if not to nothing
    seconds: float = READ_BACK_SECONDS
    expect: Expect = Expect.ANSWER
    yes_or_no: bool = False
    about: str | Clue | None = None  # what was read back
    options: tuple[str, ...] = ()
    counts_down: bool = False  # silence is a yes
    patient: bool = False  # it is asked again after help, a reading or the lesson
    move: Intent | None = None  # what an answer makes, if that is not every seat's to make
    dropped: Callable[[], object] | None = None  # called when the table goes on to something else


def ask(question: Question) -> Reply:
    return Reply(question=question)


def only_for(move: Intent, reply: Reply) -> Reply:
    """The reply's question may be answered only by a seat that may make this move."""
    return replace(reply, question=reply.question and replace(reply.question, move=move))


def yes_or_no(text: str, on_yes: Action, on_no: Action, about: str | Clue | None = None) -> Question:
    def answer(intent: Intent, _: Source) -> Reply | None:
        action = {Act.YES: on_yes, Act.NO: on_no, Act.STOP: on_no}.get(intent.act)
        return action() if action else None

    return Question(text, answer, yes_or_no=True, about=about)


def one_of(text: str, options: Mapping[str, Action], on_no: Action, acts: Sequence[Act] = ()) -> Question:
    """Answered by "the first one", by name, or by the act that asks for an option, in their order."""

    def answer(intent: Intent, _: Source) -> Reply | None:
        if intent.act is Act.NO:
            return on_no()
        picked = chosen(intent, options) or (_named(intent.word, options) if is_loose_talk(intent) else None)
        picked = picked or dict(zip(acts, options, strict=False)).get(intent.act)
        return options[picked]() if picked else None

    return Question(text, answer, options=tuple(options))


def chosen(intent: Intent, options: Iterable[str]) -> str | None:
    numbered: dict[object, str] = dict(enumerate(options, 1))
    return numbered.get(intent.number) if intent.act in (Act.CHOICE, Act.NUMBER) else None


def is_loose_talk(intent: Intent) -> bool:
    """Words that fit no phrase come as a guess, or as a clue of several words: "the classic one"."""
    return intent.act is Act.GUESS or (intent.act is Act.CLUE and " " in intent.word)


def _named(said: str, options: Iterable[str]) -> str | None:
    """The option that has most of the words, as "b" and "on the phone" have of "side B" and "phones"."""
    words = {*tokens(said), fold(said)}
    shared = {name: len(words & {*tokens(name), fold(name), fold(name)[:-1]}) for name in options}
    best, *others = sorted(shared, key=shared.__getitem__, reverse=True)
    return best if shared[best] > max(map(shared.__getitem__, others), default=0) else None


def ask_patiently(question: Question, lapse: Action) -> Reply:
    """Ask patiently, and go on with a default if nobody answers."""
    return ask(replace(question, lapse=lapse, seconds=SET_UP_SECONDS, patient=True))
