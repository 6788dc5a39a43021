"""Boards whose words are far enough apart that a person would agree on every link."""

from functools import cache

from voicegame import rules
from voicegame.players.seats import Players
from voicegame.rules import Board, Clue, GiveClue, Guess, Identity, Mode
from voicegame.rules.board import DUET_PAIRS

RED = ("apple", "banana", "cherry", "violin", "trumpet", "hammer", "glacier", "passport", "pillow")
BLUE = ("tiger", "rocket", "dentist", "castle", "ladder", "button", "tennis", "mirror")
BYSTANDERS = ("cloud", "wallet", "pencil", "bridge", "candle", "ghost", "helmet")
ASSASSIN = "submarine"

players = cache(Players)  # the real ones, for a language


def team_game(mode=Mode.CLASSIC, **swaps):
    """Red starts. `tiger="lemon"` puts LEMON in TIGER's place."""
    words = tuple(swaps.get(word, word) for word in (*RED, *BLUE, *BYSTANDERS, ASSASSIN))
    key = (*[Identity.RED] * 9, *[Identity.BLUE] * 8, *[Identity.BYSTANDER] * 7, Identity.ASSASSIN)
    return rules.new_game(mode, Board(words, (key,)))


def duet_game():
    """RED's words are A's agents. The fruit are B's too, as are BLUE's from rocket to button."""
    words = (*RED, "wallet", *BLUE[1:6], "tiger", *BLUE[6:], "cloud", *BYSTANDERS[2:], ASSASSIN)
    pairs = list(DUET_PAIRS.elements())
    return rules.new_game(Mode.DUET, Board(words, tuple(zip(*pairs, strict=True))))


def turn(game, clue, number, *guesses):
    """Give a clue and make the guesses. The turn stays open if it can."""
    return rules.replay(game, [GiveClue(Clue(clue, number)), *map(Guess, guesses)])


def guess_out(game, guesser):
    """The game after the computer's guesses for this turn, and those guesses."""
    picks = []
    while game.phase is rules.Phase.GUESS:
        word = guesser.pick(rules.public_view(game))
        picks += [word] if word else []
        game = rules.replay(game, [Guess(word) if word else rules.Call.END_TURN])
    return game, picks
