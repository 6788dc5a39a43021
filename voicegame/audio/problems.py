"""What can go wrong with sound. The phrase files put each into words."""

from collections.abc import Callable
from enum import StrEnum, auto


class Problem(StrEnum):
    NO_PORTAUDIO = auto()
    NO_MICROPHONE = auto()
    MICROPHONE_LOST = auto()
    MICROPHONE_BACK = auto()
    NO_SPEAKER = auto()
    SPEAKER_LOST = auto()
    SPEAKER_BACK = auto()
    EARPHONE_LOST = auto()
    EARPHONE_BACK = auto()
    NO_VOICE = auto()
    NO_VOICE_FOR_LANGUAGE = auto()
    VOICE_RESTARTED = auto()
    HEARING_BEHIND = auto()


Report = Callable[[Problem], None]
