"""Runs uvicorn on a thread of its own."""

import asyncio
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp

MOST_CONNECTIONS = 600  # a browser opens up to six while it loads a page
KEEP_ALIVE_SECONDS = 30  # so that an upload finds the connection that its button's press opened
STOP_SECONDS = 0.4


class Server:
    """Any thread may call this."""

    def __init__(self, app: ASGIApp) -> None:
        self._config = partial(
            uvicorn.Config,
            app,
            ws="none",
            limit_concurrency=MOST_CONNECTIONS,
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=0,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            log_config=None,
            log_level="critical",  # the terminal belongs to the board
        )
        self._loop = asyncio.new_event_loop()
        self._stopping = asyncio.Event()
        self._serving: dict[uvicorn.Server, asyncio.Task[None]] = {}
        self._thread = threading.Thread(target=self._run, name="web", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def listen(self, bound: socket.socket, tls: ssl.SSLContext | None = None) -> None:
        config = self._config(ssl_context_factory=(lambda *_: tls) if tls else None)
        config.load()

        def serve() -> None:
            server = uvicorn.Server(config)
            self._serving[server] = asyncio.create_task(server.serve([bound]))

        self.call(serve)

    def call(self, work: Callable[[], None], delay: float = 0) -> None:
        """Do the work on the server's thread, unless it has stopped."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._loop.call_later, delay, work)

    def stop(self) -> None:
        self.call(self._stopping.set)
        if self._thread.is_alive():
            self._thread.join(STOP_SECONDS)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._until_stopped())

    async def _until_stopped(self) -> None:
        await self._stopping.wait()
        for server in self._serving:
            server.should_exit = True
        await asyncio.gather(*self._serving.values())
