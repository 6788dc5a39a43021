"""The computer as spymaster. It weighs every clue word by what a guesser would make of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.prospects import MOST_TARGETS, Idea, Key, Prospects
from voicegame.players.risk import is_last_turn, risk, usual_risk
from voicegame.rules import Identity, Mode, SpymasterView, Verdict, agent_of
from voicegame.words.judge import judge
from voicegame.words.sounds import alike
from voicegame.words.spelling import fold

# Words that start with this many of the same letters look related, whatever the dictionary says.
SAME_START = 4


class Plan(NamedTuple):
    word: str
    number: int
    targets: tuple[str, ...]


class Spymaster:
    def __init__(self, links: Links, level: Level) -> None:
        self._links, self._level = links, level
        self.clue_words = links.clue_words

    def clue(self, view: SpymasterView) -> Plan:
        public, key = view.public, _key(view)
        given = [turn.clue.word for turn in public.history if turn.clue]
        prospects = Prospects(self._links, key, risk(self._level, public, view.side))
        if is_last_turn(public, view.side) and len(key.own) <= MOST_TARGETS:
            return self._first_allowed(prospects.for_all(), public.visible, given)
        return self._first_allowed(prospects.best_first(), public.visible, given)

    def clue_for(self, key: Key) -> Plan:
        """A clue for a position without a game: no history, and nobody ahead."""
        return self._first_allowed(Prospects(self._links, key, usual_risk(self._level)).best_first(), key.words, [])

    def cover(self, view: SpymasterView) -> str:
        """In co-op, the dummy's agent that is most in the way. Otherwise our own that is hardest to clue."""
        key, usual = _key(view), usual_risk(self._level)
        if view.public.mode is Mode.COOP:
            prospects = Prospects(self._links, key, usual)
            return max(key.enemy, key=prospects.worth_without)
        return Prospects(self._links, key, usual).hardest()

    def _first_allowed(self, ideas: Iterator[Idea], visible: Sequence[str], given: list[str]) -> Plan:
        """An old clue counts as one more visible word, which rules out its other forms too."""
        taken = [*visible, *given]
        word, targets = next(idea for idea in ideas if _is_allowed(idea[0], taken))
        return Plan(word, len(targets), targets)


def _is_allowed(clue: str, taken: Sequence[str]) -> bool:
    return judge(clue, taken, "en").verdict is Verdict.VALID and not any(_looks_related(clue, word) for word in taken)


def _looks_related(clue: str, word: str) -> bool:
    """Such a clue may be valid, but it invites a challenge, and the models overrate it."""
    return clue[:SAME_START] == fold(word)[:SAME_START] or alike(clue, word, "en")


def _key(view: SpymasterView) -> Key:
    public = view.public
    words = [word for word in public.visible if word not in public.missed.get(view.side, ())]

    def having(identity: Identity) -> tuple[str, ...]:
        return tuple(word for word in words if view.key[word] is identity)

    enemy = () if public.mode is Mode.DUET else having(agent_of(view.side.other))
    clued = frozenset(word for meant in view.meant.values() for word in meant)
    return Key(having(agent_of(view.side)), enemy, having(Identity.BYSTANDER), having(Identity.ASSASSIN), clued)
