"""How the timer and the pause change. `now` is in seconds since 1970."""

from dataclasses import replace

from voicegame.rules import Phase, PublicView
from voicegame.saves.record import Timing
from voicegame.settings import GameSettings

GRACE_SECONDS = 10  # what is left at least after a restart, so that the restart itself forfeits no turn


def started(timing: Timing, seconds: int, now: float) -> Timing:
    return replace(timing, length=seconds, ends=(now if timing.paused_at is None else timing.paused_at) + seconds)


def stopped(timing: Timing) -> Timing:
    return Timing(paused_at=timing.paused_at)


def paused(timing: Timing, now: float) -> Timing:
    return replace(timing, paused_at=now) if timing.paused_at is None else timing


def resumed(timing: Timing, now: float) -> Timing:
    return Timing(timing.length, now + (timing.left(now) or 0))


def taken_up(timing: Timing, now: float) -> Timing:
    """For a game that has been away. The computer's clock may have jumped either way meanwhile."""
    if timing.length is None or timing.paused_at is not None:
        return timing
    return replace(timing, ends=now + min(max(timing.ends - now, GRACE_SECONDS), timing.length))


def for_turn(timing: Timing, view: PublicView, settings: GameSettings, now: float) -> Timing:
    """When a clue or its guesses fall due."""
    is_timed = settings.timer_every_turn and view.phase in (Phase.CLUE, Phase.GUESS)
    return started(timing, settings.timer_seconds, now) if is_timed else stopped(timing)


def after_move(timing: Timing, before: PublicView, after: PublicView, settings: GameSettings, now: float) -> Timing:
    """A move stops a timer that was started on a slow player. One that times the turn runs on through its guesses."""
    if (before.phase, before.turn, len(before.history)) != (after.phase, after.turn, len(after.history)):
        return for_turn(timing, after, settings, now)
    return timing if settings.timer_every_turn or before.history == after.history else stopped(timing)
