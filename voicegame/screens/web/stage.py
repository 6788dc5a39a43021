"""The game as it stands, and how much of it each device gets."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from voicegame.host.snapshot import Snapshot
from voicegame.rules import Side, SpymasterView
from voicegame.screens.web import messages
from voicegame.screens.web.access import Access, Invitation
from voicegame.screens.web.live import Page
from voicegame.screens.web.network import LOOPBACK


@dataclass(frozen=True)
class Moment:
    """A snapshot with the keys of that very game. Asking for a key later could give the next game's to an old claim."""

    snapshot: Snapshot
    keys: Mapping[Side, SpymasterView] = field(repr=False)
    taken: float = field(default_factory=time.monotonic)


@dataclass
class Stage:
    access: Access
    port: int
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

    def without_pins(self, snapshot: Snapshot) -> Snapshot:
        """PINs are said aloud for the room, and not for the whole network. The microphone may have heard one too."""
        invitation = self.access.invitation(snapshot.view, self.key_address)
        digits = "".join(filter(str.isdecimal, snapshot.say))
        says_pin = invitation and any(pin in digits for pin in invitation.pins.values())
        return replace(snapshot, say="" if says_pin else snapshot.say, heard="")

    def state_for(self, page: Page) -> messages.Json | None:
        if not (moment := self.moment):
            return None
        joined = page.local or self.access.admits(page.held.code)
        snapshot = moment.snapshot if joined else self.without_pins(moment.snapshot)
        state = {**messages.public(snapshot, time.monotonic() - moment.taken), "joined": joined}
        if joined:
            invitation = self.invitation
            state["invitation"] = invitation and messages.invitation(invitation)
            state["link"] = messages.link(self.table_url) if self.address != LOOPBACK else None
            state["claimed"] = self.access.claimed(moment.snapshot)
        if side := self.access.seat(page.held.token, moment.snapshot):
            state["seat"] = messages.seat(moment.keys[side])
        return state
