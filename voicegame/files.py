"""Writing a file so that a full disk or a power cut can't leave half of it."""

import os
from contextlib import suppress
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """Leave the whole new file, or whatever was there before. Raises OSError."""
    part = path.with_name(f".voicegame-{os.getpid()}.part")
    try:
        with part.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        with suppress(OSError):
            part.unlink()
