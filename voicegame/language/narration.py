"""What the game says about moves. It is given public views only, so it has no key to leak."""

from voicegame.language.wording import Wording
from voicegame.rules import (
    Call,
    Clue,
    Cover,
    GiveClue,
    GiveUp,
    Guess,
    Mode,
    Move,
    Phase,
    PublicView,
    Side,
    Swap,
    Winner,
    Withdraw,
)


def clue_sentence(say: Wording, key: str, clue: Clue) -> str:
    return say(key, word=clue.word, number=say.number(clue.number))


def happened(say: Wording, before: PublicView, move: Move, after: PublicView) -> list[str]:
    match move:
        case GiveClue(clue):
            return [clue_sentence(say, "move.clue", clue)]
        case Withdraw():
            return [say("move.withdrawn")]
        case Guess(word):
            reveal = say(f"reveal.{after.history[-1].guesses[-1].identity}", word=word)
            done = () if after.phase is Phase.OVER else after.finished - before.finished
            return [reveal, *_position(say, after, word), *(say("reveal.finished", side=side) for side in done)]
        case Cover(word) if word in after.revealed:
            return [say("move.cover", word=word), *_position(say, after, word)]
        case Cover(word):
            return [say("move.not_own", word=word, side=covered_side(after))]
        case Swap(word, new):
            row, column = after.position(new)
            return [say("swap.done", word=word, new=new, row=row, column=column)]
        case GiveUp() if after.mode is Mode.CLASSIC:
            return [say("evening.conceded", side=Side(str(after.winner)).other)]
        case GiveUp():
            return [say("evening.gave_up")]
        case Call.UNDO if after.words != before.words:
            return [say("swap.undone", word=word) for word in after.words if word not in before.words]
        case Call.UNDO if after.notes[-1].word:
            return [say("move.undo_word", word=after.notes[-1].word)]
        case Call.ALLOW | Call.CHALLENGE if after.clue:
            return [clue_sentence(say, f"move.{move}", after.clue)]
    return [say(f"move.{move}")]


def whose_move(say: Wording, view: PublicView) -> list[str]:
    match view.phase:
        case Phase.CLUE:
            turns = [] if view.turns_left is None else [say("turn.turns_left", count=view.turns_left)]
            return [*turns, say("turn.clue", who=spymaster(say, view))]
        case Phase.GUESS:
            return [_guesses(say, view)]
        case Phase.RULING:
            classic = view.mode is Mode.CLASSIC
            return [say("turn.ruling" if classic else "turn.ruling_table", who=spymaster(say, view))]
        case Phase.COVER:
            key = "turn.penalty" if view.mode is Mode.CLASSIC else "turn.dummy"
            return [say(key, who=spymaster(say, view), side=covered_side(view))]
        case Phase.SUDDEN_DEATH:
            begun = len(view.history) > view.house_rules.duet_turns
            return [say("turn.sudden_death_on" if begun else "turn.sudden_death")]
        case Phase.OVER:
            score = [] if view.score is None else [say("over.score", score=view.score)]
            return [banner(say, view), *score, say("over.next")]


def banner(say: Wording, view: PublicView) -> str:
    if view.winner in (Winner.RED, Winner.BLUE):
        return say("over.team", side=Side(view.winner))
    if view.winner:
        return say(f"over.{view.winner}")
    if view.phase is Phase.COVER and view.mode is Mode.CLASSIC:
        return say("banner.penalty", who=spymaster(say, view))
    return say(f"banner.{view.phase}", who=guessers(view) if view.phase is Phase.GUESS else spymaster(say, view))


def spymaster(say: Wording, view: PublicView) -> str:
    if view.mode is Mode.DUET:
        return say.side(view.turn)
    if view.mode is Mode.COOP:
        return say.names.get(view.turn) or say.phrase("spymaster.alone")
    key = "teams.spymaster_of" if view.turn in say.teams else f"spymaster.{view.turn}"
    return say.names.get(view.turn) or say.phrase(key, side=view.turn)


def guessers(view: PublicView) -> Side:
    return view.turn.other if view.mode is Mode.DUET else view.turn


def covered_side(view: PublicView) -> Side:
    return view.turn.other if view.mode is Mode.COOP else view.turn


def _guesses(say: Wording, view: PublicView) -> str:
    left = view.guesses_left
    if view.guessed:
        return say("turn.guess_on") if left is None else say("turn.guesses_left", count=left)
    key = "turn.guesser" if say.three_players and view.mode is Mode.CLASSIC else "turn.guess"
    return say(f"{key}_freely", who=guessers(view)) if left is None else say(key, who=guessers(view), count=left)


def _position(say: Wording, view: PublicView, word: str) -> list[str]:
    row, column = view.position(word)
    return [say("reveal.position", row=row, column=column)] if say.says_positions else []
