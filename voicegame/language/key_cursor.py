"""Reads a key one step at a time, for a spymaster's ear."""

from voicegame.language import readings
from voicegame.language.intents import Act
from voicegame.language.wording import Wording
from voicegame.rules import SpymasterView


class KeyCursor:
    """A place in the key. Word by word, it follows the groups or the rows, whichever was read last."""

    def __init__(self) -> None:
        self._by_row = False
        self._line = -1  # a group or a row
        self._word: str | None = None

    def step(self, say: Wording, view: SpymasterView, act: Act) -> str:
        if act in (Act.KEY_GROUP, Act.KEY_ROW):
            by_row = act is Act.KEY_ROW
            self._line = self._line + 1 if by_row == self._by_row else 0
            self._by_row, self._word = by_row, None
        groups = readings.key_groups(view)
        rows = [[word for word in row if word in view.public.visible] for row in view.public.rows]
        lines = rows if self._by_row else [*groups.values()]
        line = max(self._line, 0) % len(lines)
        words = [word for each in lines for word in each]
        if act in (Act.KEY_NEXT, Act.KEY_BACK):
            first = sum(map(len, lines[:line]))
            forward = act is Act.KEY_NEXT
            at = words.index(self._word) + (1 if forward else -1) if self._word in words else first - (not forward)
            self._word = words[at % len(words)]
        if self._word in words:
            row, column = view.public.position(self._word)
            return say("earphone.word", word=self._word, identity=view.key[self._word], row=row, column=column)
        if self._by_row:
            pairs = [say.phrase("earphone.pair", word=word, identity=view.key[word]) for word in lines[line]]
            return say("board.row", row=line + 1, words="; ".join(pairs) or say.phrase("key.none"))
        return say("board.found", identity=[*groups][line], words=", ".join(lines[line]) or say.phrase("key.none"))
