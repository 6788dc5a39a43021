"""Downloads models behind a running game."""

import threading
from collections.abc import Callable, Sequence

from voicegame.downloads import store
from voicegame.errors import UserError

OFFLINE_RETRY_S = 60  # a game that starts at boot may be up before the Wi-Fi is


class _Closed(Exception):
    pass


class BackgroundDownload:
    """One of the callbacks comes once, on a thread of its own, unless this is closed first."""

    def __init__(self, names: Sequence[str], on_ready: Callable[[], None], on_failure: Callable[[], None]) -> None:
        self._closed, self._calling = threading.Event(), threading.Lock()
        threading.Thread(target=self._run, args=(names, on_ready, on_failure), daemon=True).start()

    def close(self) -> None:
        """What has come is kept. This waits for a callback, since an exit aborts while a model is being loaded."""
        with self._calling:
            self._closed.set()

    def _run(self, names: Sequence[str], on_ready: Callable[[], None], on_failure: Callable[[], None]) -> None:
        try:
            for name in names:
                self._ensure(name)
            self._call(on_ready)
        except UserError:
            self._call(on_failure)
        except _Closed:
            pass

    def _ensure(self, name: str) -> None:
        while True:
            try:
                store.ensure(name, lambda _: self._stop_if_closed(0))
                return
            except store.Offline:
                self._stop_if_closed(OFFLINE_RETRY_S)

    def _stop_if_closed(self, within: float) -> None:
        if self._closed.wait(within):
            raise _Closed

    def _call(self, callback: Callable[[], None]) -> None:
        with self._calling:
            if not self._closed.is_set():
                callback()
