"""A list of a model's files, kept inside its folder, by which a damaged copy is noticed."""

import hashlib
import json
import os
from pathlib import Path

LIST_NAME = "checksums.json"


def seal(folder: Path) -> None:
    """Write the list, and get every file onto the disk, so that a power cut can't leave hollow files."""
    files = [file for file in folder.rglob("*") if file.is_file() and file.name != LIST_NAME]
    entries = {file.relative_to(folder).as_posix(): [file.stat().st_size, _sha256(file)] for file in files}
    (folder / LIST_NAME).write_text(json.dumps(entries, indent=1), encoding="utf-8")
    for file in [*files, folder / LIST_NAME]:
        with file.open("r+b") as opened:
            os.fsync(opened.fileno())


def is_intact(folder: Path, *, read_all: bool = False) -> bool:
    """Compare sizes, which is instant, or with `read_all` the contents. A model put there by hand has no list."""
    if not (folder / LIST_NAME).exists():
        return True
    try:
        return all(
            (folder / name).stat().st_size == size and (not read_all or _sha256(folder / name) == sha256)
            for name, (size, sha256) in json.loads((folder / LIST_NAME).read_bytes()).items()
        )
    except (OSError, ValueError, TypeError, AttributeError):  # the list itself may be what is damaged
        return False


def _sha256(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()
