"""Works out at first use what the English players need of the model and of WordNet, and keeps it beside the models."""

import hashlib
import logging
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from voicegame.folders import model_folders
from voicegame.players import lexicon
from voicegame.players.likeness import Likeness
from voicegame.players.mentions import Mentions, index_mentions
from voicegame.words import wordnet
from voicegame.words.embeddings import MiniLM

BATCH = 64
# The kept file is stale when any of these has changed.
_SOURCES = ("words/embeddings", "players/lexicon", "players/mentions", "players/preparation")


@dataclass(frozen=True)
class Knowledge:
    words: list[str]
    vectors: NDArray[np.float16]  # one for each word
    mentions: Mentions


def likeness(terms: Sequence[str], minilm: MiniLM, preparing: Callable[[int], None]) -> Likeness:
    """A term that somebody has added to the table costs only its own vector."""
    path, words = model_folders()[-1] / "clue-vectors.npz", [lexicon.plain(term) for term in terms]
    known = load(path)
    if known is None:
        known = _work_out(words, minilm, preparing)
        keep(known, path)
        preparing(100)
    elif new := sorted(set(words) - set(known.words)):
        known = Knowledge(known.words + new, np.vstack([known.vectors, _embed(new, minilm)]), known.mentions)
        keep(known, path)
    rows = {word: row for row, word in enumerate(known.words)}
    return Likeness(terms, known.vectors[[rows[word] for word in words]].astype(np.float32), known.mentions, minilm)


def load(path: Path) -> Knowledge | None:
    """None if the file is absent, damaged or stale."""
    try:
        with path.open("rb") as file, np.load(file) as kept:
            if kept["recipe"] != _recipe():
                return None
            mentions = Mentions(kept["terms"], kept["term"], kept["entry"])
            return Knowledge(kept["words"].tolist(), kept["vectors"], mentions)
    except (OSError, EOFError, ValueError, KeyError, BadZipFile):
        return None


def keep(made: Knowledge, path: Path) -> None:
    """The file appears whole or not at all. If it can't be written, the game goes on and prepares again next time."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.stem}-", dir=path.parent) as folder:
            partial = Path(folder, path.name)
            np.savez(partial, recipe=_recipe(), words=made.words, vectors=made.vectors, **vars(made.mentions))
            partial.replace(path)
    except OSError as error:
        logging.getLogger(__name__).warning("Can't keep the computer's clue words in %s: %s.", path, error.strerror)


def _work_out(words: list[str], minilm: MiniLM, preparing: Callable[[int], None]) -> Knowledge:
    preparing(0)
    mentions = index_mentions(wordnet.synsets())
    thirds = []
    for third in range(3):
        preparing(25 * (third + 1))
        thirds.append(_embed(words[third * len(words) // 3 : (third + 1) * len(words) // 3], minilm))
    return Knowledge(words, np.vstack(thirds), mentions)


def _embed(words: list[str], minilm: MiniLM) -> NDArray[np.float16]:
    batches = [minilm.embed_words(words[start : start + BATCH]) for start in range(0, len(words), BATCH)]
    return np.vstack(batches, dtype=np.float16)


def _recipe() -> str:
    package = Path(__file__).parents[1]
    return hashlib.sha256(b"".join((package / f"{name}.py").read_bytes() for name in _SOURCES)).hexdigest()
