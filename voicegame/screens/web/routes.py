"""The addresses that the server answers."""

import asyncio
import mimetypes
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from voicegame.host.requests import Notice, Request, Source, Table
from voicegame.host.snapshot import Snapshot
from voicegame.language.intents import Act
from voicegame.rules import Phase, Side
from voicegame.screens.web.access import RefusedPin
from voicegame.screens.web.guard import Guard, is_local
from voicegame.screens.web.live import Pages
from voicegame.screens.web.page_states import PageStates
from voicegame.screens.web.taps import AFTERWARDS, Tap

STATIC = Path(__file__).with_name("static")
LARGEST_TAP = 5_000_000  # bytes: a pasted list of 100,000 long words. It is read only from a device that may move
LARGEST_CLAIM = 1000


class _Pin(BaseModel):
    pin: str


@dataclass
class Routes:
    table: Table
    states: PageStates
    pages: Pages
    label: Callable[[str], str]
    on_mark: Callable[[], None]  # called on the host's thread
    on_claim: Callable[[], None]

    def app(self) -> ASGIApp:
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
        routes = [
            Route("/", lambda _: FileResponse(STATIC / "table.html")),
            Route("/key", lambda _: FileResponse(STATIC / "key.html")),
            Route("/review", lambda _: FileResponse(STATIC / "review.html")),
            Route("/state", self._state),
            Route("/tap", self._tap, methods=["POST"], max_body_size=LARGEST_TAP),
            Route("/talk", self._talk, methods=["POST"]),
            Route("/claim", self._claim, methods=["POST"], max_body_size=LARGEST_CLAIM),
            Route("/live", self.pages.serve),
            Mount("/static", StaticFiles(directory=STATIC)),
        ]
        return Guard(Starlette(routes=routes, exception_handlers={ValidationError: self._unreadable}), self.label)

    async def _state(self, request: HttpRequest) -> Response:
        snapshot = self._snapshot()
        return JSONResponse(snapshot.as_json() | ({} if is_local(request) else self.states.withheld(snapshot)))

    async def _talk(self, request: HttpRequest) -> Response:
        self._admit(request)
        self.table.push_to_talk()
        return Response(status_code=204)

    async def _tap(self, request: HttpRequest) -> Response:
        self._admit(request)
        tap = Tap.model_validate_json(await request.body())
        seat = self._admit(request)  # again, as a claim may end while a body trickles in
        self._check(tap, seat)
        answer: Future[bool] = Future()
        answer.set_running_or_notify_cancel()  # from now on, stopping the server can't cancel it under the host

        def done(fresh: bool) -> None:
            if tap.act is Act.MEAN:
                self.on_mark()
            answer.set_result(fresh)

        self.table.submit(Request(tap.said, Source.PAGE, tap.seen, seat, done))
        if not await asyncio.wrap_future(answer):
            raise self._refusal(409, "stale")
        return Response(status_code=204)

    async def _claim(self, request: HttpRequest) -> Response:
        pin = "".join(_Pin.model_validate_json(await request.body()).pin.split())
        try:
            claim = self.states.access.claim(pin, self._snapshot())
        except RefusedPin as refused:
            if refused.cancelled:
                self.table.submit(Notice("pins_guessed"))
                self.on_claim()
            raise self._refusal(403, refused.label) from None
        self.table.submit(Notice("claimed_again" if claim.replaced else "claimed", {"side": claim.side}))
        self.on_claim()
        return JSONResponse({"token": claim.token})

    def _admit(self, request: HttpRequest) -> Side | None:
        """Refuse a device that may not move. Returns its seat, if it has one."""
        access = self.states.access
        seat = access.seat(request.headers.get("x-token", ""), self._snapshot())
        if not (seat or is_local(request) or access.admits(request.headers.get("x-code", ""))):
            raise self._refusal(403, "not_joined")
        return seat

    def _check(self, tap: Tap, seat: Side | None) -> None:
        if tap.too_long:
            raise self._refusal(413, "too_long")
        if tap.act is Act.MEAN and not seat:
            raise self._refusal(403, "claim_ended")
        if tap.act in AFTERWARDS and self._snapshot().view.phase is not Phase.OVER:
            raise self._refusal(409, "review_later")

    def _snapshot(self) -> Snapshot:
        if not (moment := self.states.moment):
            raise self._refusal(503, "starting")
        return moment.snapshot

    def _refusal(self, status: int, label: str) -> HTTPException:
        return HTTPException(status, self.label(label))

    async def _unreadable(self, _request: HttpRequest, _error: Exception) -> Response:
        return Response(self.label("bad_request"), 400, media_type="text/plain")
