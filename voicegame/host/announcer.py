"""Hands replies to the loudspeaker, and follows how much of them was heard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.host.dialogue.reply import LongAnswer, Reply
from voicegame.host.equipment import Equipment

if TYPE_CHECKING:
    from voicegame.speaking.replies import Outcome


class Announcer:
    """For the host's thread. The speaker's callbacks come back to it through `later`."""

    def __init__(
        self, equipment: Equipment, later: Callable[[Callable[[], None]], None], bookmark: Callable[[LongAnswer], None]
    ) -> None:
        self._equipment, self._later, self._bookmark = equipment, later, bookmark
        self._queued = 0
        self._notices = 0

    @property
    def speaking(self) -> bool:
        return self._queued > 0

    def interrupt(self) -> None:
        """A notice is never cut off, or somebody could take the key unannounced."""
        if self._equipment.speaker and not self._notices:
            self._equipment.speaker.stop()

    def say(self, reply: Reply, on_end: Callable[[bool], None], is_notice: bool = False) -> None:
        """`on_end` is told whether the reply was heard to its end."""
        speaker, reading = self._equipment.speaker, reply.long_answer
        lines = reading.part if reading else ()
        if reading:
            self._bookmark(reading if speaker else replace(reading, start=reading.start + len(lines)))
        if speaker is None:
            on_end(True)
            return

        def ended(outcome: "Outcome") -> None:
            self._queued -= 1
            self._notices -= is_notice
            if reading:
                heard = min(max(outcome.finished - len(reply.sentences), 0), len(lines))
                self._bookmark(replace(reading, start=reading.start + heard))
            on_end(not outcome.cut_off)

        self._queued += 1
        self._notices += is_notice
        speaker.say(reply.parts, reply.earcon, on_done=lambda outcome: self._later(partial(ended, outcome)))
