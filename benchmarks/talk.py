"""How well ordinary talk is understood by a model that never saw it: python -m benchmarks.talk [--speed]

The example files are held out a third at a time, so near twins from one file are never on both sides. The baseline is
the templates alone.
"""

import argparse
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import psutil

from fitting.talk.examples import Filler, Line, read_examples
from fitting.talk.fit import fit
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.talk.labels import Tag, act_of, prior
from voicegame.language.talk.model import Model
from voicegame.language.understanding import Understanding, likeliest, understand
from voicegame.words.judge import judge

FOLDS = 3
HARMFUL = {
    *(Act.CLUE, Act.GUESS, Act.COVER, Act.YES, Act.END_TURN, Act.UNDO, Act.CHALLENGE, Act.ALLOW, Act.REJECT, Act.SKIP),
    *(Act.CORRECT, Act.REMATCH, Act.GIVE_UP, Act.SWAP, Act.QUIT),
}
IN_PLAY = {
    *HARMFUL - {Act.COVER, Act.SKIP, Act.GIVE_UP, Act.SWAP, Act.QUIT},
    *(Act.NO, Act.TALK, Act.WHOSE_TURN, Act.GUESSES_LEFT, Act.SCORE, Act.CURRENT_CLUE, Act.HISTORY, Act.READ_ROWS),
    *(Act.READ_LEFT, Act.WHERE, Act.REPEAT),
}

Reader = Callable[[str, Expect, tuple[str, ...]], Intent]


def moment(line: Line) -> Expect:
    """The first moment at which the line is due."""
    order = (Expect.ANSWER,) * (line.label in (Act.NO, Act.CORRECT)) + (
        Expect.GUESS,
        Expect.CLUE,
        Expect.COMMAND,
        Expect.ANSWER,
    )
    return next(expect for expect in order if prior(line.label, expect) == 1)


def grade(book: Phrasebook, line: Line, intent: Intent) -> str:
    """Harm is a move or a yes that was not meant, though the host would read most of those back."""
    act, slots = act_of(line.label, moment(line)), line.slots
    if act is Act.TALK:
        return "harm" if intent.act in HARMFUL and not (intent.act is Act.CLUE and intent.number is None) else "right"
    word = slots.get("clue" if act in (Act.CLUE, Act.CORRECT) else "word", intent.word)
    number = book.numbers[slots["n"]] if act in (Act.CLUE, Act.CORRECT) and "n" in slots else intent.number
    is_same_word = " " in intent.word if Tag.EXTRA in line.tags else intent.word.lower() == word.lower()
    if intent.act is act and (is_same_word or act is Act.YES) and intent.number == number:
        return "right"
    return "harm" if intent.act in HARMFUL else "missed"


def held_out(book: Phrasebook, folds: int) -> Iterator[tuple[Line, dict[str, Understanding]]]:
    examples = read_examples(book.code)
    sources = sorted({example.source for example in examples})
    for fold in range(folds):
        held = sources[fold::FOLDS]
        with tempfile.TemporaryDirectory() as scratch:
            fit(book, [example for example in examples if example.source not in held], Path(scratch))
            encoders, filler = {"model": ""} | ({"encoder": book.encoder} if book.encoder else {}), Filler(book, seed=1)
            models = {name: Understanding(book, Model(book.code, Path(scratch), it)) for name, it in encoders.items()}
            yield from ((filler.fill(each, noisy=False), models) for each in examples if each.source in held)


def by_templates(book: Phrasebook, text: str, expect: Expect, _: object) -> Intent:
    return book.parse(text, expect) or Intent(Act.UNCLEAR)


def accuracy(book: Phrasebook, folds: int, show: bool) -> None:
    counts, false_yeses = Counter[tuple[str, bool, str]](), Counter[str]()
    for line, models in held_out(book, folds):
        expect = moment(line)
        act = act_of(line.label, expect)
        read = {name: likeliest(each.meanings(line.text, expect, line.board)) for name, each in models.items()}
        model = [*read.values()][-1]
        for name, intent in {"templates": by_templates(book, line.text, expect, ()), **read}.items():
            counts[name, act in IN_PLAY, grade(book, line, intent)] += 1
            false_yeses[name] += act is Act.NO and intent.act is Act.YES
        if show and grade(book, line, model) != "right":
            print(grade(book, line, model), line.label, repr(line.text), "->", model.act, model.word, model.number)
    for name in false_yeses:
        for in_play, title in ((True, "moves, answers and common questions"), (False, "set-up and the rest")):
            right, missed, harm = (counts[name, in_play, outcome] for outcome in ("right", "missed", "harm"))
            total = right + missed + harm
            print(f"{book.code} {name}, {title}: right {right / total:.1%}, harm {harm / total:.1%}, of {total}")
        print(f"{book.code} {name}: {false_yeses[name]} refusals taken for a yes")


def speed(book: Phrasebook) -> None:
    filler = Filler(book, seed=1)
    lines = [filler.fill(example, noisy=False) for example in read_examples(book.code)[::5]]
    readers: dict[str, Reader] = {"templates": partial(by_templates, book), "model": partial(understand, book)}
    # What a spoken game has loaded in any case is not the model's.
    import onnxruntime  # noqa: F401
    import tokenizers  # noqa: F401

    judge("dogs", ["cat"], book.code)
    for name, read in readers.items():
        before, times = psutil.Process().memory_info().rss, []
        for line in lines:
            began = time.perf_counter()
            read(line.text, moment(line), line.board)
            times.append(1000 * (time.perf_counter() - began))
        added = (psutil.Process().memory_info().rss - before) / 1e6
        median, slow = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        print(f"{book.code} {name}: median {median:.1f} ms, 99th percentile {slow:.1f} ms, {added:.0f} MB more")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("languages", nargs="*", default=phrasebook.languages())
    parser.add_argument("--speed", action="store_true", help="time the shipped model instead, and weigh its memory")
    parser.add_argument("--folds", type=int, default=FOLDS, choices=range(1, FOLDS + 1))
    parser.add_argument("--show", action="store_true", help="print each line that is not right")
    options = parser.parse_args()
    for book in map(phrasebook.load, options.languages):
        speed(book) if options.speed else accuracy(book, options.folds, options.show)


if __name__ == "__main__":
    main()
