"""Typed lines, read without ever holding much of them."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress

from voicegame import stdin
from voicegame.host.requests import LONGEST_LINE

MOST_KEPT = LONGEST_LINE + 1  # so that the host still refuses a line that was cut


def in_terminal() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def typed_lines() -> Iterator[str]:
    """The lines of standard input, blank ones too, without their endings."""
    if sys.stdin is None:
        return
    # Python can't exit while a thread waits inside sys.stdin's own buffer, so this opens another.
    with (
        suppress(OSError),  # a closed terminal
        os.fdopen(stdin.take_over(sys.stdin.fileno()), encoding="utf-8-sig", errors="replace", newline="\n") as stream,
    ):
        while line := stream.readline(MOST_KEPT + 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(2**16)
            yield line.removesuffix("\n").removesuffix("\r")[:MOST_KEPT]
