"""The process that reads one microphone, at the device's own rate. It sends (time, 16-bit mono block) pairs."""

import sys
import time

from voicegame.audio.child import Parent, ask_for_priority
from voicegame.audio.clock import SampleClock
from voicegame.audio.devices import load_portaudio, portaudio_indexes

BLOCK_S = 0.01
BUFFER_S = 0.06


def _record(parent: Parent, names: list[str]) -> None:
    sounddevice = load_portaudio(parent)
    indexes = portaudio_indexes(sounddevice, "input")
    index = next(indexes[name] for name in names if name in indexes)
    ask_for_priority()
    stream = sounddevice.RawInputStream(device=index, channels=1, dtype="int16", latency=BUFFER_S)
    stream.start()
    rate = int(stream.samplerate)
    size = int(BLOCK_S * rate)
    stream.read(size)
    clock = SampleClock(rate, time.monotonic() - stream.read_available / rate)
    parent.send(rate)
    while True:
        block, _overflowed = stream.read(size)
        parent.send((clock.stamp(size, time.monotonic() - (size + stream.read_available) / rate), bytes(block)))


if __name__ == "__main__":
    _record(Parent(), sys.argv[1:])
