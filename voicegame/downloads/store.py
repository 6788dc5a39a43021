"""The models on this machine: find, download, copy in and remove them.

A model is built in a hidden folder beside its place and then renamed, so it is either whole or absent. What
has been downloaded of it lies in another hidden folder, which stays until the model is whole.
"""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from voicegame.downloads import checksums, whisper
from voicegame.downloads.catalogue import MODELS, Model
from voicegame.downloads.unpack import UnpackError, unpack, unzip
from voicegame.errors import UserError
from voicegame.folders import model_folders

# Any of Vosk's own models may be added by hand. Their names all start like this.
VOSK_PREFIX = "vosk-model-"
# While it is unpacked, a model lies on the disk beside its download. An int8 Whisper is under a third of that.
ROOM_NEEDED = {"whisper": 1.35, "vosk": 3.0, "plain": 1.0}

Stage = Literal["waiting", "downloading", "unpacking", "ready"]


class Offline(UserError):
    """A download failed for want of a network, so it is worth trying again later."""


@dataclass(frozen=True)
class Progress:
    model: str
    stage: Stage
    done: int
    total: int

    @property
    def percent(self) -> int:
        return 100 * self.done // self.total


def find(name: str) -> Path | None:
    """The folder of a model that is here and whole."""
    return next((folder / name for folder in model_folders() if _is_whole(name, folder / name)), None)


def installed() -> dict[str, Path]:
    """Every whole model by name, with the user's own Vosk models."""
    own = sorted(path.name for folder in model_folders() for path in folder.glob(f"{VOSK_PREFIX}*"))
    return {name: path for name in [*MODELS, *own] if (path := find(name))}


def ensure(name: str, progress: Callable[[Progress], None] | None = None) -> Path:
    """The folder of a model, which is downloaded if it is not here. `progress` hears of each stage and percent."""
    if found := find(name):
        return found
    if name not in MODELS:
        raise UserError(f"There is no model called {name!r} to download. Choose from {', '.join(MODELS)}.")
    model = MODELS[name]
    report = _reporter(model, progress)
    with _workshop(name, on_wait=lambda: report("waiting", 0)) as workshop:
        # Another game may have fetched it while this one waited.
        if not (found := find(name)):
            downloaded = _download_folder(name)
            _download(model, downloaded, report)
            report("unpacking", model.download_size)
            unpack(model, downloaded, workshop / name)
            found = _move_into_place(workshop / name)
    report("ready", model.download_size)
    return found


def copy_in(source: Path) -> list[str]:
    """Copy in a model's folder or a Vosk zip, or all of those that `source` holds. Returns their names."""
    try:
        source = source.resolve(strict=True)
        candidates = [source] if _is_model_name(source.name) else sorted(source.iterdir())
    except OSError as error:
        raise UserError(f"Can't read {source}: {error.strerror}.") from error
    models = {path.name.removesuffix(".zip"): path for path in candidates if _is_model_name(path.name)}
    if not models:
        raise UserError(
            f"{source} holds no model. Copy the folder that `voicegame models list` names on a machine that has them."
        )
    for name, path in models.items():
        with _workshop(name) as workshop:
            _copy(path, workshop / name)
            if not (_is_whole(name, workshop / name) and checksums.is_intact(workshop / name, read_all=True)):
                raise UserError(f"{path} is incomplete or damaged. Copy it again from where it came.")
            _move_into_place(workshop / name)
    return list(models)


def remove(name: str) -> None:
    """Delete a model, whole, damaged or half downloaded, wherever it is."""
    names = (name, _download_folder(name).name)
    places = [path for folder in model_folders() for path in folder.glob("*") if path.name in names]
    if not (places and _is_model_name(name)):
        raise UserError(f"No model called {name!r} is on this machine. See `voicegame models list`.")
    for place in places:
        try:
            if place.is_symlink() or place.is_file():
                place.unlink()
            else:
                shutil.rmtree(place)
        except OSError as error:
            raise UserError(f"Can't remove {place}: {error.strerror}.") from error


def _is_model_name(name: str) -> bool:
    return name in MODELS or name.startswith(VOSK_PREFIX)


def _is_whole(name: str, folder: Path) -> bool:
    if name.startswith(VOSK_PREFIX):
        # Newer Vosk models keep the acoustic model in am/, older ones at the top.
        has_files = any((folder / file).is_file() for file in ("am/final.mdl", "final.mdl"))
    elif model := MODELS.get(name):
        files = whisper.FILES if model.kind == "whisper" else model.sources
        has_files = all((folder / file).is_file() for file in files)
    else:
        return False
    return has_files and checksums.is_intact(folder)


def _reporter(model: Model, progress: Callable[[Progress], None] | None) -> Callable[[Stage, int], None]:
    told = set()

    def report(stage: Stage, done: int) -> None:
        now = Progress(model.name, stage, done, model.download_size)
        if progress and (stage, now.percent) not in told:
            told.add((stage, now.percent))
            progress(now)

    return report


@contextmanager
def _workshop(name: str, on_wait: Callable[[], None] = lambda: None) -> Iterator[Path]:
    """A scratch folder beside the model's place, for one process at a time."""
    from filelock import FileLock, Timeout

    home = model_folders()[-1]
    try:
        home.mkdir(parents=True, exist_ok=True)
        lock = FileLock(home / f".{name}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            on_wait()
            held = lock.acquire()
        with held:
            for left_by_a_crash in home.glob(f".{name}.partial-*"):
                shutil.rmtree(left_by_a_crash, ignore_errors=True)
            with tempfile.TemporaryDirectory(prefix=f".{name}.partial-", dir=home) as workshop:
                yield Path(workshop)
    except UnpackError as error:
        raise UserError(f"Can't install {name}: {error}.") from error
    except OSError as error:
        fix = "Free some space" if error.errno in (errno.ENOSPC, errno.EDQUOT) else "Put that right"
        raise UserError(
            f"Can't store {name} in {home}: {error.strerror or error}. "
            f"{fix}, or set VOICEGAME_MODELS to another folder."
        ) from error


def _download_folder(name: str) -> Path:
    return model_folders()[-1] / f".{name}.download"


def _download(model: Model, folder: Path, report: Callable[[Stage, int], None]) -> None:
    from voicegame.downloads.transfer import NoConnection, TransferError, download

    folder.mkdir(exist_ok=True)
    here = sum(file.stat().st_size for file in folder.iterdir())
    needed = model.download_size * ROOM_NEEDED[model.kind] - here
    if shutil.disk_usage(folder).free < needed:
        raise OSError(errno.ENOSPC, f"the disk is too full, as {needed / 1e6:.0f} MB are needed")
    before = 0
    report("downloading", min(here, model.download_size))
    try:
        for file, source in model.sources.items():
            download(source, folder / file, lambda done: report("downloading", before + done))  # noqa: B023
            before += source.size
    except OSError:
        shutil.rmtree(folder)  # a full disk would keep games from being saved
        raise
    except TransferError as error:
        raise (Offline if isinstance(error, NoConnection) else UserError)(
            f"Can't download {model.name}: {error}. Try again with `voicegame models download {model.name}`, "
            "or copy it from another machine with `voicegame models import FOLDER`."
        ) from error


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        unzip(source, target)
        return
    # Not copytree, which would carry over the read-only permissions of a disc or a shared folder.
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _move_into_place(built: Path) -> Path:
    checksums.seal(built)
    place = model_folders()[-1] / built.name
    if os.path.lexists(place):
        place.rename(built.with_name("replaced"))
    built.rename(place)
    shutil.rmtree(_download_folder(place.name), ignore_errors=True)
    return place
