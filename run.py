#!/usr/bin/env python3
"""Set up whatever is missing, then run voicegame or its tests. This needs nothing but Python.

python3 run.py play [OPTIONS]     start a game; every other voicegame command works too
python3 run.py test [ARGUMENTS]   run the tests; the arguments go to pytest
"""

from __future__ import annotations

import hashlib
import os
import platform
import shlex
import shutil
import signal
import subprocess
import sys
import venv
from collections.abc import Callable
from ctypes.util import find_library
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
# A line for each step of the set-up that need not be done again.
DONE = VENV / "set-up.txt"

LIBRARIES = Path("/usr")

# The Pythons that every locked package has wheels for, newest first.
PYTHONS = ("3.14", "3.13", "3.12", "3.11")
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"

TEST_MODELS = ("whisper-tiny.en", "whisper-small.en", "minilm", "piper-en")

# No command here may remove a package: on some desktops PulseAudio would push out PipeWire.
INSTALL = {
    "apt-get": "apt-get install -y --no-remove --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "brew": "brew install",
    "winget": "winget install --source winget --exact",
}


class Need(NamedTuple):
    """Something that only the system's package manager can supply."""

    title: str
    is_met: Callable[[], object]
    package: dict[str, str]


def program(*names: str) -> Callable[[], bool]:
    return lambda: any(map(shutil.which, names))


def linux_library(name: str) -> Callable[[], object]:
    return lambda: sys.platform != "linux" or find_library(name)


def linux(apt: str, dnf: str, pacman: str) -> dict[str, str]:
    return {"apt-get": apt, "dnf": dnf, "pacman": pacman}


def everywhere(name: str) -> dict[str, str]:
    return {**linux(name, name, name), "brew": name}


def has_libatomic() -> object:
    """Vosk needs it, on Arm Linux alone."""
    return platform.machine() != "aarch64" or find_library("atomic")


def has_pulse_plugin() -> bool:
    """Through it PortAudio reaches the microphone of a desktop, whether that runs PulseAudio or PipeWire."""
    plugins = (LIBRARIES.glob(f"{lib}/alsa-lib/libasound_module_pcm_pulse.so") for lib in ("lib*", "lib/*-gnu"))
    return sys.platform != "linux" or any(map(any, plugins))


def has_visual_cpp() -> object:
    """onnxruntime needs it. Python brings only its C half."""
    return sys.platform != "win32" or find_library("msvcp140_1")


TO_PLAY = [
    # Debian and Ubuntu split this off from Python.
    Need("Python's venv", lambda: find_spec("ensurepip"), {"apt-get": f"python{THIS_PYTHON}-venv"}),
    Need("PortAudio", linux_library("portaudio"), linux("libportaudio2", "portaudio", "portaudio")),
    Need(
        "ALSA's PulseAudio plugin",
        has_pulse_plugin,
        linux("libasound2-plugins", "alsa-plugins-pulseaudio", "alsa-plugins"),
    ),
    Need("the Visual C++ runtime", has_visual_cpp, {"winget": "Microsoft.VCRedist.2015+.x64"}),
    Need("libatomic", has_libatomic, linux("libatomic1", "libatomic", "gcc-libs")),
    Need("eSpeak NG", program("espeak-ng"), {**everywhere("espeak-ng"), "winget": "eSpeak-NG.eSpeak-NG"}),
]
TO_TEST = [
    Need("PulseAudio", program("pulseaudio"), linux("pulseaudio", "pulseaudio", "pulseaudio")),
    Need("pactl", program("pactl"), linux("pulseaudio-utils", "pulseaudio-utils", "libpulse")),
    Need(
        "Chromium", program("chromium", "chromium-browser", "google-chrome"), linux("chromium", "chromium", "chromium")
    ),
    Need("WebKit", program("WebKitWebDriver"), linux("webkit2gtk-driver", "webkitgtk6.0", "webkitgtk-6.0")),
    Need("Xvfb", program("Xvfb"), linux("xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb")),
    Need("iproute2", program("ip"), linux("iproute2", "iproute", "iproute2")),
    Need("Poppler", program("pdftotext"), {**linux("poppler-utils", "poppler-utils", "poppler"), "brew": "poppler"}),
    Need("Flite", program("flite"), everywhere("flite")),
    Need("strace", program("strace"), linux("strace", "strace", "strace")),
    Need("tmux", program("tmux"), everywhere("tmux")),
]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    """Run a step of the set-up. Standard input and output are left to the game, which a script may be driving."""
    try:
        return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0
    except OSError:
        return False


def is_done(step: str) -> bool:
    return DONE.exists() and step in DONE.read_text(encoding="utf-8").splitlines()


def mark_done(step: str) -> None:
    with DONE.open("a", encoding="utf-8") as file:
        print(step, file=file)


