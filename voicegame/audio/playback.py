"""The process that feeds one output device. It plays silence between clips, so that a reply starts at once.

It takes 16-bit mono clips, where an empty one means "stop". It answers each clip with the time at which it will sound.
It also sends pairs of a time and how much later than planned everything after it sounds: 0 is its heartbeat.
"""

import sys
import time
from itertools import count
from typing import Any

from voicegame.audio.child import Parent, ask_for_priority
from voicegame.audio.clock import SampleClock
from voicegame.audio.devices import load_portaudio, portaudio_indexes
from voicegame.audio.pinned import BLOCK_S, PinnedStream

BUFFER_S = 0.08  # for PortAudio: short enough for a quick reply and a quick stop, long enough for a busy computer
BLOCKS_A_HEARTBEAT = 50


def _open(parent: Parent, name: str, on_server: bool) -> Any:
    if on_server:
        return PinnedStream(name)
    sounddevice = load_portaudio(parent)
    index = portaudio_indexes(sounddevice, "output")[name]
    stream = sounddevice.RawOutputStream(device=index, channels=1, dtype="int16", latency=BUFFER_S)
    stream.start()
    return stream


def _play(parent: Parent, name: str, on_server: bool) -> None:
    stream = _open(parent, name, on_server)
    rate = int(stream.samplerate)
    size = 2 * int(BLOCK_S * rate)
    for _ in range(int(2 * BUFFER_S / BLOCK_S)):  # more than the buffer takes: the device is really playing
        stream.write(bytes(size))
    ask_for_priority()
    parent.send(rate)
    clock, waiting = SampleClock(rate, time.monotonic() + stream.latency), bytearray()
    for block in count():
        due, now = clock.next, time.monotonic()
        if due < now - BLOCK_S:  # the device ran dry
            clock = SampleClock(rate, now)
        sounds_at = clock.stamp(size // 2, now + stream.latency)
        if sounds_at > due or block % BLOCKS_A_HEARTBEAT == 0:
            parent.send((due, max(sounds_at - due, 0)))
        while not parent.inbox.empty():
            if clip := parent.inbox.get():
                parent.send(sounds_at + len(waiting) / 2 / rate)
                waiting += clip
            else:
                waiting.clear()
        stream.write(bytes(waiting[:size]).ljust(size, b"\0"))
        del waiting[:size]


if __name__ == "__main__":
    _play(Parent(), sys.argv[1], on_server=sys.argv[2] == "True")
