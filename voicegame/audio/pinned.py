"""A PulseAudio or PipeWire output stream that the server may not move.

When a device vanishes, the server moves its streams to another one: the key would go on from the loudspeaker.
PA_STREAM_DONT_MOVE makes it end the stream instead. PortAudio, pacat and pulsectl can't set that flag, so this calls
libpulse itself.
"""

import ctypes
from ctypes import byref, c_char_p, c_int, c_int64, c_size_t, c_uint8, c_uint32, c_uint64, c_void_p
from typing import Any

RATE = 48_000
# A reply waits behind what is buffered. Topping up in small blocks leaves a busy computer 30 ms to be late in.
BUFFER_S, BLOCK_S = 0.06, 0.01

# From pulse/def.h and pulse/sample.h.
SAMPLE_S16LE = 3
CONTEXT_NOAUTOSPAWN, CONTEXT_READY, STREAM_READY = 1, 4, 2
INTERPOLATE_TIMING, AUTO_TIMING_UPDATE, DONT_MOVE, ADJUST_LATENCY = 0x2, 0x8, 0x200, 0x2000
SERVER_DECIDES = 0xFFFFFFFF


class SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class BufferAttr(ctypes.Structure):
    _fields_ = tuple((name, c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize"))


class PinnedStream:
    """Mono, 16 bits, with the members of a sounddevice stream that playback uses. Raises OSError once it is lost."""

    samplerate = RATE

    def __init__(self, sink: str) -> None:
        self._library = ctypes.CDLL("libpulse.so.0")
        self._sink = sink.encode()
        self._loop = self._new("mainloop_new")
        context = self._new("context_new", self._new("mainloop_get_api", self._loop), b"voicegame")
        self._call("context_connect", context, None, CONTEXT_NOAUTOSPAWN, None)
        self._await("context_get_state", context, CONTEXT_READY)
        self._stream = self._new("stream_new", context, b"voice", byref(SampleSpec(SAMPLE_S16LE, RATE, 1)), None)
        whole, block = (2 * int(seconds * RATE) for seconds in (BUFFER_S, BLOCK_S))
        buffer = BufferAttr(SERVER_DECIDES, whole, SERVER_DECIDES, block, SERVER_DECIDES)
        flags = DONT_MOVE | ADJUST_LATENCY | INTERPOLATE_TIMING | AUTO_TIMING_UPDATE
        self._call("stream_connect_playback", self._stream, self._sink, byref(buffer), flags, None, None)
        self._await("stream_get_state", self._stream, STREAM_READY)

    @property
    def latency(self) -> float:
        """Seconds until what is written next will sound."""
        microseconds = c_uint64()
        unknown = self._call("stream_get_latency", self._stream, byref(microseconds), None)
        return BUFFER_S if unknown else microseconds.value / 1e6

    def write(self, block: bytes) -> None:
        """Returns when the server wants more."""
        # PipeWire may answer a request for a missing device with another one.
        if self._call("stream_get_device_name", self._stream, returns=c_char_p) != self._sink:
            raise OSError("the stream is not on its device")
        self._call("stream_write", self._stream, block, c_size_t(len(block)), None, c_int64(0), 0)
        while self._call("mainloop_iterate", self._loop, 0, None) > 0:
            pass
        while not self._call("stream_writable_size", self._stream, returns=c_size_t):
            self._call("mainloop_iterate", self._loop, 1, None)

    def _await(self, getter: str, handle: c_void_p, ready: int) -> None:
        while (state := self._call(getter, handle)) != ready:
            if state > ready:  # failed or terminated
                raise OSError("the sound server refused")
            self._call("mainloop_iterate", self._loop, 1, None)

    def _new(self, name: str, *arguments: object) -> c_void_p:
        return c_void_p(self._call(name, *arguments, returns=c_void_p))

    def _call(self, name: str, *arguments: object, returns: Any = c_int) -> Any:
        function = getattr(self._library, f"pa_{name}")
        function.restype = returns
        return function(*arguments)
