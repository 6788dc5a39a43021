"""Learns how the room carries the speaker's sound to the microphone, and subtracts that sound.

WebRTC's canceller mutes whatever it can't subtract, and with it a player who talks over a loud speaker. Subtracting
first leaves it little to mute. This is a Kalman filter on blocks of spectra, which goes on learning while people talk.
"""

import numpy as np

from voicegame.audio.played import Samples

BLOCKS = 16  # frames of echo: 320 ms
DECAY = 0.7  # how much weaker each block of the echo is expected to be
STEADINESS = 0.998  # from frame to frame; less follows drifting clocks better, and subtracts less
MEMORY = 0.95  # of the running energies: about 20 frames
HARMFUL = 1.3  # if subtracting makes the sound this much louder, the room or the timing has changed


class EchoPath:
    def __init__(self, frame: int) -> None:
        self._frame = frame
        self._sources = np.zeros((BLOCKS, frame + 1), np.complex64)  # spectra, the newest first
        self._last_source = np.zeros(frame, np.float32)
        self._other_sound = np.zeros(frame + 1)
        self.forget()

    def forget(self) -> None:
        self._path: np.ndarray = np.zeros_like(self._sources)
        self._doubt = np.outer(DECAY ** np.arange(BLOCKS), np.ones(self._frame + 1))
        self._energies = np.zeros(2)

    def subtract(self, heard: Samples, source: Samples) -> Samples:
        self._sources = np.roll(self._sources, 1, axis=0)
        self._sources[0] = np.fft.rfft(np.concatenate([self._last_source, source]))
        self._last_source = source
        left = (heard - np.fft.irfft((self._sources * self._path).sum(axis=0))[self._frame :]).astype(np.float32)
        self._energies = MEMORY * self._energies + (left @ left, heard @ heard)
        if self._energies[0] > HARMFUL * self._energies[1] + self._frame * 1e-6:
            self.forget()
            return heard
        self._learn(np.fft.rfft(np.pad(left, (self._frame, 0))))
        return left

    def _learn(self, error: np.ndarray) -> None:
        power = np.abs(self._sources) ** 2
        self._other_sound = (self._other_sound + np.abs(error) ** 2) / 2
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._other_sound + 1e-6)
        taps = np.fft.irfft(self._path + step * self._sources.conj() * error)[:, : self._frame]
        self._path = np.fft.rfft(taps, 2 * self._frame)
        self._doubt = STEADINESS * (1 - step * power / 2) * self._doubt + (1 - STEADINESS) * np.abs(self._path) ** 2
