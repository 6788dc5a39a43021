"""The spymaster of an earlier release, to measure ours against.

Run as a script by that release's Python, this file answers each game, sent as its board and moves, with the next move.
"""

import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import psutil

from voicegame import rules
from voicegame.players.level import Level
from voicegame.rules import Call, Clue, Cover, GiveClue, Guess, Mean, Mode, Phase, SpymasterView


class ReleasedSpymaster:
    def __init__(self, python: Path) -> None:
        command = [python, "-I", __file__]  # isolated, so that it imports the release
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.level, self.added_bytes = Level.NORMAL, 0

    def clue(self, view: SpymasterView) -> SimpleNamespace:
        word, number, targets = self._ask(view)
        return SimpleNamespace(word=word, number=number, targets=tuple(targets), reasons=())

    def cover(self, view: SpymasterView) -> str:
        return str(self._ask(view))

    def _ask(self, view: SpymasterView):
        turns = [
            [turn.clue.word, turn.clue.number, view.meant[index], _words(*turn.guesses), _words(turn.cover)]
            for index, turn in enumerate(view.public.history)
        ]
        question = [self.level, view.public.words, [view.key[word] for word in view.public.words], turns]
        print(json.dumps(question), file=self._process.stdin, flush=True)
        answer, self.added_bytes = json.loads(self._process.stdout.readline())
        return answer


def _words(*picks: rules.Pick | None) -> list[str]:
    return [pick.word for pick in picks if pick]


def _serve() -> None:
    before = psutil.Process().memory_info().rss
    from voicegame.players import seats
    from voicegame.players.spymaster import Spymaster

    links = seats.prepare(Level.NORMAL)[1]._links
    for line in sys.stdin:
        level, words, key, turns = json.loads(line)
        game = rules.new_game(Mode.COOP, rules.Board(tuple(words), (tuple(map(rules.Identity, key)),)))
        for index, (word, number, meant, guesses, cover) in enumerate(turns):
            game = rules.replay(game, [GiveClue(Clue(word, number)), Mean(index, tuple(meant)), *map(Guess, guesses)])
            game = rules.replay(game, [Call.END_TURN] * (game.phase is Phase.GUESS) + [*map(Cover, cover)])
        spymaster, view = Spymaster(links, Level(level)), rules.spymaster_view(game, game.side)
        answer = spymaster.cover(view) if game.phase is Phase.COVER else spymaster.clue(view)
        print(json.dumps([answer, psutil.Process().memory_info().rss - before]), flush=True)


if __name__ == "__main__":
    _serve()
