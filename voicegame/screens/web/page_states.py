"""The game as it stands, and how much of it each device gets."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from voicegame.host.snapshot import Snapshot
from voicegame.rules import Side, SpymasterView
from voicegame.screens.web import messages
from voicegame.screens.web.access import Access, Invitation
from voicegame.screens.web.live import Page
from voicegame.screens.web.network import LOOPBACK
from voicegame.screens.web.sound import Sound

LOGGED_REPLIES = 8


@dataclass(frozen=True)
class Moment:
    """A snapshot with the keys of that very game. Asking for a key later could give the next game's to an old claim."""

    snapshot: Snapshot
    keys: Mapping[Side, SpymasterView] = field(repr=False)
    log: tuple[messages.Json, ...] = ()  # a page gets only the latest state, so it may have missed a reply
    taken: float = field(default_factory=time.monotonic)

    @cached_property
    def public(self) -> messages.Json:
        return messages.public(self.snapshot)

    @property
    def timer(self) -> float | None:
        seconds, evening = self.snapshot.timer, self.snapshot.evening
        if seconds is None or (evening and evening.paused):
            return seconds
        return max(0, round(seconds - (time.monotonic() - self.taken), 1))


@dataclass
class PageStates:
    access: Access
    sound: Sound
    port: int
    secure_port: int | None = None
    address: str = LOOPBACK  # the one that links name
    moment: Moment | None = None

    @property
    def table_url(self) -> str:
        return f"http://{self.address}:{self.port}/" + (f"#{self.access.code}" if self.address != LOOPBACK else "")

    @property
    def key_address(self) -> str:
        return f"{self.address}:{self.port}/key"

    @property
    def invitation(self) -> Invitation | None:
        return self.access.invitation(self.moment.snapshot.view, self.key_address) if self.moment else None

    def show(self, snapshot: Snapshot, keys: Mapping[Side, SpymasterView]) -> None:
        log = self.moment.log if self.moment else ()
        is_new = not self.moment or self.moment.snapshot.replies != snapshot.replies
        if is_new and snapshot.say and not self.withheld(snapshot):
            log = (*log, messages.said(snapshot))[-LOGGED_REPLIES:]
        self.moment = Moment(snapshot, keys, log)

    def withheld(self, snapshot: Snapshot) -> messages.Json:
        """What a device that only watches gets instead. PINs are said for the room, and not for the whole network."""
        invitation = self.access.invitation(snapshot.view, self.key_address)
        digits = "".join(filter(str.isdecimal, snapshot.say))
        return {"say": ""} if invitation and any(pin in digits for pin in invitation.pins.values()) else {}

    def state_for(self, page: Page) -> messages.Json | None:
        if not (moment := self.moment):
            return None
        joined = page.local or self.access.admits(page.held.code)
        state = {**moment.public, "timer": moment.timer, "joined": joined, "local": page.local, "log": moment.log}
        state["microphone"] = self.sound.hears
        if not joined:
            state |= {**self.withheld(moment.snapshot), "heard": ""}
        else:
            invitation = self.invitation
            state["invitation"] = invitation and messages.invitation(invitation)
            state["link"] = messages.link(self.table_url) if self.address != LOOPBACK else None
            state["claimed"] = self.access.claimed(moment.snapshot)
        if side := self.access.seat(page.held.token, moment.snapshot):
            state["seat"] = messages.seat(moment.keys[side])
        elif side := self.access.seat_before(page.held.token, moment.snapshot):
            state["seat_before"] = side
        if joined or "seat" in state:
            hears, speaks = bool(self.sound.hear), bool(self.sound.speaker)
            state |= {"hears": hears, "speaks": speaks, "secure_port": self.secure_port}
        return state
