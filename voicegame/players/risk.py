"""The risk that a side should take: its level's, and more when it is behind."""

from dataclasses import dataclass

from voicegame.players.level import Level
from voicegame.rules import Mode, PublicView, Side, agent_of

# Duet's sudden death is worth about this many turns more.
SUDDEN_DEATH_TURNS = 3
# A side that needs more agents a turn than one of these takes a further step of risk.
HARD_PACES = (1.3, 1.9)


@dataclass(frozen=True)
class Risk:
    least_chance: float  # the guesser stops unless a word is this likely to be an agent
    least_link: float  # the spymaster means no word that is linked to the clue more weakly than this
    caution: float  # what a miss costs the spymaster, against an agent's worth of 1


# One step for each level, and a last one that only a side in trouble reaches. A guess breaks even at a chance of
# about 0.45. Below a link of 1.6, many pairs of words stop making sense to a reader.
STEPS = (Risk(0.6, 2.2, 1.5), Risk(0.45, 1.6, 0.6), Risk(0.4, 1.4, 0.4), Risk(0.3, 1.2, 0.3))


def usual_risk(level: Level) -> Risk:
    return STEPS[list(Level).index(level)]


def risk(level: Level, view: PublicView, side: Side) -> Risk:
    pace = view.agents_left[agent_of(side)] / _turns_left(view, side)
    step = list(Level).index(level) + sum(pace > hard for hard in HARD_PACES)
    return STEPS[min(step, len(STEPS) - 1)]


def is_last_turn(view: PublicView, side: Side) -> bool:
    """Whether the dummy wins as soon as this turn ends, so that there is nothing to lose."""
    return view.mode is Mode.COOP and _turns_left(view, side) == 1


def _turns_left(view: PublicView, side: Side) -> int:
    """With the turn in play. A rival is taken to find one agent a turn, as the dummy does."""
    if view.turns_left is not None:
        return view.turns_left + SUDDEN_DEATH_TURNS
    return view.agents_left[agent_of(side.other)]
