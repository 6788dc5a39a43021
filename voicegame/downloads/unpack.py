"""Turn downloaded files into a model's folder."""

import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from voicegame.downloads import whisper
from voicegame.downloads.catalogue import Model


class UnpackError(Exception):
    """The files did not become a model. The message is a clause that says why."""


def unpack(model: Model, downloaded: Path, target: Path) -> None:
    match model.kind:
        case "whisper":
            _convert_whisper(downloaded, target)
        case "vosk":
            unzip(next(downloaded.iterdir()), target)
        case "plain":
            downloaded.rename(target)


def unzip(archive: Path, target: Path) -> None:
    """Make `target` the one folder that `archive` holds."""
    unzipped = target.with_name("unzipped")
    try:
        with zipfile.ZipFile(archive) as files:
            files.extractall(unzipped)
    except (zipfile.BadZipFile, zlib.error) as error:
        raise UnpackError(f"{archive.name} is damaged ({error})") from error
    folders = list(unzipped.glob("vosk-model-*/"))
    if len(folders) != 1:
        raise UnpackError(f"{archive.name} does not hold one Vosk model")
    folders[0].rename(target)


def _convert_whisper(downloaded: Path, target: Path) -> None:
    # -P keeps the files of the user's current folder out of the program's imports.
    command = [sys.executable, "-P", "-m", whisper.__name__, str(downloaded), str(target)]
    child = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if child.returncode:
        last_line = child.stderr.strip().rpartition("\n")[2]
        raise UnpackError(f"converting it failed ({last_line or 'it was stopped, perhaps for lack of memory'})")
