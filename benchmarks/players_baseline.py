"""The usual word-vector spymaster, to measure ours against."""

from collections.abc import Sequence

import numpy as np

from voicegame.players.embeddings import WordLlama
from voicegame.players.spymaster import Plan
from voicegame.rules import SpymasterView, Verdict, agent_of
from voicegame.words.judge import judge

# The least cosine between a clue and its targets. Without one, most of its targets are mere chance.
NEAR = 0.25


class VectorSpymaster:
    """Gives the valid clue that has the most agents nearer to it than any other word, and then the nearest."""

    def __init__(self, clue_words: Sequence[str]) -> None:
        self._llama = WordLlama()
        self._words, self._vectors = clue_words, self._llama.embed(clue_words)

    def clue(self, view: SpymasterView) -> Plan:
        visible = view.public.visible
        own = np.array([view.key[word] is agent_of(view.side) for word in visible])
        nearness = self._vectors @ self._llama.embed([word.lower() for word in visible]).T
        meant = (nearness > nearness[:, ~own].max(axis=1, keepdims=True)) & (nearness > NEAR)
        taken = [*visible, *(turn.clue.word for turn in view.public.history if turn.clue)]
        rows = np.argsort(-(meant.sum(axis=1) + nearness[:, own].max(axis=1)))
        row = next(row for row in rows if judge(self._words[row], taken, "en").verdict is Verdict.VALID)
        targets = tuple(np.array(visible)[meant[row]]) or (str(np.array(visible)[own][nearness[row, own].argmax()]),)
        return Plan(self._words[row], len(targets), targets)

    def cover(self, view: SpymasterView) -> str:
        return next(word for word in view.public.visible if view.key[word] is agent_of(view.side.other))
