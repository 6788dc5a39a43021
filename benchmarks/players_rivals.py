"""The players that the computer's are measured with and against."""

from collections.abc import Sequence

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from tokenizers import Tokenizer

from voicegame.players.embeddings import Floats, WordLlama, unit
from voicegame.players.spymaster import Plan
from voicegame.rules import PublicView, SpymasterView, Verdict, agent_of
from voicegame.words.judge import judge

GPT2 = "openai-community/gpt2"
# A cosine that about one chance pair of words in a hundred reaches. Without it, the baseline would fare worse.
NEAR = 0.2


class Stranger:
    """A guesser on GPT-2's token embeddings, which have no part in our players."""

    def __init__(self) -> None:
        with safe_open(hf_hub_download(GPT2, "model.safetensors"), "np") as weights:
            table = weights.get_tensor("wte.weight")
        self._table = table - table.mean(axis=0)
        self._tokenizer = Tokenizer.from_file(hf_hub_download(GPT2, "tokenizer.json"))

    def pick(self, view: PublicView) -> str | None:
        if view.clue is None or len(view.history[-1].guesses) == view.clue.number:
            return None
        clue = self._embed(view.clue.word)
        return max(view.visible, key=lambda word: float(self._embed(word) @ clue))

    def _embed(self, word: str) -> Floats:
        return unit(self._table[self._tokenizer.encode(f" {word.lower()}").ids].mean(axis=0))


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
