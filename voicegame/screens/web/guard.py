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
SCRIPTS = LOOPBACK  # the one device that sends whatever comes from the game's own computer with no name
LONGEST_NAME = 40


def is_local(connection: HTTPConnection) -> bool:
    """Whether it came from the game's own computer, which needs no code."""
    return bool(connection.scope["server"][0] == LOOPBACK)


def device_of(connection: HTTPConnection) -> str:
    """A browser names itself, and so stays one device when its address changes."""
    return connection.headers.get("x-device", "")[:LONGEST_NAME] or _address(connection)


def machine_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against. A phone could take any number of names, so its address counts."""
    return device_of(connection) if is_local(connection) else _address(connection)


def _address(connection: HTTPConnection) -> str:
    return SCRIPTS if is_local(connection) or not connection.client else f"{connection.client.host}/lan"


class Allowances:
    """What each machine has left to spend. It grows back with time."""

    def __init__(self) -> None:
        self._left: dict[str, tuple[float, float]] = {}  # and when

    def spend(self, machine: str, cost: float, most: float, a_second: float) -> bool:
        now = time.monotonic()
        left, then = self._left.get(machine, (most, now))
        left = min(most, left + (now - then) * a_second)
        self._left[machine] = (left - cost if left >= cost else left, now)
        return left >= cost

    def charge(self, machine: str, cost: float) -> None:
        """For what turns out to have cost more than was spent on it."""
        if machine in self._left:
            left, then = self._left[machine]
            self._left[machine] = (left - cost, then)


class Guard:
    def __init__(self, app: ASGIApp, label: Callable[[str], str]) -> None:
        self._app = app
        self._label = label
        self._names = own_names()
        self._allowances = Allowances()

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
        return self._allowances.spend(machine_of(connection), 1, BURST, REQUESTS_A_SECOND)


def _with_safe_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers["content-security-policy"] = (
                "default-src 'self'; img-src 'self' data:; media-src blob:; "
                "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
            )
            headers["x-content-type-options"] = "nosniff"
            headers["cache-control"] = "no-cache" if "etag" in headers else "no-store"  # a key stays off the disk
        await send(message)

    return sending
