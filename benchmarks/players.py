"""Co-op games against the dummy, with the computer's spymaster and guessers that don't share its models.

usage: python -m benchmarks.players [--games N] [--seed N] [--level LEVEL] [--clues]

Those guessers remember and stop as ours does, but all that they know of words comes from MPNet or from GPT-2.
The two take 1 GB to download.
"""

import argparse
import time
from dataclasses import dataclass, field
from random import Random
from statistics import mean, median
from typing import TYPE_CHECKING, Protocol

import psutil

from voicegame import rules
from voicegame.players.level import Level
from voicegame.rules import Call, Clue, Cover, Game, GiveClue, Guess, Identity, Mode, Phase, PublicView, SpymasterView
from voicegame.words.dealer import deal_words
from voicegame.words.lists import read_words

if TYPE_CHECKING:
    from voicegame.players.spymaster import Plan, Spymaster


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

    def play(self, game: Game) -> None:
        while game.phase is not Phase.OVER:
            start = time.perf_counter()
            moves = self._moves(game)
            self.seconds.append(time.perf_counter() - start)
            game = rules.replay(game, moves)
        self.games.append(game)

    def row(self) -> str:
        wins = [game for game in self.games if game.winner is rules.Winner.PLAYERS]
        assassins = sum(Identity.ASSASSIN in game.revealed.values() for game in self.games)
        turns = mean(len(game.history) for game in wins) if wins else 0
        opening = mean(len(game.meant[0]) for game in self.games)
        return f"| {self.name} | {len(wins)} | {assassins} | {turns:.1f} | {opening:.1f} |"

    def _moves(self, game: Game) -> list[rules.Move]:
        if game.phase is Phase.GUESS:
            word = self.guesser.pick(rules.public_view(game))
            return [Guess(word) if word else Call.END_TURN]
        view = rules.spymaster_view(game, game.side)
        if game.phase is Phase.COVER:
            return [Cover(self.spymaster.cover(view))]
        plan = self.spymaster.clue(view)
        return [GiveClue(Clue(plan.word, plan.number)), rules.Mean(len(game.history), plan.targets)]


def deal(count: int, seed: int) -> list[Game]:
    rng, pool = Random(seed), read_words()
    boards = [rules.random_board(deal_words(pool, rng, "en"), Mode.COOP, rng) for _ in range(count)]
    return [rules.new_game(Mode.COOP, board) for board in boards]


def _strangers(spymaster: "Spymaster") -> list[Table]:
    from benchmarks.players_baseline import VectorSpymaster
    from benchmarks.players_strangers import Gpt2, Mpnet, StrangeLinks
    from voicegame.players.guesser import Guesser

    mpnet, gpt2 = (Guesser(StrangeLinks(model().state, read_words()), Level.NORMAL) for model in (Mpnet, Gpt2))
    return [
        Table("our spymaster, MPNet guesser", spymaster, mpnet),
        Table("baseline spymaster, MPNet guesser", VectorSpymaster(spymaster.clue_words), mpnet),
        Table("our spymaster, GPT-2 guesser", spymaster, gpt2),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.NORMAL)
    parser.add_argument("--clues", action="store_true", help="also print each clue and its targets")
    options = parser.parse_args()
    games = deal(options.games, options.seed)

    # Imported here, so that the libraries' memory is counted too, and the stranger's is not.
    before, start = psutil.Process().memory_info().rss, time.perf_counter()
    from voicegame.players import seats

    guesser, spymaster = seats.prepare(options.level, preparing=lambda percent: print(f"first use: {percent}%"))
    loading = time.perf_counter() - start
    ours = Table("our spymaster, our guesser", spymaster, guesser)
    studies = []

    def study(game: Game) -> None:
        """As the host does while it announces a game."""
        began = time.perf_counter()
        for word in game.board.words:
            guesser.study(word)
        studies.append(time.perf_counter() - began)

    study(games[0])
    ours.play(games[0])
    added = psutil.Process().memory_info().rss - before

    mixed, *others = _strangers(spymaster)
    for table in (mixed, *others):
        table.play(games[0])
    for game in games[1:]:
        study(game)
        for table in (ours, mixed, *others):
            table.play(game)

    if options.clues:
        for game in mixed.games:
            for reviewed in rules.review(game):
                print(reviewed.turn.clue and reviewed.turn.clue.word, "for", ", ".join(reviewed.meant))
    print(f"| {options.games} games, level {options.level} | won | assassin | turns to win | opening number |")
    print("| --- | --- | --- | --- | --- |", *(table.row() for table in (mixed, *others, ours)), sep="\n")
    print(f"\nA move takes {median(ours.seconds):.2f} s (median) and {max(ours.seconds):.2f} s at most.")
    print(f"Studying a new board takes {median(studies):.2f} s (median) and {max(studies):.2f} s at most.")
    print(f"Loading takes {loading:.1f} s. After a game, the players have added {added / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
