"""Short sounds that stand beside words. Each has a shape of its own, so none needs an ear for pitch."""

from enum import StrEnum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voicegame.audio.played import Samples


class Earcon(StrEnum):
    LISTENING = auto()
    RED = auto()
    BLUE = auto()
    AGENT = auto()
    BYSTANDER = auto()
    ASSASSIN = auto()
    TIMER = auto()


# Notes as (hertz, seconds). 0 Hz is a rest.
TUNES = {
    Earcon.LISTENING: [(1320, 0.07)],  # one blip
    Earcon.RED: [(523, 0.09), (784, 0.16)],  # a leap up
    Earcon.BLUE: [(988, 0.09), (659, 0.16)],  # a leap down
    Earcon.AGENT: [(523, 0.06), (659, 0.06), (784, 0.06), (1047, 0.16)],  # a quick run up
    Earcon.BYSTANDER: [(330, 0.25)],  # one flat, low note
    Earcon.ASSASSIN: [(311, 0.22), (262, 0.22), (185, 0.5)],  # a slow, deep fall
    Earcon.TIMER: [(1760, 0.04), (0, 0.1)] * 3,  # three ticks
}
# Overtones carry the low notes on a laptop's speaker.
OVERTONES = (0.3, 0.12, 0.06)
FADE_S = 0.008  # no click
REST_S = 0.04  # before the words


def sound(earcon: Earcon, rate: int) -> "Samples":
    import numpy as np  # late, since a typed game names earcons but never plays them

    notes = []
    for hertz, seconds in [*TUNES[earcon], (0, REST_S)]:
        time = np.arange(int(seconds * rate)) / rate
        tone = sum(level * np.sin(2 * np.pi * hertz * n * time) for n, level in enumerate(OVERTONES, 1))
        notes.append(tone * np.exp(-time / seconds) * np.minimum(1, np.minimum(time, seconds - time) / FADE_S))
    return np.concatenate(notes).astype(np.float32)
