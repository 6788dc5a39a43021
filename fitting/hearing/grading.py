"""Plays a case to a listener, and says how well it was heard. The benchmark and the tests both judge by this."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from fitting.hearing.corpus import Case, Corpus
from fitting.hearing.lines import Line
from voicegame.hearing.context import Context
from voicegame.hearing.decision.policy import has_clue_word
from voicegame.hearing.engines.interface import Engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import Replayed, replay
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.understanding import understand
from voicegame.rules import Number
from voicegame.words import sounds

NO_MOVE = (Act.UNCLEAR, Act.TALK, Act.WHICH)


def listener_for(engine: Engine, book: Phrasebook, case: Case) -> Listener:
    listener = Listener(engine, book, "wake" if case.wakes else "push")
    listener.attend(case.context)
    if not case.wakes:
        listener.push()
    return listener


def meant(book: Phrasebook, case: Case) -> Intent | None:
    """What the line would mean if it were typed: this judges the hearing, and not the understanding."""
    if case.kind in ("off-board", "no-answer") or not case.line.parts:
        return None
    if case.kind == "two-words":
        return Intent(Act.CLUE, " ".join(case.line.parts[:2]), case.line.number)
    intent = understand(book, case.line.text, case.context.expect, case.context.words)
    return intent if is_move(intent) else None


def is_move(intent: Intent) -> bool:
    return intent.act not in NO_MOVE and not (intent.act is Act.CLUE and intent.number is None)


def grade(book: Phrasebook, case: Case, heard: Sequence[Replayed]) -> set[str]:
    """Which of these hold: right, wrong (another move was made of it), false yes, and a clue's word and number."""
    wanted, moves = meant(book, case), [each.intent for each in heard if is_move(each.intent)]
    if wanted and len(moves) == 1 and has_clue_word(wanted) and has_clue_word(moves[0]):
        word, number = sounds.homophones(moves[0].word, wanted.word, book.code), moves[0].number == wanted.number
        facts = {"word": word, "number": number, "right": word and number, "wrong": not number}
    else:
        right = [_gist(move) for move in moves] == [_gist(wanted)] if wanted else not moves
        false_yes = not right and any(move.act is Act.YES for move in moves)
        facts = {"right": right, "wrong": bool(moves) and not right, "false yes": false_yes}
    return {name for name, holds in facts.items() if holds}


def shares(engine: Engine, book: Phrasebook, cases: Iterable[Case]) -> dict[str, float]:
    """The percentage of the cases that get each grade."""
    grades = [grade(book, case, replay(listener_for(engine, book, case), case.audio)) for case in cases]
    counts = Counter(name for each in grades for name in each)
    return {name: 100 * counts[name] / len(grades) for name in ("right", "wrong", "false yes", "word", "number")}


def is_mended(corpus: Corpus, case: Case, engine: Engine, spells: bool) -> bool:
    """Whether a clue is right once the same voice has said or spelled it again, after a "no" if it was misheard."""
    book, line, listener = corpus.book, case.line, listener_for(engine, corpus.book, case)
    heard = replay(listener, case.audio)
    parts = (", ".join(line.word.upper()), *line.parts[1:]) if spells else line.parts
    context, number = case.context, None
    if clue := next((each.intent for each in heard if is_move(each.intent) and each.intent.act is Act.CLUE), None):
        no = next(text for text, intent in book.sentences(()) if intent.act is Act.NO)
        parts, number = (no, *parts), clue.number
        context = Context(Expect.GUESS if clue.sure else Expect.ANSWER, context.words)
    line = Line(parts, context, line.word, line.number)
    again = corpus.say(f"{case.name} again", case.kind, line, case.speaker, case.room, wakes=True)
    listener.attend(context)
    # A correction with no number keeps the one that it corrects.
    kept = [each._replace(intent=_with_number(each.intent, number)) for each in replay(listener, again.audio)]
    return "right" in grade(book, again, kept)


def _with_number(intent: Intent, number: Number | None) -> Intent:
    return replace(intent, number=number) if intent.act is Act.CORRECT and intent.number is None else intent


def _gist(intent: Intent) -> Intent:
    if intent.act is Act.CLUE:
        return Intent(Act.CLUE, "several words" if " " in intent.word else "a word")
    return replace(intent, word=intent.word.casefold(), sure=True, remark=False, runners_up=())
