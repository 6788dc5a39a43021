"""Turn a Whisper checkpoint into an int8 CTranslate2 model, without torch: convert_whisper.py SOURCE TARGET.

This is a program of its own because it holds every weight in memory, which the game must not go on carrying.
"""

import json
import os
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer


class Checkpoint:
    """Copies weights, named as Transformers names them, into CTranslate2's layer specifications."""

    def __init__(self, file: Path) -> None:
        self._tensors: Any = safe_open(file, framework="numpy")

    def __getitem__(self, name: str) -> Any:
        return self._tensors.get_tensor(f"model.{name}")

    def fill_norm(self, norm: Any, name: str) -> None:
        norm.gamma = self[f"{name}.weight"]
        norm.beta = self[f"{name}.bias"]

    def fill_dense(self, dense: Any, *names: str) -> None:
        """Several names are stacked into one matrix, as CTranslate2 fuses the projections of an attention layer."""
        matrices = {name: self[f"{name}.weight"] for name in names}
        # Whisper's key projections have no bias.
        biases = [
            np.zeros_like(matrix[:, 0]) if name.endswith("k_proj") else self[f"{name}.bias"]
            for name, matrix in matrices.items()
        ]
        dense.weight = np.concatenate(list(matrices.values()))
        dense.bias = np.concatenate(biases)

    def fill_attention(self, attention: Any, name: str, *fused: str) -> None:
        *inputs, output = attention.linear
        for dense, letters in zip(inputs, fused, strict=True):
            self.fill_dense(dense, *(f"{name}.{letter}_proj" for letter in letters))
        self.fill_dense(output, f"{name}.out_proj")
        self.fill_norm(attention.layer_norm, f"{name}_layer_norm")

    def fill_stack(self, stack: Any, name: str) -> None:
        """Fill what the encoder and the decoder have in common."""
        stack.position_encodings.encodings = self[f"{name}.embed_positions.weight"]
        self.fill_norm(stack.layer_norm, f"{name}.layer_norm")
        for index, layer in enumerate(stack.layer):
            prefix = f"{name}.layers.{index}"
            self.fill_attention(layer.self_attention, f"{prefix}.self_attn", "qkv")
            self.fill_norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            self.fill_dense(layer.ffn.linear_0, f"{prefix}.fc1")
            self.fill_dense(layer.ffn.linear_1, f"{prefix}.fc2")

    def fill_encoder(self, encoder: Any) -> None:
        self.fill_stack(encoder, "encoder")
        self.fill_dense(encoder.conv1, "encoder.conv1")
        self.fill_dense(encoder.conv2, "encoder.conv2")

    def fill_decoder(self, decoder: Any) -> None:
        self.fill_stack(decoder, "decoder")
        for index, layer in enumerate(decoder.layer):
            self.fill_attention(layer.attention, f"decoder.layers.{index}.encoder_attn", "q", "kv")
        decoder.embeddings.weight = self["decoder.embed_tokens.weight"]
        decoder.projection.weight = decoder.embeddings.weight


def convert(source: Path, target: Path) -> None:
    shape = json.loads((source / "config.json").read_bytes())
    model = WhisperSpec(
        num_encoder_layers=shape["encoder_layers"],
        num_encoder_heads=shape["encoder_attention_heads"],
        num_decoder_layers=shape["decoder_layers"],
        num_decoder_heads=shape["decoder_attention_heads"],
    )
    checkpoint = Checkpoint(source / "model.safetensors")
    checkpoint.fill_encoder(model.encoder)
    checkpoint.fill_decoder(model.decoder)

    generation = json.loads((source / "generation_config.json").read_bytes())
    model.config.alignment_heads = generation["alignment_heads"]
    model.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    model.config.suppress_ids = generation["suppress_tokens"]
    model.config.suppress_ids_begin = generation["begin_suppress_tokens"]

    # Every id needs its entry, even a blank one: CTranslate2 tells a multilingual model by the vocabulary's size.
    tokens = {index: token for token, index in Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab().items()}
    model.register_vocabulary([tokens.get(index, "") for index in range(shape["vocab_size"])])

    model.validate()
    model.optimize(quantization="int8")
    target.mkdir()
    model.save(str(target))
    shutil.copy(source / "tokenizer.json", target)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # a game may be running
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
