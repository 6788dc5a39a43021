"""The addresses that the server answers, and those of them that every page uses."""

import mimetypes
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.requests import Request as HttpRequest
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from voicegame.host.requests import Request, Source, Table
from voicegame.language.intents import Act
from voicegame.rules import Phase, Side
from voicegame.screens.web import pictures
from voicegame.screens.web.guard import Guard, is_local
from voicegame.screens.web.live import OpenPages
from voicegame.screens.web.permissions import Permissions, Refused, body_of
from voicegame.screens.web.replies import reply_to
from voicegame.screens.web.taps import AFTERWARDS, AT_THE_COMPUTER, Tap

STATIC = Path(__file__).with_name("static")
LARGEST_TAP = 5_000_000  # bytes: a pasted list of 100,000 long words. It is read only from a device that may move


@dataclass
class Routes:
    table: Table
    permissions: Permissions
    pages: OpenPages
    on_mark: Callable[[], None]  # called on the host's thread

    def app(self, others: Sequence[Route]) -> ASGIApp:
        mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
        routes = [
            Route("/", lambda _: FileResponse(STATIC / "table.html")),
            Route("/key", lambda _: FileResponse(STATIC / "key.html")),
            Route("/review", lambda _: FileResponse(STATIC / "review.html")),
            Route("/state", self._state),
            Route("/live", self.pages.serve),
            Route("/tap", self._tap, methods=["POST"]),
            Route("/talk", self._talk, methods=["POST"]),
            pictures.ROUTE,
            *others,
            Mount("/static", StaticFiles(directory=STATIC)),
        ]
        refuse = self.permissions.refuse
        app = Starlette(routes=routes, exception_handlers={Refused: refuse, ValidationError: refuse})
        return Guard(app, lambda label: self.permissions.phrasebook.say(f"web.{label}"))

    async def _state(self, request: HttpRequest) -> Response:
        snapshot = self.permissions.snapshot
        withheld = {} if is_local(request) else self.permissions.states.withheld(snapshot)
        return JSONResponse(snapshot.as_json() | withheld)

    async def _talk(self, request: HttpRequest) -> Response:
        self.permissions.admit(request)
        self.table.push_to_talk()
        return Response(status_code=204)

    async def _tap(self, request: HttpRequest) -> Response:
        self.permissions.admit(request)
        tap = Tap.model_validate_json(await body_of(request, LARGEST_TAP))
        sender = self.permissions.admit(request)  # again, as a claim may end while a body trickles in
        self._check(tap, sender.seat, is_local(request))
        asked = Request(tap.said, Source.PAGE, tap.seen, sender.seat, device=sender.device)
        accepted, snapshot = await reply_to(self.table, asked, self.on_mark if tap.act is Act.MEAN else lambda: None)
        if accepted:
            return Response(status_code=204)
        if snapshot.say:  # why this seat may not
            return PlainTextResponse(snapshot.say, 403)
        raise Refused(409, "web.stale")

    def _check(self, tap: Tap, seat: Side | None, local: bool) -> None:
        if tap.too_long:
            raise Refused(413, "web.too_long")
        if tap.act is Act.MEAN and not seat:
            raise Refused(403, "web.claim_ended")
        if tap.act in AT_THE_COMPUTER and not local:
            raise Refused(403, "web.at_the_computer")
        if tap.act in AFTERWARDS and self.permissions.snapshot.view.phase is not Phase.OVER:
            raise Refused(409, "web.review_later")
