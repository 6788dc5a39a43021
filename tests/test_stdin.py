"""A thread that waits for standard input holds nobody else up. Only on Windows could these imports hang."""

import subprocess
import sys

import pytest

READERS = {
    "a child": "from voicegame.audio.child import Parent; Parent()",
    "typed lines": "from voicegame.screens.typed import typed_lines; lines = typed_lines(); next(lines);"
    "import threading; threading.Thread(target=next, args=[lines], daemon=True).start()",
}


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_standard_input_is_free_and_numpy_loads_while_the_pipe_is_being_read(reader):
    program = f"{READERS[reader]}; import os, numpy; os._exit(7 if os.read(0, 1) == b'' else 1)"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, bufsize=0) as process:
        try:
            if reader == "typed lines":
                process.stdin.write(b"tree 2\n")
            assert process.wait(120) == 7
        finally:
            process.kill()
