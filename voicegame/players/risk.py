"""The risk that a side should take: its level's, and more when it is behind."""

from dataclasses import dataclass

from voicegame.players.level import Level
from voicegame.rules import Identity, Mode, PublicView, Side, agent_of

# What a team commonly finds in a turn. It turns a rival's agents into the turns that are left.
USUAL_PACE = 1.7
# A side that needs more agents a turn than one of these takes a further step of risk.
HARD_PACES = (2.0, 3.0)


@dataclass(frozen=True)
class Risk:
    least_chance: float  # the guesser stops unless a word is this likely to be an agent
    least_link: float  # the spymaster means no word that is linked to the clue more weakly than this
    caution: float  # what a miss costs the spymaster, against an agent's worth of 1


# One step for each level, and a last one that only a side in trouble reaches.
STEPS = (Risk(0.75, 2.4, 2.0), Risk(0.6, 1.8, 0.8), Risk(0.5, 1.5, 0.4), Risk(0.35, 1.2, 0.2))


def usual_risk(level: Level) -> Risk:
    return STEPS[list(Level).index(level)]


def risk(level: Level, view: PublicView, side: Side) -> Risk:
    pace = view.agents_left[agent_of(side)] / _turns_left(view, side)
    step = list(Level).index(level) + sum(pace > hard for hard in HARD_PACES)
    return STEPS[min(step, len(STEPS) - 1)]


def is_last_turn(view: PublicView, side: Side) -> bool:
    """Whether the dummy wins as soon as this turn ends, so that there is nothing to lose."""
    return view.mode is Mode.COOP and _turns_left(view, side) == 1


def _turns_left(view: PublicView, side: Side) -> float:
    """Counts the turn in play."""
    if view.turns_left is not None:
        return max(view.turns_left, 1)
    theirs = view.agents_left[Identity(side.other)]
    return max(theirs if view.mode is Mode.COOP else theirs / USUAL_PACE, 1)
