"""Works out the computer's knowledge at first use, and keeps it beside the models."""

import hashlib
import logging
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from voicegame.folders import model_folders
from voicegame.players import vocabulary
from voicegame.players.embeddings import MiniLM, WordLlama
from voicegame.players.links import Knowledge, Vectors, embed
from voicegame.players.mentions import Mentions, index_mentions
from voicegame.words import wordnet

BATCH = 64
# The kept file is stale when any of these has changed.
_SOURCES = ("embeddings", "lexicon", "links", "mentions", "preparation", "vocabulary")
_PACKAGES = ("better-profanity", "simplemma", "wn", "wordfreq", "wordllama")


def knowledge(minilm: MiniLM, llama: WordLlama, preparing: Callable[[int], None]) -> Knowledge:
    path = model_folders()[-1] / "clue-words.npz"
    if kept := load(path):
        return kept
    made = _work_out(minilm, llama, preparing)
    keep(made, path)
    preparing(100)
    return made


def load(path: Path) -> Knowledge | None:
    """None if the file is absent, damaged or stale."""
    try:
        with path.open("rb") as file, np.load(file) as kept:
            if kept["recipe"] != _recipe():
                return None
            vectors = Vectors(kept["minilm"], kept["llama"], kept["paraphrased"])
            mentions = Mentions(kept["terms"], kept["term"], kept["entry"])
            return Knowledge(kept["clue_words"].tolist(), vectors, mentions)
    except (OSError, EOFError, ValueError, KeyError, BadZipFile):
        return None


def keep(made: Knowledge, path: Path) -> None:
    """The file appears whole or not at all. If it can't be written, the game goes on and prepares again next time."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.stem}-", dir=path.parent) as folder:
            partial = Path(folder, path.name)
            np.savez(partial, recipe=_recipe(), clue_words=made.clue_words, **vars(made.vectors), **vars(made.mentions))
            partial.replace(path)
    except OSError as error:
        logging.getLogger(__name__).warning("Can't keep the computer's clue words in %s: %s.", path, error.strerror)


def _work_out(minilm: MiniLM, llama: WordLlama, preparing: Callable[[int], None]) -> Knowledge:
    preparing(0)
    mentions = index_mentions(wordnet.synsets())
    preparing(25)
    words = vocabulary.clue_words(wordnet.synsets())
    preparing(50)
    starts = range(0, len(words), BATCH)
    batches = []
    for start in starts:
        batches.append(vars(embed(words[start : start + BATCH], minilm, llama)).values())
        if start == starts[len(starts) // 2]:
            preparing(75)
    return Knowledge(words, Vectors(*map(np.vstack, zip(*batches, strict=True))), mentions)


def _recipe() -> str:
    sources = b"".join(Path(__file__).with_stem(name).read_bytes() for name in _SOURCES)
    return hashlib.sha256(sources + " ".join(map(version, _PACKAGES)).encode()).hexdigest()
