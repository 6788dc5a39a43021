from itertools import combinations

import numpy as np

from voicegame.rules import Identity
from voicegame.speaking.earcons import Earcon, sound

RATE = 16_000


def melody(earcon):
    """The pitch in semitones of each 40 ms of a second, with 0 for silence."""
    frames = np.resize(np.pad(sound(earcon, RATE), (0, RATE)), (25, 640))
    hertz = np.abs(np.fft.rfft(frames, RATE)).argmax(axis=1)
    return 12 * np.log2(np.maximum(hertz, 1))


def test_any_two_earcons_differ_by_a_third_for_a_tenth_of_a_second():
    for one, other in combinations(Earcon, 2):
        assert np.count_nonzero(np.abs(melody(one) - melody(other)) > 3) >= 3, (one, other)


def test_every_identity_has_an_earcon_that_neither_clicks_nor_clips():
    for identity in Identity:
        samples = sound(Earcon(identity.value), RATE)
        assert 0.2 < np.abs(samples).max() < 1
        assert abs(samples[0]) + abs(samples[-1]) < 0.01
