"""Gets the computer ready to play."""

from collections.abc import Callable

from voicegame.downloads import store
from voicegame.players.embeddings import MiniLM, WordLlama
from voicegame.players.guesser import Guesser
from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.preparation import knowledge
from voicegame.players.spymaster import Spymaster
from voicegame.words.judge import judge


def prepare(
    level: Level,
    downloading: Callable[[store.Progress], None] | None = None,
    preparing: Callable[[int], None] | None = None,
) -> tuple[Guesser, Spymaster]:
    """Both callbacks hear of first use only. `preparing` gets the percentages 0, 25, 50, 75 and 100."""
    minilm, llama = MiniLM(store.ensure("minilm", downloading)), WordLlama()
    links = Links(knowledge(minilm, llama, preparing or (lambda _: None)), minilm, llama)
    guesser = Guesser(links, level)
    # Dictionaries load when they are first asked, which should not be during a move.
    guesser.knows("dictionery")
    judge("dictionary", ["word"], "en")
    return guesser, Spymaster(links, level)
