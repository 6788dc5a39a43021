"""How long a tap takes to reach every page: `python -m benchmarks.web`.

It drives the real `voicegame play --web` over loopback. The time runs from sending the tap until the last of the
listening clients has the new state, so it includes saving the move, and leaves out Wi-Fi and drawing.
"""

import json
import os
import socket
import statistics
import tempfile
import time
from http.client import HTTPConnection

import requests

from tests.game import Game

MOVES = 100
FILLING_REPLIES = 300  # about 700 kB, which fills every buffer on the way to the stalled page


class Page:
    """It is sent what an open page is sent, and reads that only when asked."""

    def __init__(self, port: int, narrow: bool = False) -> None:
        self._connection = HTTPConnection("127.0.0.1", port)
        self._connection.sock = link = socket.socket()
        if narrow:  # with loopback's huge segments, the kernel would buffer megabytes
            link.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        link.connect(("127.0.0.1", port))
        self._connection.request("GET", "/live")
        self._events = self._connection.getresponse()

    def next_state(self, but: str = "") -> dict:
        """The next whose version is not `but`."""
        for line in self._events:
            state = json.loads(line.removeprefix(b"data: ").strip() or "{}").get("state")
            if state and state["version"] != but:
                return state
        raise EOFError

    def close(self) -> None:
        self._connection.close()


def time_moves(port: int, count: int) -> list[float]:
    pages = [Page(port) for _ in range(count)]
    state = [page.next_state() for page in pages][-1]
    times = []
    with requests.Session() as thumb:
        thumb.trust_env = False
        for move in range(MOVES):
            time.sleep(0.06)  # within the rate limit
            seen = state["version"]
            tap = {"act": "undo" if move % 2 else "guess", "word": state["words"][0], "seen": seen}
            start = time.perf_counter()
            thumb.post(f"http://127.0.0.1:{port}/tap", json=tap).raise_for_status()
            state = [page.next_state(but=seen) for page in pages][-1]
            times.append(1000 * (time.perf_counter() - start))
    for page in pages:
        page.close()
    return times


def report(name: str, times: list[float]) -> None:
    slow = statistics.quantiles(times, n=20, method="inclusive")[-1]
    print(f"| {name} | {statistics.median(times):.1f} | {slow:.1f} | {max(times):.1f} |", flush=True)


def port_of(game: Game) -> int:
    return int(game.process.stderr.readline().strip().rstrip("/").rpartition(":")[2])


def measure(game: Game, port: int) -> None:
    print(f"| pages, {MOVES} moves each | median, ms | 95th percentile | slowest |\n| --- | --- | --- | --- |")
    report("1 (baseline)", time_moves(port, 1))
    report("30", time_moves(port, 30))

    stalled, reader = Page(port, narrow=True), Page(port)
    for _ in range(FILLING_REPLIES):
        game.type("read the board")
        reader.next_state()
    reader.close()
    report("30, and a stalled one", time_moves(port, 30))

    # The proof that it was stalled: of the timed moves, it gets only the outcome.
    latest, versions = Page(port).next_state(), set()
    while (state := stalled.next_state())["replies"] != latest["replies"]:
        versions.add(state["version"])
    print(f"\nThe stalled page skipped {MOVES - len(versions)} of the {MOVES} moves, and then caught up.")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Game("--typed", "--seed=1", "--web=0", env={**os.environ, "VOICEGAME_HOME": home}) as game,
    ):
        game.type("philosophy 9")
        game.until("Philosophy")
        measure(game, port_of(game))


if __name__ == "__main__":
    main()
