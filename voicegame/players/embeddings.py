"""The two models that turn a text into a vector of length 1."""

import os
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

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
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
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


class WordLlama:
    """A table of token vectors. The package's own loader is passed over, since it may go to the network."""

    def __init__(self) -> None:
        folder = Path(str(distribution("wordllama").locate_file("wordllama")))
        self._table = load_file(folder / "weights/l2_supercat_256.safetensors")["embedding.weight"]
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizers/l2_supercat_tokenizer_config.json"))

    def embed(self, texts: Sequence[str]) -> Floats:
        encoded = (self._tokenizer.encode(text, add_special_tokens=False) for text in texts)
        return unit(np.array([self._table[text.ids].sum(axis=0, dtype=np.float32) for text in encoded]))
