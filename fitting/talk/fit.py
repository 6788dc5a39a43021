"""Fits one language's classifier and tagger with CRFsuite, and the gist's weights where it has an encoder."""

import hashlib
import json
import lzma
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import pycrfsuite

from fitting.talk.examples import Example, Filler, vocabulary
from voicegame.downloads import store
from voicegame.language import tokens
from voicegame.language.intents import Act
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.talk import features, gist
from voicegame.language.talk.labels import Tag
from voicegame.language.talk.marks import Marker, Token
from voicegame.language.talk.model import GIST, LINES, VOCABULARY, WORDS, Vocabulary, in_all
from voicegame.words.embeddings import MiniLM, open_minilm

FINGERPRINT = "fingerprint.txt"
FILLINGS = 4  # of each example
# c1 drops the weights that do little, which keeps the files small. c2 keeps the rest modest.
LINE_TRAINING = {"c1": 0.02, "c2": 0.02, "max_iterations": 80}
WORD_TRAINING = {"c1": 0.1, "c2": 0.5, "max_iterations": 70}
SHRINKAGE = 0.1  # of the gists' spread, towards the same in every direction: some labels have few examples
SAMPLED = 20  # the fingerprint sees the features of one example in this many


class Seen(NamedTuple):
    """A filled example, as the parts of the model see it."""

    label: str
    line: dict[str, float]
    words: list[list[str]]
    tags: list[str]
    marked: list[Token]


def fit(book: Phrasebook, examples: Sequence[Example], folder: Path) -> None:
    known_in = vocabulary(examples)
    seen = list(_see(book, known_in, [*examples] * FILLINGS))
    tagged = {each.label for each in seen if set(each.tags) - {Tag.FRAMING, Tag.OTHER}} & {*Act} - {Act.TALK}
    by_line = (([each.line], [each.label]) for each in seen)
    by_word = ((each.words, each.tags) for each in seen if each.label in tagged)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / LINES).write_bytes(lzma.compress(_train(by_line, LINE_TRAINING)))
    (folder / WORDS).write_bytes(lzma.compress(_train(by_word, WORD_TRAINING)))
    (folder / VOCABULARY).write_bytes(lzma.compress(json.dumps(known_in).encode()))
    if book.encoder:
        np.savez_compressed(folder / GIST, **_fit_gist(open_minilm(store.ensure(book.encoder)), seen[: len(examples)]))
    (folder / FINGERPRINT).write_text(f"{fingerprint(book, examples)}\n", encoding="utf-8")


def fingerprint(book: Phrasebook, examples: Sequence[Example]) -> str:
    """Changes with the examples, with how they are filled, marked and seen, and with the training's settings."""
    seen = [each._replace(line=sorted(each.line)) for each in _see(book, vocabulary(examples), examples[::SAMPLED])]
    settings = [FILLINGS, LINE_TRAINING, WORD_TRAINING, SHRINKAGE, book.encoder]
    return hashlib.sha256(json.dumps([examples, seen, settings]).encode()).hexdigest()


def _see(book: Phrasebook, known_in: Vocabulary, examples: Iterable[Example]) -> Iterator[Seen]:
    known, rng = in_all(known_in), Random(0)
    filler, marker = Filler(book, seed=0), Marker(book, known)
    for line in map(filler.fill, examples):
        marked, tags = marker.mark(tokens.pieces(line.text, ()), line.board), iter(line.tags)
        yield Seen(
            line.label,
            features.of_line(marked, _remembered(marked, known, rng)),
            features.of_words(marked, _remembered(marked, known_in[line.label], rng), line.label, book.code),
            [[str(next(tags)) for _ in token.text.split()][-1] for token in marked],
            marked,
        )


def _remembered(line: Sequence[Token], known: features.Counts, rng: Random) -> features.Counts:
    """Rare words are often forgotten, so that the model learns how a line looks when it has words that are new."""
    return {
        word: n for word in dict.fromkeys(t.plain for t in line) if (n := known.get(word, 0)) > rng.expovariate(0.7)
    }


def _fit_gist(encoder: MiniLM, seen: Sequence[Seen]) -> dict[str, Any]:
    """Linear discriminant analysis: a label's weights, and then its bias."""
    vectors = np.array([gist.encode(encoder, each.marked)[:-1] for each in seen])
    labels, of_line = np.unique([each.label for each in seen], return_inverse=True)
    means = np.array([vectors[of_line == at].mean(axis=0) for at in range(len(labels))])
    spread = np.cov((vectors - means[of_line]).T)
    weights = np.linalg.solve(spread + SHRINKAGE * spread.diagonal().mean() * np.eye(len(spread)), means.T).T
    biases = np.log(np.bincount(of_line)) - (weights * means).sum(axis=1) / 2
    return dict(zip(labels, np.column_stack([weights, biases]).astype(np.float32), strict=True))


def _train(sequences: Iterable[tuple[Sequence[Any], list[str]]], settings: dict[str, Any]) -> bytes:
    trainer = pycrfsuite.Trainer(params=settings, verbose=False)
    for items, labels in sequences:
        trainer.append(items, labels)
    with tempfile.TemporaryDirectory() as scratch:
        trainer.train(str(path := Path(scratch, "model")))
        return path.read_bytes()
