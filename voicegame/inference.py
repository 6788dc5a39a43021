"""Opens a neural network on ONNX Runtime."""

import os
from pathlib import Path
from typing import Any


def stay_offline() -> None:
    """Call it before anything imports the runtime."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def open_network(file: Path, threads: int = 1) -> Any:
    stay_offline()
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # it plans a block of memory for each new size of input
    options.add_session_config_entry("session.force_spinning_stop", "1")  # threads sleep between two runs
    return onnxruntime.InferenceSession(file, options, ["CPUExecutionProvider"])
