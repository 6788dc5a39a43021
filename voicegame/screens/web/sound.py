"""What the pages use of the game's hearing and voices."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # a typed game loads none of these
    from voicegame.audio.played import Samples
    from voicegame.hearing.context import Context
    from voicegame.hearing.heard import Heard
    from voicegame.speaking.speaker import Speaker
    from voicegame.speaking.voice import Voice


class Sound(Protocol):
    """Each is None while the game does without it, and may be replaced in mid-evening."""

    speaker: "Speaker | None"
    hear: Callable[["Samples", "Context"], "Heard"] | None
    key_voice: Callable[[], "Voice"] | None

    @property
    def hears(self) -> bool:
        """Whether the game has a microphone of its own."""
