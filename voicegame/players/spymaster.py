"""The computer as spymaster. It weighs every clue word by what a guesser would make of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from voicegame.players.level import Level
from voicegame.players.links import Links
from voicegame.players.prospects import Idea, Key, Prospects
from voicegame.players.risk import Risk, is_last_turn, risk, usual_risk
from voicegame.players.vocabulary import Vocabulary
from voicegame.rules import Identity, Mode, SpymasterView, Verdict, agent_of
from voicegame.words import sounds
from voicegame.words.judge import judge
from voicegame.words.spelling import fold

# Words that start with this many of the same letters look related, whatever the dictionary says.
SAME_START = 4
# On its last turn it means every agent that is left, if they are no more than this.
MOST_AT_LAST = 4


class Plan(NamedTuple):
    word: str
    number: int
    targets: tuple[str, ...]
    reasons: tuple[str, ...] = ()  # for each target, the sense that is meant, if that needs saying
    spelt: bool = False  # another word sounds the same


class Spymaster:
    def __init__(self, links: Links, vocabulary: Vocabulary, level: Level) -> None:
        self._links, self._vocabulary, self._level = links, vocabulary, level

    def clue(self, view: SpymasterView) -> Plan:
        public, key = view.public, _key(view)
        # An old clue counts as one more visible word, which rules out its other forms too.
        taken = [*public.off_limits, *(turn.clue.word for turn in public.history if turn.clue)]
        prospects = self._prospects(key, risk(self._level, public, view.side))
        all_at_once = is_last_turn(public, view.side) and len(key.own) <= MOST_AT_LAST
        ideas = prospects.for_all() if all_at_once else prospects.best_first(partial(self._may_give, taken))
        return self._first_allowed(ideas, taken)

    def clue_for(self, key: Key) -> Plan:
        """A clue for a position without a game: no history, and nobody ahead."""
        ideas = self._prospects(key, usual_risk(self._level)).best_first(partial(self._may_give, key.words))
        return self._first_allowed(ideas, key.words)

    def cover(self, view: SpymasterView) -> str:
        """In co-op, the dummy's agent that is most in the way. Otherwise our own that is hardest to clue."""
        key = _key(view)
        prospects = self._prospects(key, usual_risk(self._level))
        return max(key.enemy, key=prospects.worth_without) if view.public.mode is Mode.COOP else prospects.hardest()

    def _prospects(self, key: Key, risk: Risk) -> Prospects:
        return Prospects(self._links, key, risk, self._vocabulary.drawbacks(risk.rarest_clue))

    def _first_allowed(self, ideas: Iterator[Idea], taken: Sequence[str]) -> Plan:
        sounds.learn(taken, self._links.language)
        word, targets = next(idea for idea in ideas if self._is_allowed(idea[0], taken))
        reasons = tuple(self._links.reason(word, target) for target in targets)
        return Plan(word, len(targets), targets, reasons, self._vocabulary.has_twin(word))

    def _may_give(self, taken: Sequence[str], clue: str) -> bool:
        """The quick tests, which every clue in a plan must pass."""
        start = fold(clue)[:SAME_START]
        return not any(start == fold(word)[:SAME_START] for word in taken) and self._vocabulary.may_say(clue)

    def _is_allowed(self, clue: str, taken: Sequence[str]) -> bool:
        """A clue that looks or sounds like one of those words may be valid, but it invites a challenge or a slip."""
        language = self._links.language
        return (
            self._may_give(taken, clue)
            and not any(sounds.alike(clue, word, language) for word in taken)
            and judge(clue, taken, language).verdict is Verdict.VALID
        )


def _key(view: SpymasterView) -> Key:
    public = view.public
    words = [word for word in public.visible if word not in public.missed.get(view.side, ())]

    def having(identity: Identity) -> tuple[str, ...]:
        return tuple(word for word in words if view.key[word] is identity)

    enemy = () if public.mode is Mode.DUET else having(agent_of(view.side.other))
    clued = frozenset(word for meant in view.meant.values() for word in meant)
    return Key(having(agent_of(view.side)), enemy, having(Identity.BYSTANDER), having(Identity.ASSASSIN), clued)
