"""How long a tap takes to reach every page: `python -m benchmarks.web`.

It drives the real `voicegame play --web` over loopback. The time runs from sending the tap until the last of the
WebSocket clients has the new state, so it includes saving the move, and leaves out Wi-Fi and drawing.
"""

import asyncio
import json
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import requests
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

MOVES = 100
FILLING_REPLIES = 200  # about 500 kB, which fills every buffer on the way to the stalled page


async def next_state(page: ClientConnection) -> dict:
    while "state" not in (message := json.loads(await page.recv())):
        pass
    return message["state"]


async def open_page(port: int, **options) -> ClientConnection:
    page = await connect(f"ws://127.0.0.1:{port}/live", proxy=None, ping_interval=None, **options)
    await page.send("{}")
    return page


async def time_moves(port: int, count: int) -> list[float]:
    async def moved(page: ClientConnection, seen: str) -> tuple[float, dict]:
        while (state := await next_state(page))["version"] == seen:
            pass
        return time.perf_counter(), state

    pages = [await open_page(port) for _ in range(count)]
    state = [await next_state(page) for page in pages][-1]
    times = []
    with requests.Session() as thumb:
        thumb.trust_env = False
        for move in range(MOVES):
            await asyncio.sleep(0.06)  # within the rate limit
            seen = state["version"]
            tap = {"act": "undo" if move % 2 else "guess", "word": state["words"][0], "seen": seen}
            start = time.perf_counter()
            answer, *arrivals = await asyncio.gather(
                asyncio.to_thread(thumb.post, f"http://127.0.0.1:{port}/tap", json=tap),
                *(asyncio.wait_for(moved(page, seen), 10) for page in pages),
            )
            answer.raise_for_status()
            times.append(1000 * (max(at for at, _ in arrivals) - start))
            state = arrivals[0][1]
    await asyncio.gather(*(page.close() for page in pages))
    return times


def type_line(game: subprocess.Popen, line: str) -> None:
    print(line, file=game.stdin, flush=True)


def report(name: str, times: list[float]) -> None:
    print(
        f"| {name} | {statistics.median(times):.1f} | {statistics.quantiles(times, n=20)[-1]:.1f} | {max(times):.1f} |"
    )


async def measure(game: subprocess.Popen, port: int) -> None:
    print(f"| pages, {MOVES} moves each | median, ms | 95th percentile | slowest |\n| --- | --- | --- | --- |")
    report("1 (baseline)", await time_moves(port, 1))
    report("30", await time_moves(port, 30))

    narrow = socket.socket()  # with loopback's huge segments, the kernel would buffer megabytes
    narrow.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", port))
    stalled = await open_page(port, sock=narrow)
    stalled.transport.pause_reading()
    async with await open_page(port) as reader:
        await next_state(reader)
        for _ in range(FILLING_REPLIES):
            type_line(game, "read the board")
            await next_state(reader)
    report("30, and a stalled one", await time_moves(port, 30))

    # The proof that it was stalled: of the timed moves, it gets only the outcome.
    latest = await next_state(await open_page(port))
    stalled.transport.resume_reading()
    versions = set()
    try:
        while (state := await next_state(stalled))["replies"] != latest["replies"]:
            versions.add(state["version"])
        print(f"\nThe stalled page skipped {MOVES - len(versions)} of the {MOVES} moves, and then caught up.")
    except ConnectionClosed:
        print("\nThe run was slow enough that the game dropped the stalled page, perhaps before the last move.")


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("voicegame"), "play", "--typed", "--json", "--seed=1", f"--web={port}"]
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "VOICEGAME_HOME": home}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        with subprocess.Popen(command, env=environment, **pipes) as game:
            game.stdout.readline()
            type_line(game, "philosophy 9")
            game.stdout.readline()
            threading.Thread(target=game.stdout.read).start()  # or its JSON lines would fill the pipe
            try:
                asyncio.run(measure(game, port))
            finally:
                game.terminate()


if __name__ == "__main__":
    main()
