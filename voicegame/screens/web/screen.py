"""The web pages, as the rest of the game sees them."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicegame.errors import Fault
from voicegame.folders import SHEET
from voicegame.host.keys.access import TableWithKeys
from voicegame.host.snapshot import Snapshot
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import PublicView, Side, SpymasterView
from voicegame.screens.web import network
from voicegame.screens.web.access import Access, Invitation
from voicegame.screens.web.certificate import Certificate
from voicegame.screens.web.labels import labels
from voicegame.screens.web.live import OpenPages
from voicegame.screens.web.loudspeaker import LoudspeakerRoutes
from voicegame.screens.web.page_states import PageStates
from voicegame.screens.web.permissions import Permissions
from voicegame.screens.web.routes import Routes
from voicegame.screens.web.server import Server
from voicegame.screens.web.sound import Sound
from voicegame.screens.web.spymaster import SpymasterRoutes
from voicegame.screens.web.start_screen import StartScreenRoutes
from voicegame.screens.web.talk import TalkRoutes

NETWORK_CHECK_SECONDS = 2


class WebScreen:
    """What is kept in `folder` lets phones carry on after a restart. `on_invitation` is told of each invitation, of
    what remains of it after a claim, and None at its end."""

    def __init__(
        self,
        table: TableWithKeys,
        phrasebook: Phrasebook,
        sound: Sound,
        port: int,
        folder: Path,
        on_invitation: Callable[[Invitation | None], None] | None = None,
    ) -> None:
        self._table = table
        self._on_invitation = on_invitation
        self._told: Invitation | None = None
        self._addresses: set[str] = set()
        self._opening = threading.Lock()
        self._secure_addresses: set[str] = set()
        self._certificate = Certificate(folder / "certificate.pem")
        self._states = PageStates(Access(folder / "web.json"), sound, port)
        permissions = Permissions(self._states, phrasebook)
        self._pages = OpenPages(lambda: labels(permissions.phrasebook), self._states.state_for)
        self._loudspeaker = LoudspeakerRoutes(table, permissions, sound)
        routes = [
            *SpymasterRoutes(table, permissions, sound, self._refresh).routes(),
            *TalkRoutes(table, permissions, sound).routes(),
            *self._loudspeaker.routes(),
            *StartScreenRoutes(permissions, folder / SHEET).routes(),
        ]
        self._server = Server(Routes(table, permissions, self._pages, self._show_marks).app(routes))

    @property
    def port(self) -> int:
        return self._states.port

    @property
    def table_url(self) -> str:
        return self._states.table_url

    def start(self) -> None:
        bound = network.bind(network.LOOPBACK, self.port)
        self._states.port = bound.getsockname()[1]
        self._table.watch(self._show)
        self._server.start()
        self._server.listen(bound)

    def stop(self) -> None:
        self._server.call(self._loudspeaker.release)
        self._server.stop()

    def open_to_lan(self) -> None:
        """Calling it again picks up a network that was joined since."""
        addresses = network.home_addresses()
        if not addresses:
            raise Fault("fault.no_network")
        with self._opening:
            for address in set(addresses) - self._addresses:
                self._server.listen(network.bind(address, self.port))
                self._addresses.add(address)
            with suppress(OSError, Fault):  # all but the microphone works without it, and the page says so
                self._serve_securely(addresses)
            if self._states.address != addresses[0]:
                self._states.address = addresses[0]
                self._states.access.keep()
                self._server.call(self._refresh)

    def follow_lan(self, on_link: Callable[[], None]) -> None:
        """From now on, open to each home network as it comes up. `on_link` is told when `table_url` has changed."""

        def look() -> None:
            before = self.table_url
            with suppress(Fault):
                self.open_to_lan()
            if self.table_url != before:
                on_link()
            self.follow_lan(on_link)

        self._server.call(look, delay=NETWORK_CHECK_SECONDS)

    def invite(self, view: PublicView, side: Side | None = None) -> Invitation:
        """Offer the key to that side, or else to those without a phone, or else to all."""
        access, moment = self._states.access, self._states.moment
        claimed = access.claimed(moment.snapshot) if moment and moment.snapshot.view == view else []
        unclaimed = [each for each in view.sides if each not in claimed]
        sides = [side] if side and side in view.sides else unclaimed or list(view.sides)
        invitation = access.invite(view, sides, self._states.key_address)
        self._server.call(self._refresh)
        self._server.call(self._refresh, delay=invitation.seconds + 1)
        return invitation

    def _serve_securely(self, addresses: list[str]) -> None:
        self._certificate.keep_valid(addresses[0])
        for address in (each for each in addresses if each not in self._secure_addresses):
            port = self._states.secure_port
            bound = network.bind(address, port) if port else network.bind_after(address, self.port)
            self._states.secure_port = bound.getsockname()[1]
            self._server.listen(bound, self._certificate.tls)
            self._secure_addresses.add(address)

    def _show(self, snapshot: Snapshot) -> None:
        self._states.show(snapshot, self._keys(snapshot))
        self._server.call(self._refresh)

    def _show_marks(self) -> None:
        if moment := self._states.moment:
            self._states.moment = replace(moment, keys=self._keys(moment.snapshot))
            self._server.call(self._pages.refresh_spymasters)

    def _keys(self, snapshot: Snapshot) -> dict[Side, SpymasterView]:
        return {side: self._table.spymaster_view(side) for side in snapshot.view.sides}

    def _refresh(self) -> None:
        self._pages.refresh()
        invitation = self._states.invitation
        if self._on_invitation and invitation != self._told:
            self._told = invitation
            self._on_invitation(invitation)
