"""The keys that ask the host for something, in every kind of terminal."""

from collections.abc import Iterable

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.language.intents import Act

EARPHONE_KEYS = {
    Keys.F5: Act.KEY_GROUP,
    Keys.F6: Act.KEY_ROW,
    Keys.F7: Act.KEY_BACK,
    Keys.F8: Act.KEY_NEXT,
    Keys.F9: Act.KEY_AGAIN,
    Keys.F12: Act.KEY_SWAP,  # far from the others: a slip would play the other side's face
}
ENTER_KEYS = (Keys.ControlM, Keys.ControlJ)
PASTED_LINES = 3  # nobody types this many lines between two reads of the keyboard


def is_pasted_break(in_paste: bool, waiting: Iterable[KeyPress]) -> bool:
    """Whether an Enter lies within a paste that the terminal did not mark as one, given the keys that came with it."""
    keys = [press.key for press in waiting]
    return bool(keys) if in_paste else 1 + sum(key in ENTER_KEYS for key in keys) >= PASTED_LINES
