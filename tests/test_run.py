"""The launcher, with stand-ins for the package manager. CI runs it for real, from a clean clone."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

import run

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")

NEEDS = [
    run.Need("Here", lambda: True, {"apt-get": "here"}),
    run.Need("PortAudio", lambda: False, {"apt-get": "libportaudio2"}),
]
INSTALL = "apt-get install -y --no-remove --no-install-recommends libportaudio2"


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def system(tmp_path, monkeypatch):
    """The only folder on the PATH of a user who is not root."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    script(tmp_path / "bin/apt-get", "exit 100")
    return tmp_path / "bin"


@pytest.fixture
def checkout(tmp_path, system):
    """A checkout whose Python does nothing but log what it is asked to do."""
    root = tmp_path / "my games"
    script(root / ".venv/bin/python", 'echo "$@" >> log')
    script(root / ".venv/bin/voicegame", 'read move; echo "$1|$2|$move"; exit 3')
    script(system / "apt-get", "read move; echo apt-get >> log; echo refused; exit 100")
    script(system / "sudo", "exec apt-get")
    for name in ("run.py", "pyproject.toml", "requirements.lock"):
        shutil.copy(run.ROOT / name, root)
    return root


def launch(checkout, *arguments):
    command = [sys.executable, checkout / "run.py", *arguments]
    return subprocess.run(command, input="tree 2\n", capture_output=True, text=True)


def test_only_what_is_missing_is_installed_and_it_is_named_first(system, capfd):
    script(system / "sudo", 'echo "ran $@"')
    assert run.install_system_packages(NEEDS, attempt=True)
    assert capfd.readouterr().err.splitlines() == [
        "Installing PortAudio with:",
        f"  sudo apt-get update && sudo {INSTALL}",
        "ran --non-interactive apt-get update",
        f"ran --non-interactive {INSTALL}",
    ]


def test_without_permission_the_command_to_run_is_printed(system, capfd):
    assert not run.install_system_packages(NEEDS, attempt=True)
    assert capfd.readouterr().err.endswith(f"To install that, run:\n  sudo apt-get update && sudo {INSTALL}\n")


def test_with_no_known_package_manager_the_need_is_named(system, capfd):
    (system / "apt-get").unlink()
    assert not run.install_system_packages(NEEDS, attempt=True)
    assert "Missing: PortAudio." in capfd.readouterr().err


@pytest.mark.parametrize("folder", ["lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu", "lib64", "lib"])
def test_a_linux_desktop_gets_alsas_pulseaudio_plugin_unless_it_has_it(system, tmp_path, monkeypatch, capfd, folder):
    monkeypatch.setattr(run, "LIBRARIES", tmp_path)
    monkeypatch.setattr(run, "sys", SimpleNamespace(platform="linux", stderr=sys.stderr))
    run.install_system_packages(run.TO_PLAY, attempt=False)
    assert "libasound2-plugins" in capfd.readouterr().err
    script(tmp_path / folder / "alsa-lib/libasound_module_pcm_pulse.so", "")
    run.install_system_packages(run.TO_PLAY, attempt=False)
    assert "libasound2-plugins" not in capfd.readouterr().err


def test_windows_gets_the_visual_c_runtime_and_espeak(system, monkeypatch, capfd):
    (system / "apt-get").unlink()
    script(system / "winget", 'echo "ran $@"')
    monkeypatch.setattr(run, "sys", SimpleNamespace(platform="win32", stderr=sys.stderr))
    monkeypatch.setattr(run.platform, "machine", lambda: "AMD64")
    assert run.install_system_packages(run.TO_PLAY, attempt=True)
    assert capfd.readouterr().err.endswith("--exact Microsoft.VCRedist.2015+.x64 eSpeak-NG.eSpeak-NG\n")


def test_a_game_starts_despite_a_refusal_with_its_own_input_output_and_status(checkout):
    game = launch(checkout, "play", "two words")
    assert (game.stdout, game.returncode) == ("play|two words|tree 2\n", 3)
    assert "espeak-ng" in game.stderr


def test_a_second_start_installs_nothing_until_the_lock_changes(checkout):
    launch(checkout, "play")
    (checkout / "log").unlink()
    assert "espeak-ng" in launch(checkout, "play").stderr
    assert not (checkout / "log").exists()

    (checkout / "requirements.lock").write_text("numpy==3")
    launch(checkout, "play")
    assert "pip install" in (checkout / "log").read_text()


def test_a_failed_install_starts_no_game_and_is_tried_again(checkout):
    script(checkout / ".venv/bin/python", '[ "$2" != pip ]')
    for _ in range(2):
        game = launch(checkout, "play")
        assert (game.stdout, game.returncode) == ("", 1)
        assert "could not be installed" in game.stderr


def test_the_tests_do_not_start_without_their_system_packages(checkout):
    tests = launch(checkout, "test")
    assert tests.returncode == 1
    assert "tmux" in tests.stderr
    assert "pytest" not in (checkout / "log").read_text()
