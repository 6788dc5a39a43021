"""What somebody wants, however they said, typed or tapped it."""

from dataclasses import dataclass
from enum import StrEnum, auto

from voicegame.rules import Number, Side


class Expect(StrEnum):
    """What the game is waiting for. Commands and questions are understood at any time."""

    CLUE = auto()
    GUESS = auto()
    ANSWER = auto()
    COMMAND = auto()  # neither a clue nor a guess is due
    TEXT = auto()  # a spelling, or the digits of a board code


class Act(StrEnum):
    # Moves
    CLUE = auto()  # word, and number unless it was left out; a word with a space in it is several words
    GUESS = auto()  # word, or row and column; side in sudden death
    COVER = auto()  # word, or row and column
    END_TURN = auto()
    CHALLENGE = auto()
    ALLOW = auto()
    REJECT = auto()
    SKIP = auto()
    UNDO = auto()
    GIVE_UP = auto()  # side, if it was named
    MEAN = auto()  # from a spymaster's page: the options are what the clue at history[number] was meant for

    # Answers and repairs
    YES = auto()
    NO = auto()
    CORRECT = auto()  # "no, ...": word, number or both
    CHOICE = auto()  # "the first one": number, from 1
    NUMBER = auto()  # a number alone
    WHICH = auto()  # the listener can't tell the options apart
    UNCLEAR = auto()
    TALK = auto()  # understood, and no move: thinking aloud, a word that is ruled out, or a yes with a doubt in it

    # Questions, which never change the game
    READ_ROWS = auto()
    READ_COLUMNS = auto()
    READ_ALPHABETICAL = auto()
    READ_LEFT = auto()
    READ_FOUND = auto()
    ROW = auto()
    COLUMN = auto()
    AT = auto()  # row and column
    WHERE = auto()  # word
    SPELL = auto()  # word
    SPELL_SLOWLY = auto()  # word, in the spelling alphabet
    SPELL_CLUE = auto()
    DEFINE = auto()  # word
    DESCRIBE = auto()  # pictures: word, row, column, both, or none for the whole board
    SCORE = auto()
    SCOREBOARD = auto()  # of the whole evening
    BEST_SCORES = auto()
    CURRENT_CLUE = auto()
    WHOSE_TURN = auto()
    GUESSES_LEFT = auto()
    TIME_LEFT = auto()
    LAST_MOVE = auto()
    HISTORY = auto()  # side, or both
    STATUS = auto()
    HELP = auto()
    RULES = auto()
    REVIEW = auto()
    WHY = auto()  # the computer's reasons for its clues
    REPEAT = auto()
    STOP = auto()
    GO_ON = auto()
    NEXT = auto()  # one more row of a reading

    # The voice
    SLOWER = auto()
    FASTER = auto()
    LOUDER = auto()
    QUIETER = auto()
    SHORTER = auto()
    LONGER = auto()

    # The evening
    REMATCH = auto()
    LAST_GAME = auto()  # go back to it
    SWAP = auto()  # word, or row and column
    PLAY_CLASSIC = auto()
    PLAY_COOP = auto()
    PLAY_DUET = auto()
    CODE = auto()  # word: the digits of a printed board's code, or empty to be asked for them
    OWN_CARDS = auto()  # word: 25 words as typed or pasted
    WORD_LIST = auto()  # word: a pasted list to deal from
    TEACH = auto()
    QUIT = auto()
    TIMER = auto()  # seconds, if they were named
    STOP_TIMER = auto()
    PAUSE = auto()
    RESUME = auto()
    NAME = auto()  # who; side
    NAME_TEAM = auto()  # side; who is the team's name
    JOIN_TEAM = auto()  # side; who is one name, or several with commas between
    NAME_SPYMASTER = auto()  # who; side, if it was named
    READ_TEAMS = auto()
    THREE_PLAYERS = auto()
    TWO_TEAMS = auto()
    SEAT_SPYMASTER = auto()  # side
    SEAT_GUESSER = auto()  # side
    SEAT_PARTNER = auto()
    UNSEAT = auto()

    # The set-up. The options are keys of the phrase file's [choices]
    SET_LANGUAGE = auto()  # options: a language's code
    SET_WORDS = auto()  # options: built-in lists, where "standard" is the language's own
    PLAY_PICTURES = auto()
    PLAY_WORDS = auto()  # and not pictures
    OWN_PICTURES = auto()  # the table has its own cards, and needs only a key
    ALLOW_KIND = auto()  # options: kinds of doubtful clue
    ASK_KIND = auto()
    FORBID_KIND = auto()
    SET_DUET_TURNS = auto()  # number
    TIMER_EVERY_TURN = auto()  # seconds, if they were named
    TIMER_ON_REQUEST = auto()
    TIMER_FORFEITS = auto()
    TIMER_ONLY_WARNS = auto()
    SET_LEVEL = auto()  # options: the computer's level
    SET_LISTEN = auto()  # options: a way to listen
    SET_WAKE_WORD = auto()  # word
    READ_SET_UP = auto()
    OPEN_PAGE = auto()  # the table's, in a browser on the game's own computer
    SET_UP = auto()  # from a page: word is the whole set-up as JSON

    # The key
    HINT = auto()  # for a stuck spymaster, in private
    KEY_ALOUD = auto()  # on the loudspeaker, for a spymaster who plays alone with the computer
    SHOW_KEY = auto()
    INVITE = auto()  # show the code for a spymaster's phone
    USE_PHONES = auto()
    USE_PAPER = auto()
    USE_EARPHONE = auto()
    USE_SCREEN = auto()

    # Stepping through the key on the earphone: by keyboard only, since asking aloud would leak
    KEY_GROUP = auto()
    KEY_ROW = auto()
    KEY_NEXT = auto()
    KEY_BACK = auto()
    KEY_AGAIN = auto()
    KEY_SWAP = auto()


KEY_STEPS = frozenset({Act.KEY_GROUP, Act.KEY_ROW, Act.KEY_NEXT, Act.KEY_BACK, Act.KEY_AGAIN, Act.KEY_SWAP})


@dataclass(frozen=True)
class Intent:
    act: Act
    word: str = ""
    number: Number | None = None
    row: int | None = None  # from 1
    column: int | None = None
    side: Side | None = None
    who: str = ""  # a player's name, in place of a side
    options: tuple[str, ...] = ()
    sure: bool = True  # False: it is only the likeliest reading, so what would change anything waits for a yes
    seconds: int | None = None
    then: tuple[str, ...] = ()  # further guesses, as in "lemon and then castle"
    runners_up: tuple[str, ...] = ()  # what else a clue's word may have been, the likeliest first
    remark: bool = False  # the spymaster commented on the clue: "this is a stretch, but..."


# The table of `[choices]` from which each of these takes its options.
CHOICES = {
    Act.SET_LANGUAGE: "language",
    Act.SET_WORDS: "list",
    Act.SET_LEVEL: "level",
    Act.SET_LISTEN: "listen",
    **dict.fromkeys((Act.ALLOW_KIND, Act.ASK_KIND, Act.FORBID_KIND), "kind"),
}
