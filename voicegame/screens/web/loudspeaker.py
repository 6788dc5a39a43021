"""A page as the game's loudspeaker. It asks for one clip after another, and the game's own speaker is quiet."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import BaseModel, Field
from starlette.requests import Request as HttpRequest
from starlette.responses import Response
from starlette.routing import Route

from voicegame.host.requests import Notice, Table
from voicegame.screens.web.permissions import Permissions, Refused, body_of
from voicegame.screens.web.sound import Sound

if TYPE_CHECKING:
    from voicegame.speaking.remote import Remote
    from voicegame.speaking.speaker import Speaker

WAIT_SECONDS = 10  # for a clip; then the page asks anew
GONE_SECONDS = 5  # a page that doesn't ask again in this time has left


class _Asking(BaseModel):
    page: str
    first: bool = False  # it wants to take over
    starts_in: float | None = Field(None, ge=0, le=60)  # seconds until the clip that it was last sent sounds


@dataclass
class _Holder:
    page: str
    speaker: "Speaker"
    remote: "Remote"
    clips: asyncio.Queue[bytes]
    leaving: asyncio.TimerHandle | None = None


class LoudspeakerRoutes:
    """For the server's thread."""

    def __init__(self, table: Table, permissions: Permissions, sound: Sound) -> None:
        self._table, self._permissions, self._sound = table, permissions, sound
        self._holder: _Holder | None = None

    def routes(self) -> list[Route]:
        return [Route("/loudspeaker", self._next, methods=["POST"])]

    def release(self) -> None:
        if holder := self._holder:
            holder.remote.connected, holder.speaker.diverted_to, self._holder = False, None, None
            holder.clips.put_nowait(b"")

    async def _next(self, request: HttpRequest) -> Response:
        """A clip, or status 205 for "be silent", or 204 for nothing yet."""
        self._permissions.admit(request)
        asking = _Asking.model_validate_json(await body_of(request))
        holder = self._take_over(asking.page) if asking.first else self._holder
        if not holder or holder.page != asking.page or not holder.remote.connected:
            raise Refused(409, "phone.loudspeaker_elsewhere")
        if holder.leaving:
            holder.leaving.cancel()
        if asking.starts_in is not None:
            holder.remote.starts_in(asking.starts_in)
        clip, hung_up = asyncio.create_task(holder.clips.get()), asyncio.ensure_future(request.receive())
        try:
            done, _ = await asyncio.wait([clip, hung_up], timeout=WAIT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            clip.cancel()
            hung_up.cancel()
        patience = 0 if hung_up in done else GONE_SECONDS
        holder.leaving = asyncio.get_running_loop().call_later(patience, self._lose, holder)
        if clip not in done:
            return Response(status_code=204)
        return Response(clip.result(), media_type="audio/wav") if clip.result() else Response(status_code=205)

    def _take_over(self, page: str) -> _Holder:
        from voicegame.speaking.remote import Remote  # a typed game loads no sound library

        if not (speaker := self._sound.speaker):
            raise Refused(503, "phone.no_voice")
        self.release()
        loop, clips = asyncio.get_running_loop(), asyncio.Queue[bytes]()

        def send(clip: bytes) -> None:
            if remote.connected:
                loop.call_soon_threadsafe(clips.put_nowait, clip)

        speaker.diverted_to = remote = Remote(speaker.played, send)
        self._holder = _Holder(page, speaker, remote, clips)
        self._table.submit(Notice("phone.loudspeaker_on"))
        return self._holder

    def _lose(self, holder: _Holder) -> None:
        if holder is self._holder:
            self.release()
            self._table.submit(Notice("phone.loudspeaker_off"))
