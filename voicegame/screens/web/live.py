"""Keeps every open page up to date, with server-sent events.

WebSockets won't do: Safari refuses secure ones on a certificate that was accepted at its warning.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import StreamingResponse

from voicegame.screens.web.guard import is_local
from voicegame.screens.web.messages import Json

MOST_PAGES = 150
HEARTBEAT_SECONDS = 10  # a page that misses two reconnects


class Credentials(BaseModel):
    """What a device holds: the table's code, and the token of a spymaster's claim."""

    code: str = ""
    token: str = ""


@dataclass(eq=False)
class Page:
    held: Credentials
    local: bool
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class OpenPages:
    """Each page is sent only the latest state. So a stalled one delays nobody, and queues nothing."""

    def __init__(self, labels: Callable[[], Json], state_for: Callable[[Page], Json | None]) -> None:
        self._labels = labels
        self._state_for = state_for
        self._open: set[Page] = set()

    def refresh(self) -> None:
        for page in self._open:
            page.behind.set()

    def refresh_spymasters(self) -> None:
        """The table must not learn even when a word was marked."""
        for page in self._open:
            if page.held.token:
                page.behind.set()

    async def serve(self, request: Request) -> StreamingResponse:
        page = Page(Credentials.model_validate(dict(request.query_params)), is_local(request))
        return StreamingResponse(self._events(page), media_type="text/event-stream")

    async def _events(self, page: Page) -> AsyncIterator[str]:
        labels, full = self._labels(), len(self._open) >= MOST_PAGES
        self._open.add(page)
        try:
            yield _event({**labels, "full": full})
            while not full:
                page.behind.clear()
                if labels != self._labels():
                    yield _event(labels := self._labels())
                if state := self._state_for(page):
                    yield _event({"state": state})
                while not await _is_set_within(page.behind, HEARTBEAT_SECONDS):
                    yield _event({})
        finally:
            self._open.remove(page)


def _event(message: Json) -> str:
    return f"data: {json.dumps(message, separators=(',', ':'))}\n\n"


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
