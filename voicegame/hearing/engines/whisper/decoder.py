"""What a model would write next, after any text. The texts form a tree, and each branch is worked out once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Tokens = tuple[int, ...]
LogProbabilities = NDArray[np.float32]
Sound = dict[str, NDArray[np.float32]]  # what the encoder made of it
Gaze = NDArray[np.float32]  # how much the model looks at each frame of the sound
UNSEEN = -1e4  # in the mask, for a token on another branch


class Decoder:
    def __init__(self, network: Any, sound: Sound, prompt: Tokens, end: int) -> None:
        self._network, self._sound, self._prompt, self._end = network, sound, prompt, end
        self._memory = {name.replace("sound", "text"): value[:, :0] for name, value in sound.items()}
        self._places: dict[Tokens, int] = {}  # in the memory, of the last token of each start of a text
        self._chances: dict[Tokens, LogProbabilities] = {}
        self.gazes: dict[Tokens, Gaze] = {}  # as it chooses the token after each text

    def prepare(self, texts: Iterable[Tokens]) -> None:
        """Work out what may follow each start of each text. One pass for many costs little more than one for a few."""
        wholes = (self._prompt + text for text in texts)
        starts = (whole[:length] for whole in wholes for length in range(1, len(whole) + 1))
        if not (new := [start for start in dict.fromkeys(starts) if start not in self._places]):
            return
        self._places |= {start: place for place, start in enumerate(new, len(self._places))}
        mask = np.full((len(new), len(self._places)), UNSEEN, np.float32)
        for sees, start in zip(mask, new, strict=True):
            sees[[self._places[start[:length]] for length in range(1, len(start) + 1)]] = 0
        asked = [row for row, start in enumerate(new) if len(start) >= len(self._prompt)]
        whole = {"tokens": [s[-1] for s in new], "positions": [len(s) - 1 for s in new], "asked": asked}
        inputs = {name: np.array(numbers, np.int64) for name, numbers in whole.items()} | {"mask": mask}
        outputs = ["chances", "gaze", *(f"longer {name}" for name in self._memory)]
        chances, gazes, *memory = self._network.run(outputs, inputs | self._memory | self._sound)
        self._memory = dict(zip(self._memory, memory, strict=True))
        for row, chance, gaze in zip(asked, chances, gazes, strict=True):
            text = new[row][len(self._prompt) :]
            self._chances[text], self.gazes[text] = chance, gaze

    def after(self, text: Tokens) -> LogProbabilities:
        """The chance of every token."""
        if text not in self._chances:
            self.prepare([text])
        return self._chances[text]

    def score(self, before: Tokens, texts: list[Tokens]) -> list[LogProbabilities]:
        """The chance of each token of each text."""
        self.prepare(before + text[:-1] for text in texts)
        return [np.array([self.after(before + text[:i])[token] for i, token in enumerate(text)]) for text in texts]

    def write(self, before: Tokens, text: Tokens, most: int, draft: Tokens = ()) -> Tokens:
        """Go on with the likeliest token each time. A `draft` changes only the speed: what agrees with it is free."""
        while len(text) < most:
            if before + text not in self._chances:
                self.prepare([(before + text + _rest(draft, text))[: len(before) + most - 1]])
            if (token := int(self.after(before + text).argmax())) == self._end:
                break
            text += (token,)
        return text


def _rest(draft: Tokens, text: Tokens) -> Tokens:
    """What the draft has after the place that the text seems to have reached."""
    places = [place for place, token in enumerate(draft, 1) if text[-1:] == (token,)]
    return draft[min(places, key=lambda place: abs(place - len(text)), default=len(text)) :]
