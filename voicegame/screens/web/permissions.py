"""What the routes share: who sent a request, whether they may, and refusing it in the table's language."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse, Response

from voicegame.host.snapshot import Snapshot
from voicegame.language import phrasebook
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Side
from voicegame.screens.web.guard import device_of, is_local
from voicegame.screens.web.page_states import Moment, PageStates

SMALL_BODY = 1000  # bytes
DRAIN_SECONDS = 1


class Refused(Exception):
    """`label` is a saying of [say.web] or [say.phone], with its table's name."""

    def __init__(self, status: int, label: str, **fields: object) -> None:
        self.status, self.label, self.fields = status, label, fields


@dataclass(frozen=True)
class Sender:
    device: str
    seat: Side | None


@dataclass
class Permissions:
    states: PageStates
    first_phrasebook: Phrasebook  # until the game has started

    @property
    def moment(self) -> Moment:
        if not (moment := self.states.moment):
            raise Refused(503, "web.starting")
        return moment

    @property
    def snapshot(self) -> Snapshot:
        return self.moment.snapshot

    @property
    def phrasebook(self) -> Phrasebook:
        return phrasebook.load(self.snapshot.language) if self.states.moment else self.first_phrasebook

    def admit(self, request: HttpRequest) -> Sender:
        """Refuse a device that may not move."""
        access = self.states.access
        seat = access.seat(token_of(request), self.snapshot)
        if not (seat or is_local(request) or access.admits(request.headers.get("x-code", ""))):
            raise Refused(403, "web.not_joined")
        return Sender(device_of(request), seat)

    def spymaster(self, request: HttpRequest) -> tuple[Side, Moment]:
        """The sender's seat, with the very moment in which it is theirs."""
        moment = self.moment
        if not (seat := self.states.access.seat(token_of(request), moment.snapshot)):
            raise Refused(403, "web.claim_ended")
        return seat, moment

    async def refuse(self, request: HttpRequest, error: Exception) -> Response:
        refused = error if isinstance(error, Refused) else Refused(400, "web.bad_request")
        # A sender that is still writing when the connection closes gets a reset, and never reads why.
        with suppress(RuntimeError, TimeoutError, ClientDisconnect):  # the first: it was read to its end
            async with asyncio.timeout(DRAIN_SECONDS):
                async for _ in request.stream():
                    pass
        return PlainTextResponse(self.phrasebook.say(refused.label, **refused.fields), refused.status)


def token_of(request: HttpRequest) -> str:
    return request.headers.get("x-token", "")


async def body_of(request: HttpRequest, largest: int = SMALL_BODY, label: str = "web.too_long") -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > largest:
            raise Refused(413, label)
    return bytes(body)
