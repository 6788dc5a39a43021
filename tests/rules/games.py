from tests.table import board
from voicegame.rules import Clue, GiveClue, Guess, HouseRules, Mode, Verdict, new_game, replay


def clue(number=2, verdict=Verdict.VALID):
    return GiveClue(Clue("tree", number), verdict)


def guesses(words):
    return [Guess(word) for word in words]


def play(mode, *moves, **house_rules):
    return replay(new_game(Mode(mode), board(mode), HouseRules(**house_rules)), moves)
