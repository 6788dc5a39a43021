"""An ONNX graph in the making. Its values go by their names."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Value = str | NDArray[Any]  # an array is a constant
RUNTIME = "com.microsoft"  # the operators that ONNX Runtime adds to the standard
VERSIONS = {"": 18, RUNTIME: 1}
LEVELS, ZERO = 127, np.array(128, np.uint8)


class Graph:
    def __init__(self) -> None:
        self._model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            ir_version=8,
            opset_imports=[helper.make_opsetid(*pair) for pair in VERSIONS.items()],
        )
        self._graph = self._model.graph

    def input(self, name: str, shape: list[int | None], kind: int = onnx.TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def add(self, operator: str, *inputs: Value, **attributes: Any) -> str:
        name = f"{operator}{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(operator, list(map(self._named, inputs)), [name], **attributes))
        return name

    def product(self, rows: str, matrix: NDArray[np.float32]) -> str:
        """`rows @ matrix.T` in 8 bits. Each row has its own scale, so no row's result depends on the others."""
        one, (weights, scales) = np.array(1 / LEVELS, np.float32), quantised(matrix)
        peaks = self.add("ReduceMax", self.add("Abs", rows), np.array([-1]))
        levels = self.add("QuantizeLinear", self.add("Div", rows, peaks), one, ZERO)
        sums = self.add("MatMulIntegerToFloat", levels, weights.T, one, scales[:, 0], ZERO, domain=RUNTIME)
        return self.add("Mul", sums, peaks)

    def save(self, file: Path) -> None:
        """Weights in a file of their own are mapped into memory, and not copied."""
        weights = file.with_suffix(".weights")
        onnx.save_model(self._model, file, save_as_external_data=True, location=weights.name)
        shutil.copymode(file, weights)  # onnx keeps it from other users, who may share a folder of models

    def _named(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(value, name))
        return name


def quantised(matrix: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Each row in 8 bits, and its scale."""
    scales = np.abs(matrix).max(axis=1, keepdims=True) / LEVELS + np.finfo(np.float32).tiny
    return np.round(matrix / scales).astype(np.int8), scales
