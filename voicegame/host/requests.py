"""What goes into the host's one queue, and how a screen reaches it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Protocol

from voicegame.host.snapshot import Snapshot
from voicegame.language.intents import Intent
from voicegame.rules import Side, SpymasterView

LONGEST_LINE = 2000  # characters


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
    done: Callable[[bool], None] | None = None  # called on the host's thread: False if the tap was stale


@dataclass(frozen=True)
class Notice:
    """Something to tell the table: a key of the phrase file, and its fields. A Side is worded by its name."""

    key: str
    fields: Mapping[str, object] = field(default_factory=dict)


class Table(Protocol):
    """The host as a screen sees it. Any thread may call these."""

    def submit(self, request: Request | Notice) -> None: ...

    def watch(self, show: Callable[[Snapshot], None]) -> None:
        """Call `show` with every snapshot, on the host's thread. It must not block."""

    def push_to_talk(self) -> None: ...

    def spymaster_view(self, side: Side) -> SpymasterView:
        """The key of the game in play. Only for a page or screen that the table was told about."""
