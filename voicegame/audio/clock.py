"""When each sample of a stream sounds, on the monotonic clock that all processes share."""

from collections import deque

# The echo canceller has to learn the room anew whenever the timing jumps, so a smaller error is left alone.
TOLERANCE_S = 0.02
# An error counts once it has lasted this many blocks. A shorter one is only the scheduler running us late.
PATIENCE = 12


class SampleClock:
    """Counts samples, and follows the measured time only when a gap or drift has moved it for good."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._next: float | None = None
        self._errors: deque[float] = deque(maxlen=PATIENCE)

    def stamp(self, samples: int, measured: float) -> float:
        """The time of a block's first sample, given a rough measurement of it."""
        start = measured if self._next is None else self._next
        self._errors.append(measured - start)
        if len(self._errors) == PATIENCE and (min(self._errors) > TOLERANCE_S or max(self._errors) < -TOLERANCE_S):
            start += min(self._errors)
            self._errors.clear()
        self._next = start + samples / self._rate
        return start
