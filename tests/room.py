"""A PulseAudio server of the tests' own: a loudspeaker `room`, a `microphone` that hears it, and an earphone `ear`."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest

RATE = 16_000
AUDIBLE = 0.01
SINK = "module-null-sink rate=48000 channels=1 norewinds=1 sink_name={0} sink_properties=device.description={0}"
MICROPHONE = "module-remap-source master=room.monitor source_name=microphone"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


def _format(rate):
    return ["--raw", "--format=float32le", f"--rate={rate}", "--channels=1", "--latency-msec=30"]


class Tape:
    """A recording, which may still be growing."""

    def __init__(self, path):
        self._path = path

    @property
    def samples(self):
        return np.fromfile(self._path, np.float32)

    @property
    def seconds_of_sound(self):
        return np.count_nonzero(np.abs(self.samples) > AUDIBLE) / RATE

    def run_on(self, seconds=0.5):
        """Wait until this much more has been recorded."""
        size = self._path.stat().st_size + 4 * RATE * seconds
        wait_until(lambda: self._path.stat().st_size >= size)


class Room:
    def __enter__(self):
        if not shutil.which("pulseaudio"):
            pytest.skip("needs PulseAudio")
        self._folder = Path(tempfile.mkdtemp(prefix="room"))  # pytest's folders are too long for a socket's name
        self._address = {"PULSE_SERVER": f"unix:{self._folder}/socket", "PULSE_COOKIE": f"{self._folder}/cookie"}
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    @property
    def env(self):
        """The environment for a process that is to be in this room."""
        return {**os.environ, **self._address}

    def enter(self, monkeypatch):
        """Put this process in the room."""
        for name, value in self._address.items():
            monkeypatch.setenv(name, value)

    def start(self):
        folder = self._folder
        script = [
            *(f"load-module {module}" for module in (SINK.format("room"), SINK.format("ear"), MICROPHONE)),
            "set-default-sink room",
            "set-default-source microphone",
            f"load-module module-native-protocol-unix socket={folder}/socket auth-cookie={folder}/cookie",
        ]
        (folder / "room.pa").write_text("\n".join(script))
        options = ["--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no", "--high-priority=yes"]
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "-F", folder / "room.pa", *options],
            env={**self.env, "PULSE_RUNTIME_PATH": str(folder), "PULSE_STATE_PATH": str(folder), "HOME": str(folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode == 0)

    def stop(self):
        self._server.kill()
        self._server.wait()

    def restart(self):
        self.stop()
        self.start()

    def pactl(self, *arguments):
        return subprocess.run(["pactl", *arguments], env=self.env, capture_output=True, text=True, check=True).stdout

    def add(self, name):
        """Plug in the microphone, or an output of any name."""
        self.pactl("load-module", *(MICROPHONE if name == "microphone" else SINK.format(name)).split())

    def remove(self, name):
        modules = [line.split() for line in self.pactl("list", "short", "modules").splitlines()]
        names = {f"sink_name={name}", f"source_name={name}"}
        self.pactl("unload-module", next(module[0] for module in modules if names & set(module)))

    def play(self, samples, rate=RATE):
        """Somebody speaks in the room. Returns when they have finished."""
        sound = np.asarray(samples, np.float32).tobytes()
        subprocess.run(["pacat", "--device=room", *_format(rate)], input=sound, env=self.env, check=True)

    @contextmanager
    def record(self, sink):
        """If the sink is removed, the server moves the recording to another one."""
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            command = ["parec", f"--device={sink}.monitor", *_format(RATE)]
            recorder = subprocess.Popen(command, stdout=file, stderr=subprocess.DEVNULL, env=self.env)
        try:
            tape = Tape(Path(file.name))
            tape.run_on(0.05)
            yield tape
        finally:
            recorder.kill()
            recorder.wait()
