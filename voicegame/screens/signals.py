"""The signals that end a screen."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def _interrupt() -> None:
    raise KeyboardInterrupt  # a flag would not get us out of a download, or of a write to a stalled pipe


@contextmanager
def on_ending_signals(end: Callable[[], None] = _interrupt) -> Iterator[None]:
    """Call `end` on Ctrl-C, SIGTERM or a closed terminal. For the main thread only."""
    endings = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup asks to outlive it
        endings.append(signal.SIGHUP)
    before = {ending: signal.signal(ending, lambda *_: end()) for ending in endings}
    try:
        yield
    finally:
        for ending, handler in before.items():
            signal.signal(ending, handler)
