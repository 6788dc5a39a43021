"""Choosing 25 words that play well by voice."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from voicegame.rules import SIZE
from voicegame.words import sounds
from voicegame.words.clashes import reserved_clashes
from voicegame.words.spelling import fold

BOARD = SIZE**2
BATCH = 50  # words pronounced at a time: nearly always enough for a board
MOST_LIKE_COMMANDS = 3  # on one board, and each like a different one: any of them can cost the table a question
TRIES = 300  # words looked at before clashes are let in, so that a long list of sound-alikes deals quickly too


def deal_words(
    pool: Sequence[str],
    rng: Random,
    language: str,
    reserved: Collection[str] = (),
    recent: Iterable[str] = (),
    is_own: bool = False,
) -> tuple[str, ...]:
    """Deal from at least 25 different words. `recent` holds the words of earlier games, the newest first.

    Words that are easy to hear come first, then those that were played longest ago. A small list uses the rest too.
    A built-in list can spare the words that sound like a command. A table's own are dealt, a few to a board.
    """
    candidates = _candidates(pool, rng, recent)
    chosen: list[str] = []
    echoed: set[str] = set()  # the commands that a chosen word sounds like
    for start in range(0, min(len(candidates), TRIES), BATCH):
        batch = candidates[start : start + BATCH]
        commands = dict(reserved_clashes(batch, reserved, language))
        for word in batch:
            has_room = is_own and commands.get(word) not in echoed and len(echoed) < MOST_LIKE_COMMANDS
            if (word not in commands or has_room) and not any(sounds.alike(word, other, language) for other in chosen):
                chosen.append(word)
                echoed.update([commands[word]] if word in commands else [])
            if len(chosen) == BOARD:
                return tuple(rng.sample(chosen, BOARD))
    chosen += [word for word in candidates if word not in chosen][: BOARD - len(chosen)]
    return tuple(rng.sample(chosen, BOARD))


def _candidates(pool: Sequence[str], rng: Random, recent: Iterable[str]) -> list[str]:
    """A sample with enough fresh words if the pool has them: those first, and the last game's words at the end."""
    games_ago: dict[str, int] = {}
    for position, word in enumerate(recent):
        games_ago.setdefault(fold(word), position // BOARD)
    sample = rng.sample(pool, min(len(pool), TRIES + len(games_ago)))
    return sorted(sample, key=lambda word: -games_ago.get(fold(word), float("inf")))
