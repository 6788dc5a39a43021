import numpy as np
import pytest

from voicegame.audio.clock import SampleClock

BLOCKS = np.arange(200) * 0.02


def stamps(measured):
    clock = SampleClock(16_000, measured[0])
    return np.array([clock.stamp(320, time) for time in measured])


def test_a_late_scheduler_does_not_move_the_clock():
    late = np.where(np.arange(200) % 10 > 2, 0.1, 0)
    assert stamps(BLOCKS + late) == pytest.approx(BLOCKS)


def test_catching_up_after_a_long_stall_does_not_move_the_clock():
    assert stamps(np.where((BLOCKS > 1) & (BLOCKS < 3), 3, BLOCKS)) == pytest.approx(BLOCKS)


@pytest.mark.parametrize("jump", [0.3, -0.3])
def test_a_lasting_jump_is_followed(jump):
    measured = BLOCKS + jump * (BLOCKS > 1)
    assert stamps(measured)[100:] == pytest.approx(measured[100:])
