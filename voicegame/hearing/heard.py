"""What hearing hands to the host."""

from typing import NamedTuple

from voicegame.hearing.context import Context
from voicegame.language.intents import Intent


class Heard(NamedTuple):
    intent: Intent
    context: Context  # as it was when the speech began
    text: str  # the likeliest wording, without the wake word
    addressed: bool = True  # by the wake word or the button
    began: float = 0.0  # the speech, in seconds: of the sound fed to a listener, or from `Live` by the monotonic clock
    ended: float = 0.0
    clue_words: tuple[tuple[str, float], ...] = ()  # what a clue's word may have been, for a second try to draw on
