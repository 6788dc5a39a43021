"""Listening for real: one thread takes the microphone's frames through the echo canceller to the listener."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from voicegame.audio.played import RATE, Played, Samples
from voicegame.audio.problems import Problem, Report
from voicegame.hearing.context import Context
from voicegame.hearing.echo.canceller import Echo, OwnVoice
from voicegame.hearing.heard import Heard
from voicegame.hearing.listener import Listener, State
from voicegame.hearing.microphone import FRAME, Microphone
from voicegame.inference import trim_heap

# Frames: 8 s. A slow computer may think for some seconds and catch up, but a later reply would only confuse.
LONGEST_BACKLOG = 8 * RATE // FRAME
GAP_S = 0.5  # frames this far apart don't belong to one utterance
CLOSE_LIMIT_S = 0.5
TRIM_EVERY_S = 2.0


class Live:
    """Any thread may call it. Calls queue with the frames, so speech is judged by what was due when it was said."""

    def __init__(
        self,
        listener: Listener,
        wake_word: str,
        *,
        on_heard: Callable[[Heard], None],
        on_interrupt: Callable[[], None],
        on_problem: Report,
        played: Played | None = None,
        device: str = "",
    ) -> None:
        """`on_interrupt` comes when the wake word is heard over the game's voice, which should then stop."""
        self._listener, self._echo = listener, Echo(played or Played(), wake_word)
        self._on_heard, self._on_interrupt, self._on_problem = on_heard, on_interrupt, on_problem
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._after_speech: list[Callable[[], None]] = []
        self._context: Context | None = None
        self._last_frame = self._stale_until = self._last_trim = 0.0
        self._hushed = self._interrupted = self._closed = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()
        self.microphone = Microphone(self._on_frame, on_problem, device)

    def attend(self, context: Context) -> None:
        """Call it at once: what needs no wake word is held back here until the game's voice has ended."""
        self._jobs.put(partial(self._attend, context))

    def push(self) -> None:
        """If the game is speaking, the push counts from the end of its voice."""
        self._jobs.put(lambda: self._listener.push())

    def switch(self, listener: Listener, wake_word: str) -> None:
        """Go on with another listener, once the utterance under way has ended. The microphone stays open."""

        def switch() -> None:
            self._listener, self._echo.wake_word = listener, wake_word
            listener.hush(self._hushed)
            if self._context:
                listener.attend(self._context)

        self.after_speech(switch)

    def after_speech(self, callback: Callable[[], None]) -> None:
        """Call back once all sound up to now is heard, and an utterance under way has ended and given its intent."""
        self._jobs.put(partial(self._after_speech.append, callback))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(lambda: None)
        self.microphone.close()
        self._thread.join(CLOSE_LIMIT_S)

    def _attend(self, context: Context) -> None:
        self._context = context
        self._listener.attend(context)

    def _on_frame(self, start: float, frame: Samples) -> None:
        if self._jobs.qsize() < LONGEST_BACKLOG:
            self._jobs.put(partial(self._hear, start, frame))
            return
        if not self._stale_until:
            self._on_problem(Problem.HEARING_BEHIND)
        self._stale_until = start

    def _work(self) -> None:
        while not self._closed:
            try:
                self._jobs.get()()
                while self._after_speech and not self._listener.is_hearing_speech:
                    self._after_speech.pop(0)()
            except Exception:  # a game that has gone deaf is worse than any one lost frame
                logging.getLogger(__name__).exception("A moment of sound could not be heard.")

    def _hear(self, start: float, frame: Samples) -> None:
        if start <= self._stale_until:
            return
        if start > self._last_frame + GAP_S:
            self._hush(True)  # drops half an answer: "yeah", whose "but wait" was lost
        self._last_frame = start
        sound, own_voice = self._echo.cancel(start, frame)
        self._hush(own_voice is not OwnVoice.SILENT)
        if own_voice is not OwnVoice.SAYING_WAKE_WORD:
            for heard in self._listener.feed(sound):
                zero = start + FRAME / RATE - self._listener.seconds_fed
                self._on_heard(heard._replace(began=zero + heard.began, ended=zero + heard.ended))
        if self._hushed and not self._interrupted and self._listener.state is State.LISTENING:
            self._interrupted = True
            self._on_interrupt()
        if start > self._last_trim + TRIM_EVERY_S and not self._listener.is_hearing_speech:
            self._last_trim = start
            trim_heap()

    def _hush(self, on: bool) -> None:
        if on != self._hushed:
            self._hushed, self._interrupted = on, False
            self._listener.hush(on)
