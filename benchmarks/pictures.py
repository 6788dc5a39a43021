"""Whether naming a thing in a picture is heard as well as naming a word.

usage: python -m benchmarks.pictures [KIND ...] [--rooms ROOM ...] [--cases N] [--language L] [--misses]

Boards are dealt as in a game. Each kind gets the same voices in the same rooms. They use the button, since a missed
wake word says nothing about what follows it. A guess is right if the game would read that card back, and wrong if it
would make any other move of it.
"""

import argparse
from collections import Counter
from random import Random

from fitting.hearing.corpus import Corpus
from fitting.hearing.grading import is_move, listener_for
from fitting.hearing.lines import Line
from fitting.hearing.rooms import ROOMS
from fitting.hearing.voices import pick_speaker
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.interface import Engine
from voicegame.hearing.recording import replay
from voicegame.language.intents import Act, Expect
from voicegame.language.phrasebook import Phrasebook
from voicegame.words import picture_cards
from voicegame.words.dealer import deal_words
from voicegame.words.lists import read_words

KINDS = ["word", "thing", "other-word", "name", "sentence"]
SENTENCES = {"en": "the one with the {}", "nb": "den med {}", "sl": "tista, kjer je {}"}


def guess(kind: str, book: Phrasebook, rng: Random) -> tuple[Line, str]:
    """What is said, and the card that it means."""
    if kind == "word":
        words = deal_words(read_words(language=book.code), rng, book.code, book.reserved)
        return Line((word := rng.choice(words),), Context(Expect.GUESS, words)), word
    names = picture_cards.names(picture_cards.deal(rng, book.code), book.code, book.reserved)
    things = [thing for picture in picture_cards.on_board(names.cards, book.code).values() for thing in picture.things]
    others = [name for name in names if name not in (*things, *names.cards)]
    name = rng.choice({"name": names.cards, "other-word": others}.get(kind) or [x for x in things if x in names])
    text = SENTENCES[book.code].format(name) if kind == "sentence" else name
    return Line((text,), Context(Expect.GUESS, names)), names.card(name)


def measure(corpus: Corpus, engine: Engine, kind: str, room: str, count: int, show_misses: bool) -> str:
    book, grades = corpus.book, Counter[str]()
    for index in range(count):
        line, card = guess(kind, book, Random(f"{kind} {room} {index}"))
        speaker = pick_speaker("test", book.code, Random(f"{room} {index}"))
        case = corpus.say(f"{room} {index}", "guess", line, speaker, room, wakes=False)
        heard = [each.intent for each in replay(listener_for(engine, book, case), case.audio)]
        moves = [(intent.act, intent.word) for intent in heard if is_move(intent)]
        is_offered = any(card in intent.options for intent in heard)
        grade = "right" if moves == [(Act.GUESS, card)] else "wrong" if moves else "asked" if is_offered else "missed"
        grades[grade] += 1
        if show_misses and grade != "right":
            print(f"    {speaker.voice}: {line.text!r} gave {[(i.act.value, i.word or i.options) for i in heard]}")
    return ", ".join(f"{grade} {grades[grade] / count:.0%}" for grade in ("right", "asked", "missed", "wrong"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", nargs="*", default=KINDS[:2], help=f"of: {', '.join(KINDS)}")
    parser.add_argument("--rooms", nargs="+", default=["quiet", "kitchen"], choices=ROOMS)
    parser.add_argument("--cases", type=int, default=100, help="for each kind and room")
    parser.add_argument("--language", default="en", choices=SENTENCES)
    parser.add_argument("--size", default="small")
    parser.add_argument("--misses", action="store_true", help="print what was not heard right")
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"there is no kind {unknown.pop()!r}")
    corpus = Corpus(options.language, "test")
    engine = open_engine(corpus.book, "whisper", options.size)
    for room in options.rooms:
        for kind in options.kinds:
            print(f"{kind:12}{room:8}", measure(corpus, engine, kind, room, options.cases, options.misses), flush=True)


if __name__ == "__main__":
    main()
