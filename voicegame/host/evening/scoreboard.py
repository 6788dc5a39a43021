"""Who has won tonight. It follows from the games, so undoing the end of one takes its win back."""

from collections import Counter
from collections.abc import Sequence

from voicegame.host.dialogue.reply import Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.state import Evening
from voicegame.host.overview import EndedGame, Scoreboard, Together, Wins
from voicegame.rules import Mode, Side, Winner
from voicegame.saves.record import Result


def count(evening: Evening) -> Scoreboard:
    results = evening.results
    rows = tuple(
        EndedGame(each.mode, each.winner, _winning_team(evening, results[at:]), each.score)
        for at, each in enumerate(results)
    )
    together = []
    for mode in (Mode.COOP, Mode.DUET):
        if games := [row for row in rows if row.mode is mode]:
            won = sum(row.winner is Winner.PLAYERS for row in games)
            best = max((row.score for row in games if row.score is not None), default=None)
            together.append(Together(mode, won, len(games) - won, best))
    wins = Counter(row.name for row in rows if row.mode is Mode.CLASSIC)
    sides = {_name(evening, team.side): team.side for team in evening.seating.teams} if wins else {}
    teams = sorted((Wins(sides.get(name), name, wins[name]) for name in {**sides, **wins}), key=lambda team: -team.wins)
    return Scoreboard(len(rows), rows, tuple(teams), tuple(together), evening.best_scores)


def read(evening: Evening) -> Reply:
    say, board = evening.say, count(evening)
    if not board.games:
        return evening.tell("tonight.none")
    lines = [say("tonight.games", count=board.games)]
    lines += [
        say("tonight.wins" if team.wins else "tonight.no_wins", team=team.name, count=team.wins) for team in board.teams
    ]
    for each in board.together:
        lines.append(say("tonight.together", mode=say.phrase(f"mode.{each.mode}"), won=each.won, lost=each.lost))
        lines += [] if each.best is None else [say("tonight.best", score=each.best)]
    return tell(*lines)


def _winning_team(evening: Evening, results: Sequence[Result]) -> str:
    """Of the first of these. A team keeps its wins when it changes colour, and when it first takes a name."""
    if results[0].mode is not Mode.CLASSIC:
        return ""
    side = Side(results[0].winner)
    return next(filter(None, (seats.team(each.seating, side).name for each in results)), _name(evening, side))


def _name(evening: Evening, side: Side) -> str:
    return seats.team(evening.seating, side).name or evening.phrasebook.say(f"side.{side}")
