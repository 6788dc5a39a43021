"""The model that turns a text into a vector of length 1."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicegame.inference import open_network

Floats = NDArray[np.float32]

# A definition has said what matters by then, and time grows with length.
MOST_TOKENS = 24
# More threads gain little on texts this short, and the listener needs the processor too.
THREADS = 2


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


class MiniLM:
    """A small sentence model. Being quantised, it gives a text a slightly different vector in another batch."""

    def __init__(self, folder: Path) -> None:
        self._session = open_network(folder / "model.onnx", THREADS)
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def embed(self, texts: Sequence[str]) -> Floats:
        encoded = self._tokenizer.encode_batch(list(texts))
        ids = np.array([text.ids for text in encoded], np.int64)
        mask = np.array([text.attention_mask for text in encoded], np.int64)
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, inputs)[0]
        return unit((tokens * mask[..., None]).sum(axis=1, dtype=np.float32))

    def embed_words(self, words: Sequence[str]) -> Floats:
        return self.embed([f"the word {word}" for word in words])  # a sentence model reads a bare word badly


@cache
def open_minilm(folder: Path) -> MiniLM:
    """The computer players and the understanding of talk share one."""
    return MiniLM(folder)
