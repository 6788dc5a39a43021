"""A clue that is said again, as in "no, tree, two", is heard as a clue, though a guess or an answer is due.

An engine that expects a clue hears its word and its number far better than it does in a free sentence.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from voicegame.hearing.decision import policy
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import Audio, Engine, Hypothesis
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.words import sounds

MOST_WORDS = 3  # that a recogniser may make of a word and a number
ALIKE = 0.5  # of the sounds: "now" and "note" pass for "no", and "free" and "or" for numbers


def recognise(
    engine: Engine, audio: Audio, interpreter: Interpreter, address: Address, opinions: Iterator[list[Hypothesis]]
) -> Iterator[list[Hypothesis]]:
    """The `opinions`, until one of them looks like a clue. From then on, the opinions of it as a clue."""
    for hypotheses in opinions:
        lead = _words_before_clue(hypotheses, interpreter, address)
        if lead is None:
            yield hypotheses
            continue
        query = interpreter.expecting(Expect.CLUE).query(address)
        query = replace(query, wake_word=", ".join(filter(None, [query.wake_word, *lead])))
        for as_clue in engine.recognise(audio, query):
            yield [replace(each, text=", ".join(filter(None, [*lead, each.text]))) for each in as_clue]
        return


def _words_before_clue(hypotheses: list[Hypothesis], interpreter: Interpreter, address: Address) -> list[str] | None:
    """A no, or nothing. None if it is not shaped like a clue, or makes sense as something else."""
    book, expect = interpreter.phrasebook, interpreter.context.expect
    if expect not in (Expect.GUESS, Expect.ANSWER) or not hypotheses:
        return None
    words = re.findall(r"[^\W\d]+|\d+", max(hypotheses, key=lambda each: each.probability).text.casefold())
    if len(words) < 2 or not _may_be_clue(policy.decide(interpreter.meanings(hypotheses, address))):
        return None
    no = interpreter.word_for(Act.NO)
    has_no = sounds.similarity(words[0], no, book.code) >= ALIKE if address.is_certain else words[0] == no
    if not 2 <= len(words) - has_no <= MOST_WORDS or not _is_like_number(words[-1], book):
        return None
    return [no] if has_no else [] if address.is_certain and expect is Expect.ANSWER else None


def _may_be_clue(intent: Intent) -> bool:
    return intent.act in (Act.UNCLEAR, Act.TALK, Act.CLUE) or (intent.act is Act.CORRECT and bool(intent.word))


def _is_like_number(word: str, book: Phrasebook) -> bool:
    said = book.number_words.values()
    return word in book.numbers or any(sounds.similarity(word, number, book.code) >= ALIKE for number in said)
