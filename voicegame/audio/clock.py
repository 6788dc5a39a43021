"""When each sample of a stream sounds, on the monotonic clock that all processes share."""

import math

# The echo canceller has to learn the room anew whenever the timing jumps, so a smaller error is left alone.
TOLERANCE_S = 0.02
# An error counts once it has lasted this long. A shorter one is only the scheduler running us late.
PATIENCE_S = 0.4


class SampleClock:
    """Counts samples, and follows the measured time only when a gap or drift has moved it for good."""

    def __init__(self, rate: int, start: float) -> None:
        self._rate = rate
        self.next = start  # the time of the next sample
        self._wrong_since, self._error = math.inf, 0.0

    def stamp(self, samples: int, measured: float) -> float:
        """The time of a block's first sample, given a rough measurement of it."""
        error = measured - self.next
        if abs(error) <= TOLERANCE_S:
            self._wrong_since = math.inf
        elif self._wrong_since == math.inf or error * self._error < 0:
            self._wrong_since, self._error = measured, error
        else:
            self._error = min(self._error, error)  # a measurement can be late, but never early
            if measured > self._wrong_since + PATIENCE_S:
                self.next, self._wrong_since = self.next + self._error, math.inf
        start = self.next
        self.next += samples / self._rate
        return start