def install_system_packages(needs: list[Need], *, attempt: bool) -> bool:
    """Return whether all needs are met. If they are not, the user has been told what to run."""
    missing = [need for need in needs if not need.is_met()]
    if not missing:
        return True
    titles = ", ".join(need.title for need in missing)
    manager = next(filter(shutil.which, INSTALL), None)
    if manager is None or any(manager not in need.package for need in missing):
        say(f"Missing: {titles}. Please install that yourself; docs/install.md says what it is for.")
        return False
    commands = [[*INSTALL[manager].split(), *(need.package[manager] for need in missing)]]
    if manager == "apt-get":
        commands.insert(0, ["apt-get", "update"])
    sudo = ["sudo"] if manager not in ("brew", "winget") and os.geteuid() != 0 else []
    shown = " && ".join(shlex.join(sudo + command) for command in commands)
    if attempt:
        say(f"Installing {titles} with:\n  {shown}")
        if sudo and not sys.stderr.isatty():
            sudo.append("--non-interactive")
        # Only the last command counts: one stale source makes `apt-get update` fail.
        outcomes = [succeeds(*sudo, *command) for command in commands]
        if outcomes[-1]:
            return True
    say(f"Missing: {titles}. To install that, run:\n  {shown}")
    return False


def packages_step(target: str) -> str:
    """Names an install. The name changes with the dependencies, the checkout's place and the Python in use."""
    facts = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock")] + [PYTHON.resolve(), ROOT]
    return f"{target} {hashlib.sha256(repr(facts).encode()).hexdigest()}"


def install_python_packages(extras: str) -> None:
    if PYTHON.exists() and is_done(packages_step(extras)):
        return
    say(f"Installing Python packages into {VENV}. This takes a few minutes, once.")
    if not succeeds(PYTHON, "-c", ""):
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    # Earlier installs are about to be overwritten, even if this one fails.
    DONE.unlink(missing_ok=True)
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--constraint", "requirements.lock")
    if not (succeeds(PYTHON, "-m", "ensurepip") and succeeds(*pip, "--editable", f".{extras}")):
        sys.exit("The packages could not be installed; the lines above say why. The first start needs the internet.")
    for installed in {"", extras}:
        mark_done(packages_step(installed))


def prepare_to_play() -> None:
    # One attempt is enough. Nobody wants a password prompt before each typed game.
    step = f"system packages: {', '.join(need.title for need in TO_PLAY)}"
    if not install_system_packages(TO_PLAY, attempt=not is_done(step)):
        say("Going on without it. You can still play by typing.")
    install_python_packages("")
    if not is_done(step):
        mark_done(step)


def prepare_to_test(*, all_tests: bool) -> None:
    # The sound server and the browser are only set up on Linux; elsewhere run the quick tests.
    if not install_system_packages(TO_PLAY + (TO_TEST if sys.platform == "linux" else []), attempt=True):
        sys.exit("Then run the tests again.")
    install_python_packages("[dev,piper]")
    # A test fetches a model that it lacks, but a whole run should not spend its time limits on that.
    if all_tests and not succeeds(PROGRAMS / "voicegame", "models", "download", *TEST_MODELS):
        sys.exit(1)


def become(*command: str | Path) -> None:
    """Hand this process over, so that signals and the exit status are the command's own."""
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)  # the command gets Ctrl-C too, and must have time to end
        sys.exit(subprocess.run(command).returncode)
    os.execv(command[0], command)


def change_python(arguments: list[str]) -> None:
    for version in PYTHONS:
        python = shutil.which(f"python{version}")
        # A version manager leaves stubs on the PATH for Pythons that it won't run.
        if python and subprocess.run([python, "-c", ""], capture_output=True).returncode == 0:
            become(python, __file__, *arguments)
    sys.exit(f"This is Python {THIS_PYTHON}. Install one from {PYTHONS[-1]} to {PYTHONS[0]}, and run this with it.")


def main(arguments: list[str]) -> None:
    if THIS_PYTHON not in PYTHONS:
        change_python(arguments)
    if sys.maxsize < 2**32:
        sys.exit("voicegame needs a 64-bit Python. On a Raspberry Pi, use the 64-bit system.")
    if os.name == "nt":  # a terminal that was open before eSpeak NG was installed doesn't know its folder
        os.environ["PATH"] += os.pathsep + os.path.expandvars(r"%ProgramFiles%\eSpeak NG")
    if arguments in ([], ["-h"], ["--help"]):
        print(__doc__)
    elif arguments[0] == "test":
        prepare_to_test(all_tests=len(arguments) == 1)
        os.chdir(ROOT)
        os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
        become(PYTHON, "-m", "pytest", *arguments[1:])
    else:
        prepare_to_play()
        become(PROGRAMS / "voicegame", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except OSError as error:
        sys.exit(f"The set-up failed: {error}")
