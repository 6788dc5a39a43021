"""Runs the models over a case of the corpus, and marks which of their candidates are right."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz import fuzz

from fitting.hearing.corpus import Case
from fitting.hearing.grading import NO_MOVE
from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import Audio, Hypothesis, Query
from voicegame.hearing.engines.whisper.calibration import Choice
from voicegame.hearing.engines.whisper.engine import WhisperEngine
from voicegame.hearing.engines.whisper.transcript import letters
from voicegame.hearing.engines.whisper.wordings import BARE_CLUE
from voicegame.hearing.segmenter.recent_sound import TICK, RecentSound, ticks
from voicegame.hearing.segmenter.utterance import PAUSE
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.words import sounds

BEFORE_S = 0.5  # about when the button is pressed, or the window with the wake word opens
CLOSE = 75  # percent of a text's letters
NOTHING = Intent(Act.UNCLEAR)


class Trial(NamedTuple):
    choice: Choice
    right: list[bool]  # for each candidate, and last for the choice's `other`, if it has one
    kind: str  # of the case


def trials(engine: WhisperEngine, book: Phrasebook, case: Case) -> Iterator[Trial]:
    """A wording is right if it means what the true one does. A clue's word and number are judged on their own."""
    if case.kind == "spelt":
        yield from _spelt_trials(engine, book, case)
        return
    is_answer = case.context.expect is Expect.ANSWER
    address = Address.WAKE_WORD if case.wakes else Address.NONE if is_answer else Address.BUTTON
    interpreter = Interpreter(book, book.wake_word, case.context)

    def meaning(text: str) -> Intent:
        intent = policy.decide(interpreter.meanings([Hypothesis(text, 1.0)], address))
        if intent.act in NO_MOVE:
            return NOTHING
        word = (
            ("several words" if " " in intent.word else "a word")
            if intent.act in (Act.CLUE, Act.CORRECT)
            else intent.word
        )
        return replace(intent, word=word, sure=True, then=(), remark=False)

    line = case.line
    meant = (
        NOTHING
        if case.kind in ("off-board", "no-answer") and meaning(line.text).act is not Act.NO
        else meaning(line.text)
    )
    if case.kind == "two-words":
        meant = Intent(Act.CLUE, "several words", line.number)
    is_one_clue = meant.act is Act.CLUE and meant.word == "a word" and meant.number is not None
    audio = _as_cut(case)
    for evidence in filter(None, () if audio is None else engine.measure(audio, interpreter.query(address))):
        right = [is_one_clue if text == BARE_CLUE else meaning(text) == meant for text in evidence.wording.candidates]
        close = [r and _is_close(text, case) for text, r in zip(evidence.wording.candidates, right, strict=True)]
        # "lemon" means what "I think it's lemon" does. Were it right too, it would also win on "not lemon".
        right = [*close, False] if any(close) else [*right, meant == NOTHING or not any(right)]
        yield Trial(evidence.wording, right, case.kind)
        if evidence.lone_word and any(right := [text == line.text for text in evidence.lone_word.candidates]):
            yield Trial(evidence.lone_word, right, case.kind)
        if evidence.clue_word and line.word:
            right = [sounds.homophones(word, line.word, book.code) for word in evidence.clue_word.candidates]
            yield Trial(evidence.clue_word, [*right, not any(right)], case.kind)
        numbers = evidence.clue_number.candidates if evidence.clue_number and is_one_clue else ()
        if any(right := [book.numbers[form] == meant.number for form in numbers]):
            yield Trial(evidence.clue_number, right, case.kind)


def _spelt_trials(engine: WhisperEngine, book: Phrasebook, case: Case) -> Iterator[Trial]:
    no = case.line.parts[:1] if case.context.expect is Expect.GUESS else ()
    query, audio = Query(", ".join([book.wake_word] * case.wakes + [*no]), is_spelt=True), _as_cut(case)
    for spelt in filter(None, () if audio is None else engine.measure_letters(audio, query)):
        right = [word == case.line.word for word in spelt.word.candidates]
        yield Trial(spelt.word, [*right, not any(right)], case.kind)


def _is_close(text: str, case: Case) -> bool:
    return case.kind == "clue" if text == BARE_CLUE else fuzz.ratio(letters(text), letters(case.line.text)) >= CLOSE


def _as_cut(case: Case) -> Audio | None:
    """What the segmenter hands on, once the speaker has finished."""
    sound, start = RecentSound(), ticks(case.start - BEFORE_S)
    for tick in case.audio[: (ticks(case.end) + PAUSE) * TICK].reshape(-1, TICK):
        sound.add(tick)
    speech = sound.speech(start).ticks
    return sound.spoken(speech, start, sound.now) if speech else None
