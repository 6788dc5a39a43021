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
    least_plain: float  # the spymaster means no word whose link to the clue is less plain than this
    caution: float  # what a miss costs the spymaster, against an agent's worth of 1
    most_targets: int
    daring: float = 0  # what each further plain target is worth to the spymaster, if the first guess is safe
    greed: float = 0  # the same, however faint the link is
    rarest_clue: float = 2.8  # on the Zipf scale
    extra_guess: bool = True


# With children it uses everyday words, keeps to the clue in play, and takes no more risk when it is behind.
EASY = Risk(0.6, 0.75, 1.5, 2, rarest_clue=4.0, extra_guess=False)
# Each other level starts at one of these steps, and climbs when it is behind. A guess breaks even at a chance
# of about 0.45. People can't hold more than four words under one clue.
STEPS = (
    Risk(0.6, 0.8, 1.5, 3),
    Risk(0.45, 0.25, 0.45, 4, 4.6),
    Risk(0.4, 0.22, 0.35, 4, 4.9),
    Risk(0.35, 0.22, 0.3, 4, 4.9, 2.2),
    Risk(0.3, 0.2, 0.25, 4, 4.9, 2.5),
)
_FIRST_STEPS = {Level.CAREFUL: 0, Level.NORMAL: 1, Level.BOLD: 3}


def usual_risk(level: Level) -> Risk:
    return EASY if level is Level.EASY else STEPS[_FIRST_STEPS[level]]


def risk(level: Level, view: PublicView, side: Side) -> Risk:
    if level is Level.EASY:
        return EASY
    pace = view.agents_left[agent_of(side)] / _turns_left(view, side)
    return STEPS[min(_FIRST_STEPS[level] + sum(pace > hard for hard in HARD_PACES), len(STEPS) - 1)]


def is_last_turn(view: PublicView, side: Side) -> bool:
    """Whether the dummy wins as soon as this turn ends, so that there is nothing to lose."""
    return view.mode is Mode.COOP and _turns_left(view, side) == 1


def _turns_left(view: PublicView, side: Side) -> int:
    """With the turn in play. A rival is taken to find one agent a turn, as the dummy does."""
    if view.turns_left is not None:
        return view.turns_left + SUDDEN_DEATH_TURNS
    return view.agents_left[agent_of(side.other)]
