"""Co-op games against the dummy: our spymaster at each level beside an earlier release's, with a stranger as guesser.

usage: python -m benchmarks.players [--games N] [--seed N] [--guesser mpnet|gpt2|ours] [--language L]
                                   [--levels LEVEL...] [--no-release] [--clues]

The strangers remember and stop as our guesser does, but all that they know of words comes from MPNet or from GPT-2.
Each takes half a gigabyte to download. They and the release play in English only; in another language use "ours".
Times are of the processor, in this process.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from random import Random
from statistics import mean, median
from typing import TYPE_CHECKING, Protocol

import psutil

from benchmarks.players_release import ReleasedSpymaster
from benchmarks.release import RELEASE, released_python
from voicegame import rules
from voicegame.players.level import Level
from voicegame.rules import Call, Clue, Cover, Game, GiveClue, Guess, Identity, Mode, Phase, PublicView, SpymasterView
from voicegame.words.dealer import deal_words
from voicegame.words.lists import read_words

if TYPE_CHECKING:
    from voicegame.players.spymaster import Plan

TIMED_GAMES = 10  # with our own guesser


class Gives(Protocol):
    def clue(self, view: SpymasterView) -> "Plan": ...
    def cover(self, view: SpymasterView) -> str: ...


class Guesses(Protocol):
    def pick(self, view: PublicView) -> str | None: ...


@dataclass
class Table:
    """One spymaster and one guesser, and how their games went."""

    name: str
    spymaster: Gives
    guesser: Guesses
    games: list[Game] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    several: list[bool] = field(default_factory=list)  # for each clue with three or more agents left

    def play(self, game: Game) -> None:
        while game.phase is not Phase.OVER:
            start = time.process_time()
            moves = self._moves(game)
            self.seconds.append(time.process_time() - start)
            game = rules.replay(game, moves)
        self.games.append(game)

    def row(self) -> str:
        wins = [game for game in self.games if game.winner is rules.Winner.PLAYERS]
        hits = [game for game in self.games if Identity.ASSASSIN in game.revealed.values()]
        # When the dummy has one agent left, stopping loses too, so the guesser goes on blindly.
        assassins = f"{len(hits)} ({sum(game.agents_left(game.side.other) == 1 for game in hits)})"
        turns = mean(len(game.history) for game in wins) if wins else 0
        opening = mean(len(game.meant[0]) for game in self.games)
        return f"| {self.name} | {len(wins)} | {assassins} | {turns:.1f} | {opening:.2f} | {mean(self.several):.0%} |"

    def clues(self) -> Iterator[str]:
        for game in self.games:
            for number, reviewed in enumerate(rules.review(game), 1):
                turn, meant = reviewed.turn, "; ".join(reviewed.explained)
                misses = [f"{pick.word} ({pick.identity})" for pick in turn.guesses if pick.identity != turn.side.value]
                yield f"{self.name}, turn {number}: {turn.clue.word} for {meant}" + "".join(f" -> {m}" for m in misses)

    def _moves(self, game: Game) -> list[rules.Move]:
        if game.phase is Phase.GUESS:
            word = self.guesser.pick(rules.public_view(game))
            return [Guess(word) if word else Call.END_TURN]
        view = rules.spymaster_view(game, game.side)
        if game.phase is Phase.COVER:
            return [Cover(self.spymaster.cover(view))]
        plan = self.spymaster.clue(view)
        if game.agents_left(game.side) >= 3:
            self.several.append(plan.number > 1)
        return [GiveClue(Clue(plan.word, plan.number)), rules.Mean(len(game.history), plan.targets, plan.reasons)]


def deal(count: int, seed: int, language: str) -> list[Game]:
    rng, pool = Random(seed), read_words(language=language)
    boards = [rules.random_board(deal_words(pool, rng, language), Mode.COOP, rng) for _ in range(count)]
    return [rules.new_game(Mode.COOP, board) for board in boards]


def _stranger(name: str) -> Guesses:
    from benchmarks.players_strangers import Gpt2, Mpnet, StrangeLinks
    from voicegame.players.guesser import Guesser

    return Guesser(StrangeLinks({"mpnet": Mpnet, "gpt2": Gpt2}[name]().state, read_words()), Level.NORMAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--guesser", choices=["mpnet", "gpt2", "ours"], default="mpnet")
    parser.add_argument("--language", default="en")
    parser.add_argument("--levels", type=Level, nargs="+", default=list(Level))
    parser.add_argument("--no-release", action="store_true")
    parser.add_argument("--clues", action="store_true", help="also print our clues, their targets and the guesses")
    options = parser.parse_args()
    games = deal(options.games, options.seed, options.language)

    # Imported here, so that the libraries' memory is counted too, and the stranger's is not.
    before, start = psutil.Process().memory_info().rss, time.process_time()
    from voicegame.players.seats import Players

    players = Players(options.language, preparing=lambda percent: print(f"first use: {percent}%"))
    loading, ours, studies = time.process_time() - start, players.guesser(Level.NORMAL), []

    def study(game: Game) -> None:
        """As the host does while it announces a game."""
        began = time.process_time()
        for word in game.board.words:
            ours.study(word)
        studies.append(time.process_time() - began)

    timed = Table("normal, with our guesser", players.spymaster(Level.NORMAL), ours)
    study(games[0])
    timed.play(games[0])
    added = psutil.Process().memory_info().rss - before

    guesser = ours if options.guesser == "ours" else _stranger(options.guesser)
    tables = {level: Table(level, players.spymaster(level), guesser) for level in options.levels}
    release = ReleasedSpymaster(released_python()) if options.language == "en" and not options.no_release else None
    levels = [level for level in options.levels if release and level is not Level.EASY]
    released = {level: Table(f"{level}, release {RELEASE}", release, guesser) for level in levels}
    for number, game in enumerate(games):
        if 0 < number < TIMED_GAMES:
            study(game)
            timed.play(game)
        for table in tables.values():
            table.play(game)
        for level, table in released.items():
            release.level = level
            table.play(game)
        if release and not number:
            released_added = release.added_bytes

    for table in tables.values() if options.clues else ():
        print(*table.clues(), sep="\n")
    print(f"| {options.games} games | won | assassin (on the last turn) | turns to win | opening | several |")
    print("| --- " * 6 + "|", *(table.row() for table in (*tables.values(), *released.values())), sep="\n")
    print(f"\nA move takes {median(timed.seconds):.2f} s (median) and {max(timed.seconds):.2f} s at most.")
    print(f"Studying a new board takes {median(studies):.2f} s (median) and {max(studies):.2f} s at most.")
    print(f"Loading takes {loading:.1f} s. After a game, the players have added {added / 1e6:.0f} MB.")
    if release:
        print(f"Those of release {RELEASE} have added {released_added / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
