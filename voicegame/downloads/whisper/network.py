"""Whisper's network, laid out for asking about many texts at once.

Published exports take 30 seconds of sound, and one text at a time. This encoder takes any length. This decoder takes
the mask and the positions from its caller, so its tokens may form a tree.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto
from safetensors import safe_open

from voicegame.downloads.whisper.graph import RUNTIME, Graph, quantised

HEAD = 64  # the width of an attention head, in every size
NEVER = -50.0  # added to the score of what is no speech, such as a bracket or a note of music


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self._tensors: Any = safe_open(folder / "model.safetensors", framework="numpy")
        self.config: dict[str, Any] = json.loads((folder / "config.json").read_bytes())
        self.generation: dict[str, Any] = json.loads((folder / "generation_config.json").read_bytes())

    def __getitem__(self, name: str) -> Any:
        return self._tensors.get_tensor(f"model.{name}")


class Network(Graph):
    """Each layer is named as in the checkpoint. A state has a row for each frame or token."""

    def __init__(self, weights: Checkpoint) -> None:
        super().__init__()
        self._weights, self.heads = weights, weights.config["d_model"] // HEAD
        self.attention: dict[str, str] = {}  # of each layer, by head

    def norm(self, state: str, name: str) -> str:
        return self.add("LayerNormalization", state, self._weights[f"{name}.weight"], self._weights[f"{name}.bias"])

    def dense(self, state: str, name: str, gain: float = 1) -> str:
        product = self.product(state, self._weights[f"{name}.weight"] * gain)
        return product if name.endswith("k_proj") else self.add("Add", product, self._weights[f"{name}.bias"] * gain)

    def convolution(self, sound: str, name: str, stride: int) -> str:
        weights = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self.add("Gelu", self.add("Conv", sound, *weights, pads=[1, 1], strides=[stride]), domain=RUNTIME)

    def memory(self, state: str, name: str) -> tuple[str, str]:
        """The keys and values that an attention layer makes of a state."""
        keys, values = (self._by_head(self.dense(state, f"{name}.{part}_proj")) for part in "kv")
        return keys, values

    def attend(self, state: str, name: str, keys: str, values: str, mask: str = "") -> str:
        queries = self._by_head(self.dense(state, f"{name}.q_proj", HEAD**-0.5))
        scores = self.add("FusedMatMul", queries, keys, transB=1, domain=RUNTIME)
        self.attention[name] = self.add("Softmax", self.add("Add", scores, mask) if mask else scores)
        mixed = self.add("MatMul", self.attention[name], values)
        return self.dense(self.add("Flatten", self.add("Transpose", mixed, perm=[1, 0, 2])), f"{name}.out_proj")

    def feed_forward(self, state: str, layer: str) -> str:
        inner = self.dense(self.norm(state, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.add("Add", state, self.dense(self.add("Gelu", inner, domain=RUNTIME), f"{layer}.fc2"))

    def _by_head(self, state: str) -> str:
        return self.add("Transpose", self.add("Reshape", state, np.array([0, self.heads, HEAD])), perm=[1, 0, 2])


def encoder(weights: Checkpoint) -> Graph:
    """From a spectrum to the keys and values that each layer of the decoder attends to."""
    net = Network(weights)
    sound = net.convolution(net.input("spectrum", [1, weights.config["num_mel_bins"], None]), "encoder.conv1", 1)
    state = net.add("Transpose", net.add("Squeeze", net.convolution(sound, "encoder.conv2", 2), np.array([0])))
    positions = net.add(
        "Slice", weights["encoder.embed_positions.weight"], np.array([0]), net.add("Shape", state, end=1)
    )
    state = net.add("Add", state, positions)
    for layer in (f"encoder.layers.{index}" for index in range(weights.config["encoder_layers"])):
        normed, name = net.norm(state, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        state = net.feed_forward(net.add("Add", state, net.attend(normed, name, *net.memory(normed, name))), layer)
    state = net.norm(state, "encoder.layer_norm")
    for index in range(weights.config["decoder_layers"]):
        for part, value in zip("kv", net.memory(state, f"decoder.layers.{index}.encoder_attn"), strict=True):
            net.output(f"sound {part}{index}", value)
    return net


def decoder(weights: Checkpoint) -> Graph:
    """From new tokens to the chances of what follows those that are `asked`, and the keys and values of all so far."""
    net = Network(weights)
    tokens, positions, asked = (net.input(name, [None], TensorProto.INT64) for name in ("tokens", "positions", "asked"))
    mask, shape = net.input("mask", [None, None]), [net.heads, None, HEAD]
    embeddings = weights["decoder.embed_tokens.weight"]
    levels, scales = (net.add("Gather", table, tokens) for table in quantised(embeddings))
    state = net.add("Mul", net.add("Cast", levels, to=TensorProto.FLOAT), scales)
    state = net.add("Add", state, net.add("Gather", weights["decoder.embed_positions.weight"], positions))
    for index in range(weights.config["decoder_layers"]):
        layer = f"decoder.layers.{index}"
        normed, text = net.norm(state, f"{layer}.self_attn_layer_norm"), []
        for part, new in zip("kv", net.memory(normed, f"{layer}.self_attn"), strict=True):
            text.append(net.add("Concat", net.input(f"text {part}{index}", shape), new, axis=1))
            net.output(f"longer text {part}{index}", text[-1])
        state = net.add("Add", state, net.attend(normed, f"{layer}.self_attn", text[0], text[1], mask))
        normed = net.norm(state, f"{layer}.encoder_attn_layer_norm")
        keys, values = (net.input(f"sound {part}{index}", shape) for part in "kv")
        state = net.feed_forward(
            net.add("Add", state, net.attend(normed, f"{layer}.encoder_attn", keys, values)), layer
        )
    written = embeddings[: weights.config["eos_token_id"] + 1]  # the later tokens are orders and times
    scores = net.product(net.norm(net.add("Gather", state, asked), "decoder.layer_norm"), written)
    bans = NEVER * np.isin(np.arange(len(written)), weights.generation["suppress_tokens"]).astype(np.float32)
    net.output("chances", net.add("LogSoftmax", net.add("Add", scores, bans)))
    heads = [
        net.add("Gather", net.attention[f"decoder.layers.{index}.encoder_attn"], np.array(head))
        for index, head in weights.generation["alignment_heads"]
    ]
    net.output("gaze", net.add("Gather", net.add("Mean", *heads), asked))
    return net
