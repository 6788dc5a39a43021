"""What every request passes first: the Host and Origin checks, and the rate limit."""

import time
from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from voicegame.screens.web.network import LOOPBACK, own_names

# For each device. Loading a page takes about 20 requests, and a fast thumb makes 5 a second.
BURST = 200
REQUESTS_A_SECOND = 20


def is_local(connection: HTTPConnection) -> bool:
    """Whether it came from the game's own computer, which needs no code."""
    return bool(connection.scope["server"][0] == LOOPBACK)


class Guard:
    def __init__(self, app: ASGIApp, label: Callable[[str], str]) -> None:
        self._app = app
        self._label = label
        self._names = own_names()
        self._allowances: dict[str, tuple[float, float]] = {}  # by device: requests left, and when

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        if not self._is_meant_for_us(connection):
            await PlainTextResponse(self._label("wrong_address"), 403)(scope, receive, send)
        elif not self._is_within_rate(connection):
            await PlainTextResponse(self._label("too_fast"), 429)(scope, receive, send)
        else:
            await self._app(scope, receive, _with_safe_headers(send))

    def _is_meant_for_us(self, connection: HTTPConnection) -> bool:
        """A strange Host is DNS rebinding, and a strange Origin is another site's script."""
        host = connection.headers.get("host", "")
        name, _, port = host.lower().partition(":")
        known = name in self._names or name == connection.scope["server"][0]
        same_origin = connection.headers.get("origin") in (None, f"{connection.scope['scheme']}://{host}")
        return known and same_origin and (not port or port.isdecimal())

    def _is_within_rate(self, connection: HTTPConnection) -> bool:
        if is_local(connection) and connection.scope.get("method") != "POST":
            return True  # scripts poll /state
        device, now = connection.client.host if connection.client else "", time.monotonic()
        left, then = self._allowances.get(device, (BURST, now))
        left = min(BURST, left + (now - then) * REQUESTS_A_SECOND)
        self._allowances[device] = (left - 1 if left >= 1 else left, now)
        return left >= 1


def _with_safe_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["content-security-policy"] = (
                "default-src 'self'; img-src 'self' data:; media-src blob:; "
                "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
            )
            headers["x-content-type-options"] = "nosniff"
            headers["cache-control"] = "no-cache"
        await send(message)

    return sending
