"""Waiting for the host, from the server's thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import NamedTuple

from voicegame.host.requests import Request, Table
from voicegame.host.snapshot import Snapshot


class Replied(NamedTuple):
    accepted: bool
    snapshot: Snapshot  # its `say` is this request's own reply, or ""


async def reply_to(table: Table, request: Request, then: Callable[[], None] = lambda: None) -> Replied:
    """`then` is called on the host's thread, before its next request."""
    replied: Future[Replied] = Future()
    replied.set_running_or_notify_cancel()  # from now on, stopping the server can't cancel it under the host
    snapshots: list[Snapshot] = []

    def done(accepted: bool) -> None:
        then()
        replied.set_result(Replied(accepted, snapshots[0]))

    table.submit(replace(request, on_reply=snapshots.append, done=done))
    return await asyncio.wrap_future(replied)
