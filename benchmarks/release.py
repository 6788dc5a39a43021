"""An earlier release, for the baselines. It is installed from git's copy, under build/."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

RELEASE = "36257be"
ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "build" / f"release-{RELEASE}"


def released_python() -> Path:
    """The Python of an environment that holds the release and its own dependencies."""
    python, done = Path(sysconfig.get_path("scripts", "venv", {"base": FOLDER}), "python"), FOLDER / "installed"
    if not done.exists():
        venv.create(FOLDER, clear=True, with_pip=True)
        archive, lock = FOLDER / "release.tar", FOLDER / "requirements.lock"
        subprocess.run(["git", "archive", "--prefix=release/", "--output", archive, RELEASE], cwd=ROOT, check=True)
        lock.write_bytes(subprocess.check_output(["git", "show", f"{RELEASE}:requirements.lock"], cwd=ROOT))
        pip = [python, "-m", "pip", "install", "--quiet", "--no-compile", "--constraint", lock]
        subprocess.run([*pip, archive, "psutil"], check=True)
        done.touch()
    return python


def released_model(name: str) -> Path:
    """A model as the release converts it, which for Whisper is the form that faster-whisper reads."""
    models = FOLDER / "models"
    if not (models / name).exists():
        command = [released_python(), "-I", "-m", "voicegame", "models", "download", name]
        subprocess.run(command, env=os.environ | {"VOICEGAME_MODELS": str(models)}, stdout=sys.stderr, check=True)
    return models / name
