"""Models that our players don't use, for a guesser who doesn't think as our spymaster does."""

import tempfile
from collections.abc import Callable, Sequence
from functools import cache

import ctranslate2
import numpy as np
from ctranslate2 import specs
from ctranslate2.specs.transformer_spec import PositionEncoderSpec
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from voicegame.players.guesser import FAINTEST_LINK, SHARPNESS
from voicegame.players.recall import Floats
from voicegame.words.embeddings import unit

MPNET, GPT2 = "sentence-transformers/all-mpnet-base-v2", "openai-community/gpt2"
HEADS = MPNET_LAYERS = 12
# Further layers made it no better at guessing what people meant.
GPT2_LAYERS = 2
# In standard deviations of chance pairs: the faintest link that a stranger sees, and the log of the odds for each more.
FAINTEST_SEEN, ODDS_PER_UNIT = 0.7, 1.3


class StrangeLinks:
    """Stands in for `Links` under a `Guesser`, with one model's cosine as the only signal."""

    def __init__(self, state: Callable[[str], Floats], typical_words: Sequence[str]) -> None:
        self._state = cache(state)
        typical = np.array([self._state(word.lower()) for word in typical_words])
        self._mean, spread = typical.mean(axis=0), typical.std(axis=0)
        self._spread = np.maximum(spread, np.median(spread))  # a few of GPT-2's dimensions would dwarf the rest
        vectors = self._embed(typical_words)
        self._scale = 1 / (vectors @ vectors.T)[np.triu_indices(len(vectors), 1)].std()

    def strengths(self, clue: str, words: Sequence[str]) -> Floats:
        """On the scale of our own links, which the guesser's thresholds expect."""
        seen = self._embed(words) @ self._embed([clue])[0] * self._scale - FAINTEST_SEEN
        return FAINTEST_LINK + seen * ODDS_PER_UNIT / SHARPNESS

    def kinship(self, clue: str, words: Sequence[str]) -> Floats:
        return np.zeros((len(words), len(words)), np.float32)

    def _embed(self, words: Sequence[str]) -> Floats:
        return unit((np.array([self._state(word.lower()) for word in words]) - self._mean) / self._spread)


class Mpnet:
    """Converted to CTranslate2 on the spot, since it is published for torch."""

    def __init__(self) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MPNET, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._weights = load_file(hf_hub_download(MPNET, "model.safetensors"))
        model = specs.TransformerEncoderModelSpec(self._spec())
        model.config.layer_norm_epsilon = 1e-5
        model.register_vocabulary(list(map(str, range(len(self._weights["embeddings.word_embeddings.weight"])))))
        model.validate()
        model.optimize("int8")
        with tempfile.TemporaryDirectory() as folder:
            model.save(folder)
            self._encoder = ctranslate2.Encoder(folder, intra_threads=1)

    def state(self, word: str) -> Floats:
        ids = self._tokenizer.encode(f"the word {word}").ids
        return np.array(self._encoder.forward_batch([ids]).last_hidden_state)[0].mean(axis=0)

    def _spec(self) -> specs.TransformerEncoderSpec:
        options = {"activation": specs.Activation.GELU, "layernorm_embedding": True, "relative_attention_bias": True}
        spec = specs.TransformerEncoderSpec(MPNET_LAYERS, HEADS, pre_norm=False, **options)
        spec.scale_embeddings = False
        spec.embeddings[0].weight = self._weights["embeddings.word_embeddings.weight"]
        # MPNet has both kinds of position, where the spec's constructor allows one. It counts them from 2.
        vars(spec)["position_encodings"] = PositionEncoderSpec()
        spec.position_encodings.encodings = self._weights["embeddings.position_embeddings.weight"][2:]
        self._norm(spec.layernorm_embedding, "embeddings.LayerNorm")
        for number, layer in enumerate(spec.layer):
            name, attention = f"encoder.layer.{number}", layer.self_attention
            attention.relative_attention_bias = self._weights["encoder.relative_attention_bias.weight"]
            attention.relative_attention_max_distance = np.int32(128)
            self._linear(attention.linear[0], *(f"{name}.attention.attn.{part}" for part in "qkv"))
            self._linear(attention.linear[1], f"{name}.attention.attn.o")
            self._norm(attention.layer_norm, f"{name}.attention.LayerNorm")
            self._linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
            self._linear(layer.ffn.linear_1, f"{name}.output.dense")
            self._norm(layer.ffn.layer_norm, f"{name}.output.LayerNorm")
        return spec

    def _norm(self, spec: specs.LayerSpec, name: str) -> None:
        spec.gamma, spec.beta = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _linear(self, spec: specs.LayerSpec, *names: str) -> None:
        spec.weight = np.concatenate([self._weights[f"{name}.weight"] for name in names])
        spec.bias = np.concatenate([self._weights[f"{name}.bias"] for name in names])


class Gpt2:
    """GPT-2's first layers. They join a word's tokens into one meaning, which its table of tokens can't."""

    def __init__(self) -> None:
        with safe_open(hf_hub_download(GPT2, "model.safetensors"), "np") as file:
            wanted = ("wte", "wpe", *(f"h.{layer}." for layer in range(GPT2_LAYERS)))
            self._weights = {name: file.get_tensor(name) for name in file.offset_keys() if name.startswith(wanted)}
        self._tokenizer = Tokenizer.from_file(hf_hub_download(GPT2, "tokenizer.json"))

    def state(self, word: str) -> Floats:
        """The state at the word's last token."""
        ids = self._tokenizer.encode(f"The {word.lower()}").ids
        states = self._weights["wte.weight"][ids] + self._weights["wpe.weight"][: len(ids)]
        for layer in (f"h.{number}" for number in range(GPT2_LAYERS)):
            attended = self._attend(self._linear(self._norm(states, f"{layer}.ln_1"), f"{layer}.attn.c_attn"))
            states = states + self._linear(attended, f"{layer}.attn.c_proj")
            inner = self._linear(self._norm(states, f"{layer}.ln_2"), f"{layer}.mlp.c_fc")
            gelu = inner * (1 + np.tanh(0.7978845608 * (inner + 0.044715 * inner * inner * inner))) / 2
            states = states + self._linear(gelu, f"{layer}.mlp.c_proj")
        return states[-1]

    def _attend(self, packed: Floats) -> Floats:
        queries, keys, values = packed.reshape(len(packed), 3, HEADS, -1).transpose(1, 2, 0, 3)
        scores = queries @ keys.swapaxes(1, 2) / keys.shape[-1] ** 0.5
        scores = np.where(np.tri(len(packed), dtype=bool), scores, -np.inf)
        shares = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return np.hstack(shares / shares.sum(axis=-1, keepdims=True) @ values)

    def _norm(self, states: Floats, name: str) -> Floats:
        scaled = (states - states.mean(axis=-1, keepdims=True)) / np.sqrt(states.var(axis=-1, keepdims=True) + 1e-5)
        return scaled * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]

    def _linear(self, states: Floats, name: str) -> Floats:
        return states @ self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"]
