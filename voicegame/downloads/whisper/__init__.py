"""Turns a Whisper checkpoint into the two 8-bit ONNX graphs that the listener runs."""

FILES = ("encoder.onnx", "encoder.weights", "decoder.onnx", "decoder.weights", "tokenizer.json")
