"""What goes into the host's one queue, and how a screen reaches it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from voicegame.hearing.context import Context
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language.intents import Intent
from voicegame.rules import Side

LONGEST_LINE = 2000  # characters
ROOM = ""  # the device that is this computer: its microphone and its keyboard


class Source(Enum):
    VOICE = auto()  # may be misheard, so it is confirmed
    KEYBOARD = auto()
    PAGE = auto()  # the page has asked for its own confirmation


@dataclass(frozen=True)
class Request:
    said: Intent | str  # a line of text is parsed when its turn comes
    source: Source
    seen: str | None = None  # the snapshot's version that a tap was aimed at
    seat: Side | None = None  # set only for a claimed spymaster's page
    done: Callable[[bool], None] | None = None  # called on the host's thread: False if it was stale, or not that seat's
    device: str = ROOM
    question: int | None = None  # Context.question when the speech began; None for what was typed or tapped
    began: float | None = None  # when the speech began and ended, by the monotonic clock
    ended: float | None = None
    addressed: bool = True  # False for speech that came with no wake word and no button
    on_reply: Callable[[Snapshot], None] | None = None  # called once, on the host's thread, with its own reply or ""


@dataclass(frozen=True)
class Notice:
    """Something to tell the table: a key of the phrase file, and its fields. A Side is worded by its name."""

    key: str
    fields: Mapping[str, object] = field(default_factory=dict)


class Table(Protocol):
    """The host as a public screen sees it, with no way to the key. Any thread may call these."""

    def submit(self, request: Request | Notice) -> None: ...

    def watch(self, show: Callable[[Snapshot], None]) -> None:
        """Call `show` with every snapshot, on the host's thread. It must not block."""

    def push_to_talk(self) -> None: ...

    def hearing(self, light: Light, heard: str, device: str = ROOM) -> None:
        """Until a device is READY again, no question lapses and no countdown ends."""

    @property
    def context(self) -> Context:
        """What a listener needs to know just now."""
