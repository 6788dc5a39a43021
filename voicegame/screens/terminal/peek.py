"""A look at the key on the table's own screen. It takes two key presses and a warning, so it is never an accident."""

from math import ceil
from time import monotonic

from voicegame.host.keys.access import TableWithKeys
from voicegame.host.requests import Notice
from voicegame.host.snapshot import Snapshot
from voicegame.language import readings
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import SpymasterView
from voicegame.screens.terminal.grid import draw_grid
from voicegame.screens.terminal.key import key_cards
from voicegame.screens.terminal.styled import Line, centred

WARNING_SECONDS = 4  # enough to hear the warning out, and turn away
SHOWN_SECONDS = 20  # enough for a photograph or a refresher, and a screen that was left alone is soon safe


class Peek:
    """Asks for which side, warns the table, shows the key, and is over."""

    def __init__(self, table: TableWithKeys, snapshot: Snapshot, phrasebook: Phrasebook) -> None:
        self._table = table
        self._phrasebook = phrasebook
        self._names = snapshot.names
        self._words = snapshot.view.words
        # In a fixed order, so that a digit means the same side in every game.
        self._sides = {str(digit): side for digit, side in enumerate(sorted(snapshot.view.sides), 1)}
        self._view: SpymasterView | None = None
        self._next_step = monotonic() + SHOWN_SECONDS

    @property
    def seconds(self) -> int:
        """Until the key shows or the question lapses. Zero or less while the key is showing."""
        return ceil(self._next_step - monotonic())

    def is_over(self, snapshot: Snapshot) -> bool:
        return snapshot.view.words != self._words or self.seconds <= (-SHOWN_SECONDS if self._view else 0)

    def press(self, key: str) -> bool:
        """Whether the peek goes on after that key."""
        if self._view or key not in self._sides:
            return False
        self._table.submit(Notice("key_on_screen", {"side": self._sides[key]}))
        self._view = self._table.spymaster_view(self._sides[key])
        self._next_step = monotonic() + WARNING_SECONDS
        return True

    def draw(self, width: int, height: int) -> list[Line]:
        say = self._phrasebook.say
        seconds = self.seconds
        if self._view is None:
            choices = [
                say("terminal.key_choice", digit=key, name=self._names[side]) for key, side in self._sides.items()
            ]
            return _notice(say("terminal.key_ask"), [*choices, say("terminal.key_cancel")], width, height)
        name = self._names[self._view.side]
        if seconds > 0:
            coming = say("terminal.key_coming", name=name, seconds=seconds)
            return _notice(say("terminal.key_look_away"), [coming], width, height)
        hiding = say("terminal.key_hiding", seconds=SHOWN_SECONDS + seconds)
        top = centred(f"{say('terminal.key_title', name=name)}   {hiding}", width, "class:banner")
        top += centred(say("terminal.key_covered"), width)
        for hint in readings.hint(self._phrasebook, self._view):
            top += centred(hint, width, "class:banner")
        return top + draw_grid(key_cards([self._view], self._phrasebook), width, height - len(top))


def _notice(title: str, texts: list[str], width: int, height: int) -> list[Line]:
    lines = centred(title, width, "class:banner")
    for text in texts:
        lines += [[], *centred(text, width)]
    gap: list[Line] = [[]]
    return gap * ((height - len(lines)) // 2) + lines
