"""Keeps every open page up to date, over a WebSocket each."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from voicegame.screens.web.guard import is_local
from voicegame.screens.web.messages import Json

MOST_PAGES = 150
GREETING_SECONDS = 10
HEARTBEAT_SECONDS = 10  # a page that misses two reconnects


class Pass(BaseModel):
    """What a device holds: the table's code, and the token of a spymaster's claim."""

    code: str = ""
    token: str = ""


@dataclass(eq=False)
class Page:
    held: Pass
    local: bool
    behind: asyncio.Event = field(default_factory=asyncio.Event)


class Pages:
    """Each page has its own task, which sends only the latest state. So a stalled one delays nobody, and queues
    nothing."""

    def __init__(self, wording: Json, state_for: Callable[[Page], Json | None]) -> None:
        self._wording = wording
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

    async def serve(self, socket: WebSocket) -> None:
        page = Page(Pass(), is_local(socket))
        full = len(self._open) >= MOST_PAGES
        self._open.add(page)
        try:
            with suppress(WebSocketDisconnect, TimeoutError, ValidationError):
                await socket.accept()
                greeting = await asyncio.wait_for(socket.receive(), GREETING_SECONDS)
                page.held = Pass.model_validate_json(greeting.get("text") or "")
                await socket.send_json({**self._wording, "full": full})
                if not full:
                    await self._follow(socket, page)
        finally:
            self._open.remove(page)

    async def _follow(self, socket: WebSocket, page: Page) -> None:
        sending = asyncio.create_task(self._send(socket, page))
        try:
            await socket.receive()  # a page has no more to say, so anything is a goodbye
        finally:
            sending.cancel()

    async def _send(self, socket: WebSocket, page: Page) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # uvicorn raises the latter once it has closed the socket
            while True:
                page.behind.clear()
                if state := self._state_for(page):
                    await socket.send_json({"state": state})
                while not await _is_set_within(page.behind, HEARTBEAT_SECONDS):
                    await socket.send_json({})


async def _is_set_within(event: asyncio.Event, seconds: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await event.wait()
    return event.is_set()
