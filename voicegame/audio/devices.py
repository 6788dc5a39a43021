"""The devices that are plugged in now: a sound server's if one runs (PulseAudio, PipeWire), else PortAudio's.

Never both, since the same loudspeaker would then appear under two names.
"""

import os
import re
import sys
import threading
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from typing import Any, Literal

from voicegame.audio.child import Child, ChildLost, Parent

Direction = Literal["input", "output"]

OPEN_LIMIT_S = 10  # Python has to start, PortAudio to try every device, and a Bluetooth one to wake
# Names that stand for "whichever is the default". Windows translates its "Microsoft Sound Mapper", but the ending
# is PortAudio's own.
ALIASES = re.compile(r"default|sysdefault|pulse|pipewire|jack|dmix|dsnoop|front|surround\d+|.* - (Input|Output)")
# As it starts, PortAudio holds each card for a moment, and another process then finds that card busy.
PORTAUDIO_STARTING = threading.Lock()


class NoPortAudio(Exception):
    """The PortAudio library is not installed."""


@dataclass(frozen=True)
class Device:
    name: str
    label: str  # for people
    default: bool = False
    on_server: bool = False
    indirect: bool = False  # it stands for some other device, so nobody can tell where its sound really goes


def plugged_in(direction: Direction) -> list[Device]:
    """The default comes first."""
    devices = on_server(direction)
    if devices is None:
        devices = _on_portaudio(direction)
    return sorted(devices, key=lambda device: not device.default)


def named(wanted: str, devices: Iterable[Device]) -> Device | None:
    """The device of that name, or else the first whose name or label contains it."""
    part = re.sub(r" \(hw:\d+,\d+\)", "", wanted).casefold()  # ALSA numbers a card anew when it is plugged in again
    matches = [device for device in devices if part in f"{device.name}\n{device.label}".casefold()]
    return min(matches, key=lambda device: device.name != wanted, default=None)


def is_alias(name: str) -> bool:
    return bool(ALIASES.fullmatch(name))


def on_server(direction: Direction) -> list[Device] | None:
    """None if there is no sound server."""
    if sys.platform != "linux":
        return None
    try:
        import pulsectl
    except OSError:  # no libpulse
        return None
    try:
        with pulsectl.Pulse("voicegame", connect=False) as server:
            server.connect(autospawn=False)
            info = server.server_info()
            default = info.default_source_name if direction == "input" else info.default_sink_name
            found = server.source_list() if direction == "input" else server.sink_list()
    except (pulsectl.PulseError, pulsectl.PulseDisconnected):
        return None
    return [
        Device(each.name, each.description, each.name == default, True, _is_indirect(direction, each.proplist))
        for each in found
        if not each.name.startswith("auto_null")  # the server's stand-in for "nothing"
    ]


def _is_indirect(direction: Direction, properties: dict[str, str]) -> bool:
    if direction == "input":
        return properties.get("device.class") == "monitor"
    return properties.get("device.class") == "filter" or properties.get("node.virtual") == "true"


def _on_portaudio(direction: Direction) -> list[Device]:
    """PortAudio lists devices only as it starts, so a new process has to ask."""
    with PORTAUDIO_STARTING, closing(Child("voicegame.audio.devices", direction)) as child:
        try:
            answer = first_message(child)
        except ChildLost:
            return []
    return [Device(name, name, default, indirect=is_alias(name)) for name, default in answer]


def first_message(child: Child) -> Any:
    if (message := child.receive(OPEN_LIMIT_S)) is False:
        raise NoPortAudio
    return message


def load_portaudio(parent: Parent) -> Any:
    """For child processes only. Returns sounddevice, or tells the game that PortAudio is missing and exits."""
    try:
        import sounddevice
    except OSError:
        parent.send(False)
        os._exit(1)
    return sounddevice


def portaudio_indexes(sounddevice: Any, direction: Direction) -> dict[str, int]:
    """Windows lists each device once for each host API, so this keeps to the default one."""
    return {
        device["name"]: device["index"]
        for device in sounddevice.query_devices()
        if device[f"max_{direction}_channels"] and device["hostapi"] == sounddevice.default.hostapi
    }


def _list_for_parent(direction: Direction) -> None:
    parent = Parent()
    sounddevice = load_portaudio(parent)
    default = sounddevice.default.device[direction]
    parent.send([(name, index == default) for name, index in portaudio_indexes(sounddevice, direction).items()])


if __name__ == "__main__":
    _list_for_parent("input" if sys.argv[1] == "input" else "output")
