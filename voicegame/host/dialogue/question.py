"""What the host has asked, and what each answer will do."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from voicegame.host.dialogue.reply import Action, Reply
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Expect, Intent
from voicegame.rules import Clue
from voicegame.words.spelling import fold, tokens

READ_BACK_SECONDS = 10.0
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


def ask(question: Question) -> Reply:
    return Reply(question=question)


def yes_or_no(text: str, on_yes: Action, on_no: Action, about: str | Clue | None = None) -> Question:
    def answer(intent: Intent, _: Source) -> Reply | None:
        action = {Act.YES: on_yes, Act.NO: on_no, Act.STOP: on_no}.get(intent.act)
        return action() if action else None

    return Question(text, answer, yes_or_no=True, about=about)


def one_of(text: str, options: Mapping[str, Action], on_no: Action, by_name: bool = True) -> Question:
    """Answered by "the first one". Words that were hard to tell apart are not taken `by_name`, but read back."""

    def answer(intent: Intent, _: Source) -> Reply | None:
        if intent.act is Act.NO:
            return on_no()
        numbered: dict[object, Action] = dict(enumerate(options.values(), 1))
        if intent.act in (Act.CHOICE, Act.NUMBER) and intent.number in numbered:
            return numbered[intent.number]()
        named = _named(intent.word, options) if by_name and is_loose_talk(intent) else None
        return options[named]() if named else None

    return Question(text, answer, options=tuple(options))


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
