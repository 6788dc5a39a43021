"""What hearing hands to the host."""

from typing import NamedTuple

from voicegame.hearing.context import Context
from voicegame.language.intents import Intent


class Heard(NamedTuple):
    intent: Intent
    context: Context  # as it was when the speech began
    text: str  # the likeliest wording, without the wake word
