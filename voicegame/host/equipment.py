"""What the host can use this evening. The commands fill it in; whatever is None is done without."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from voicegame.rules import PublicView, Side
from voicegame.saves.record import Deal

if TYPE_CHECKING:  # a typed game loads none of these
    from voicegame.audio.played import Samples
    from voicegame.hearing.context import Context
    from voicegame.hearing.heard import Heard
    from voicegame.hearing.live import Live
    from voicegame.players.seats import Players
    from voicegame.speaking.earphone import Earphone
    from voicegame.speaking.speaker import Speaker
    from voicegame.speaking.voice import Voice


class Invitation(Protocol):
    @property
    def address(self) -> str: ...

    @property
    def pins(self) -> Mapping[Side, str]: ...


@dataclass
class Equipment:
    """The callables may raise UserError."""

    speaker: "Speaker | None" = None
    ears: "Live | None" = None
    deaf: bool = False  # the microphone is missing for now
    earphone: "Earphone | None" = None
    open_earphone: Callable[[], "Earphone"] | None = None
    computer: Callable[[str], "Players | None"] | None = None  # for a language; None if it has no table
    hear: Callable[["Samples", "Context"], "Heard"] | None = None  # a phone's whole utterance; for any thread
    key_voice: Callable[[], "Voice"] | None = None  # speaks a key for a spymaster's phone; for any thread
    open_to_phones: Callable[[], None] | None = None
    invite: Callable[[PublicView, Side | None], Invitation] | None = None
    peek: Callable[[], None] | None = None  # offers the key on this computer's screen, behind a key press
    retune: list[Callable[[], None]] = field(default_factory=list)  # told of a new language or way of listening
    try_wake_word: Callable[[str], object] | None = None
    open_page: Callable[[], str] | None = None  # in a browser; returns its address
    is_first_run: bool = False
    print_board: Callable[[Deal], Path] | None = None

    @property
    def hears(self) -> bool:
        return self.ears is not None and not self.deaf
