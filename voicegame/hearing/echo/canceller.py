"""Takes the game's own sound out of what the microphone hears, and tells when its voice may still be in there.

Cancelling is never certain: a cheap speaker distorts, and somebody moves the laptop. So whether the game obeys itself
depends on knowing when it spoke and what it said, and not on how well that was cancelled.
"""

from collections import deque
from enum import Enum, auto

import numpy as np
from pywebrtc_audio import EchoCanceller
from rapidfuzz import fuzz

from voicegame.audio.played import RATE, Clip, Played, Samples
from voicegame.hearing.echo.path import EchoPath
from voicegame.hearing.microphone import FRAME

LEAD_S = 0.06  # the canceller can't take out an echo that comes before its source, so it gets the source early
TAIL_S = 0.6  # a living room has stopped ringing by then
CANCELLER_DELAY = 128  # samples

EARLIEST_LAG_S, LONGEST_LAG_S = -0.15, 0.65  # a TV or a Bluetooth speaker plays later than the system says
LAG_WINDOW = 50  # frames of 20 ms that are searched for the echo, four times a window
LAG_STEP_S = 0.03  # the canceller follows a smaller change by itself
NEARBY = RATE // 20  # samples
CLEAR_PEAK = 10  # times the match nearby: a far speaker measured about 11, a near one 30, and other speech 4

WELL_CANCELLED = 0.01  # of a sentence's energy is left: 20 dB
EARLY_S = 0.2  # people start to answer this long before a question ends; allowed only if it was well cancelled
RING_S = 0.1  # otherwise its last syllable has to die down
LIKE_OWN_VOICE = 0.3  # correlation: leaks measured 0.4 to 0.7, and people saying yes under 0.1
LIKE_WAKE_WORD = 70  # percent of its letters: "commuter", "compute"


class OwnVoice(Enum):
    SILENT = auto()
    SPEAKING = auto()
    SAYING_WAKE_WORD = auto()


class Echo:
    def __init__(self, played: Played, wake_word: str) -> None:
        self._played, self.wake_word = played, wake_word
        self._path, self._canceller = EchoPath(FRAME), EchoCanceller(RATE)
        self._recent: deque[Samples] = deque([np.zeros(CANCELLER_DELAY, np.float32)], maxlen=LAG_WINDOW)
        self._frames = 0
        self._lag = self._last_found = 0.0
        self._sentence_start = self._heard = self._left = 0.0
        self._let_through: list[Samples] = []  # as a sentence ended

    def cancel(self, start: float, frame: Samples) -> tuple[Samples, OwnVoice]:
        """While the game is silent the frame passes untouched, only as late as a cancelled one."""
        untouched = np.concatenate([self._recent[-1][-CANCELLER_DELAY:], frame[:-CANCELLER_DELAY]])
        self._recent.append(frame)
        self._follow_lag(start + FRAME / RATE)
        now = start - self._lag
        clips = self._played.clips(now - TAIL_S, max(now, start) + LEAD_S + FRAME / RATE)
        if not clips:
            return untouched, OwnVoice.SILENT
        source = self._played.samples(now + LEAD_S, FRAME)
        cancelled = self._canceller.process(self._path.subtract(frame, source), source)
        sentences = [clip for clip in clips if clip.text and clip.end + RING_S > now]
        if sentences:
            return cancelled, self._own_voice(now, sentences, untouched, cancelled)
        return cancelled, OwnVoice.SPEAKING if self._leaked(now) else OwnVoice.SILENT

    def _own_voice(self, now: float, sentences: list[Clip], heard: Samples, left: Samples) -> OwnVoice:
        if any(self._holds_wake_word(sentence.text) for sentence in sentences):
            return OwnVoice.SAYING_WAKE_WORD
        last = sentences[-1]
        if last.start != self._sentence_start:
            self._sentence_start, self._heard, self._left = last.start, 0.0, 0.0
            self._let_through.clear()
        if now < last.end - EARLY_S:
            self._heard += float(heard @ heard)
            self._left += float(left @ left)
            return OwnVoice.SPEAKING
        if self._left >= WELL_CANCELLED * self._heard:
            return OwnVoice.SPEAKING
        self._let_through.append(left)
        return OwnVoice.SILENT

    def _leaked(self, now: float) -> bool:
        """Whether the canceller failed on the last syllable. One more frame of SPEAKING then takes it back."""
        if not self._let_through:
            return False
        sound = np.concatenate(self._let_through)
        self._let_through.clear()
        margin = int(RING_S * RATE)
        source = self._played.samples(now - (len(sound) + margin) / RATE, len(sound) + 2 * margin)
        match = np.abs(np.correlate(source, sound)).max()
        energy = np.convolve(source**2, np.ones(len(sound)), "valid").max()
        return bool(match > LIKE_OWN_VOICE * np.sqrt(energy * (sound @ sound)))

    def _holds_wake_word(self, text: str) -> bool:
        margin = " " * len(self.wake_word)  # or a piece of it at either end would count as much as the whole
        return fuzz.partial_ratio(self.wake_word.casefold(), margin + text.casefold() + margin) >= LIKE_WAKE_WORD

    def _follow_lag(self, end: float) -> None:
        self._frames += 1
        if self._frames % (LAG_WINDOW // 4):
            return
        heard = np.concatenate(self._recent)
        reach = int((LONGEST_LAG_S - EARLIEST_LAG_S) * RATE)
        source = self._played.samples(end - len(heard) / RATE - LONGEST_LAG_S, len(heard) + reach)
        if source.any() and heard.any() and (offset := _find(heard, source)) is not None:
            lag = LONGEST_LAG_S - offset / RATE
            if abs(lag - self._lag) > LAG_STEP_S > abs(lag - self._last_found):  # found twice running
                self._lag = lag
                self._path.forget()
            self._last_found = lag


def _find(heard: Samples, source: Samples) -> int | None:
    """Where in the source the heard sound begins, if it is clearly there (cross-correlation of phases: GCC-PHAT)."""
    size = 1 << len(source).bit_length()
    cross = np.fft.rfft(source, size) * np.fft.rfft(heard * np.hanning(len(heard)), size).conj()
    match = np.abs(np.fft.irfft(cross / (np.abs(cross) + 1e-9)))
    best = NEARBY + int(match[NEARBY : len(source) - len(heard)].argmax())  # at 0 the sounds' cut edges match
    return best if match[best] > CLEAR_PEAK * np.sqrt(np.mean(match[best - NEARBY : best + NEARBY] ** 2)) else None
