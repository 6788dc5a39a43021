"""usage: python -m voicegame.downloads.whisper SOURCE TARGET

This is a program of its own because it holds every weight in memory, which the game must not go on carrying.
"""

import os
import shutil
import sys
from pathlib import Path

from voicegame.downloads.whisper.network import Checkpoint, decoder, encoder


def convert(source: Path, target: Path) -> None:
    checkpoint = Checkpoint(source)
    target.mkdir()
    encoder(checkpoint).save(target / "encoder.onnx")
    decoder(checkpoint).save(target / "decoder.onnx")
    shutil.copy(source / "tokenizer.json", target)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # a game may be running
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
