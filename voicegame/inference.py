"""Runs neural networks on ONNX Runtime, all in one working memory.

The runtime keeps the most that a network ever needed. With a memory each, they would hold the sum of their peaks, and
the game would grow all evening.
"""

import ctypes
import os
import sys
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any

MB = 1 << 20
# The first block is kept, and serves the search for the wake word. What an utterance adds is given back.
BLOCKS = {
    "initial_chunk_size_bytes": 4 * MB,
    "initial_growth_chunk_size_bytes": 16 * MB,
    "max_power_of_two_extend_bytes": 16 * MB,
}
_opening = Lock()  # the memory may be registered only once, and any thread may be the first to need it


def stay_offline() -> None:
    """Call it before anything imports the runtime."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def open_network(file: Path, threads: int = 1) -> Any:
    with _opening:
        runtime = _runtime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False  # it plans a block of memory for each new size of input
    options.add_session_config_entry("session.force_spinning_stop", "1")  # threads sleep between two runs
    options.add_session_config_entry("session.use_env_allocators", "1")
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")  # weights would pin blocks
    network = runtime.InferenceSession(file, options, ["CPUExecutionProvider"])
    trim_heap()
    return network


@cache
def giving_back() -> Any:
    """Options for a run, after which the blocks that no network is using return to the system."""
    options = _runtime().RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    return options


def trim_heap() -> None:
    """Loading and recognising free many large blocks, which glibc keeps until it is told."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        libc.malloc_trim(0)


@cache
def _runtime() -> Any:
    stay_offline()
    import onnxruntime as runtime

    place = runtime.OrtMemoryInfo("Cpu", runtime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, runtime.OrtMemType.DEFAULT)
    runtime.create_and_register_allocator(place, runtime.OrtArenaCfg(BLOCKS))
    return runtime
