"""Gets the computer ready to play."""

from collections.abc import Callable

from voicegame.downloads import store
from voicegame.players.guesser import Guesser
from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.recall import Recall
from voicegame.players.spymaster import Spymaster
from voicegame.players.table import read_table
from voicegame.players.vocabulary import Vocabulary
from voicegame.words.judge import judge


class Players:
    """What the computer knows of one language. A guesser or a spymaster of any level costs nothing more."""

    def __init__(
        self,
        language: str,
        downloading: Callable[[store.Progress], None] | None = None,
        preparing: Callable[[int], None] = lambda _: None,
    ) -> None:
        """Both callbacks hear of the first use in English only. `preparing` gets 0, 25, 50, 75 and 100 percent."""
        recall, likeness = Recall(read_table(language)), None
        if language == "en":
            from voicegame.players import preparation
            from voicegame.words.embeddings import open_minilm

            likeness = preparation.likeness(recall.terms, open_minilm(store.ensure("minilm", downloading)), preparing)
        self.links = Links(language, recall, likeness)
        self._vocabulary = Vocabulary(recall.terms, language)
        # Dictionaries load when they are first asked, which should not be during a move.
        self.links.knows("dictionery")
        self._vocabulary.may_say("dictionary")
        judge("dictionary", ["word"], language)

    def guesser(self, level: Level) -> Guesser:
        return Guesser(self.links, level)

    def spymaster(self, level: Level) -> Spymaster:
        return Spymaster(self.links, self._vocabulary, level)
