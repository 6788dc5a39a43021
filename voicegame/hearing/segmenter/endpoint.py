"""What an utterance comes to so far, and how long a silence must follow before that stands.

A short move stands at once. A sentence waits out its commas, and a clue that still lacks its number waits longest.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from voicegame.hearing.decision import policy
from voicegame.hearing.segmenter.recent_sound import ticks
from voicegame.language.intents import Act, Expect, Intent

AFTER_MOVE = ticks(0.32)  # recognising it takes about that long anyway
AFTER_CLUE = ticks(0.45)  # "tree, two, think plants"; recognising a clue takes about that long anyway
CLUE_COULD_GO_ON = ticks(0.7)  # "tree for... two"
COULD_GO_ON = ticks(0.6)  # "row two... column three", "yeah... but wait", "not lemon... castle"
AFTER_YES = ticks(0.9)  # "yeah... no" can take this long, and a revealed card is not to be unseen
GIVE_UP = ticks(1.0)
NUMBER_MISSING = ticks(1.5)
NOTHING_YET = ticks(5)  # "computer", and then some thought
CLEAR_NUMBER = 0.9  # below this it may be a second word, with the number yet to come: "hot, tub... three"
CLEAR_NUMBER_IN_NOISE = 0.8  # there a true number is seldom as clear
NO_ANSWER = 0.02  # where no answer is likelier than this, table talk is not worth a second opinion
OPEN_ENDED = {Act.ROW, Act.COLUMN, Act.NO, Act.CORRECT, Act.NUMBER}
NOT_UNDERSTOOD = {Act.UNCLEAR, Act.WHICH, Act.TALK}


@dataclass(frozen=True)
class Ending:
    intent: Intent | None  # None if it was not meant for the game
    pause: int = 0  # ticks of silence
    final: bool = True  # a second opinion would not help


def addressed(meanings: Mapping[Intent, float], expect: Expect, could_go_on: bool, is_quiet: bool) -> Ending:
    """After the wake word or the button, there is a reply."""
    intent = policy.decide(meanings)
    is_whole = not lacks_number(intent) and intent.act is not Act.NUMBER  # that may be a clue whose word was lost
    pause = _pause_after(intent, expect, could_go_on)
    clear = CLEAR_NUMBER if is_quiet else CLEAR_NUMBER_IN_NOISE
    if intent.act is Act.CLUE and (best := max(policy.moves(meanings).values())) < clear:
        pause = max(pause, NUMBER_MISSING if best < policy.CLUE_STANDS else GIVE_UP)
    return Ending(intent, pause, is_whole and policy.is_settled(meanings, is_quiet))


def talked_on(ending: Ending) -> Ending:
    """After a doubtful wake word, a voice that never pauses and makes no move is telling a story."""
    is_story = ending.intent is None or ending.intent.act in NOT_UNDERSTOOD or lacks_number(ending.intent)
    return replace(ending, intent=None) if is_story else ending


def answered(ending: Ending, best: float) -> Ending:
    """After a question, what is no answer is table talk. The host is told of it, as it stops a countdown."""
    if ending.intent is None or ending.intent.act in NOT_UNDERSTOOD:
        return Ending(Intent(Act.TALK), COULD_GO_ON, final=best < NO_ANSWER)
    return replace(ending, pause=max(ending.pause, COULD_GO_ON))


def overheard(ending: Ending, best: float) -> Ending:
    """What nobody clearly addressed to the game counts only if it is clear, and a clue then waits for a yes."""
    if ending.intent is None or ending.intent.act is Act.TALK or lacks_number(ending.intent):
        return Ending(None, GIVE_UP)
    if best < policy.UNADDRESSED:
        return Ending(None, COULD_GO_ON, final=best < policy.ASK)
    is_clue = ending.intent.act is Act.CLUE
    intent = replace(ending.intent, sure=ending.intent.sure and not is_clue)
    return Ending(intent, max(ending.pause, CLUE_COULD_GO_ON if is_clue else COULD_GO_ON), ending.final)


def is_unfinished(intent: Intent | None) -> bool:
    return lacks_number(intent) or (intent is not None and intent.act is Act.TALK)


def lacks_number(intent: Intent | None) -> bool:
    return intent is not None and intent.act is Act.CLUE and intent.number is None


def _pause_after(intent: Intent, expect: Expect, could_go_on: bool) -> int:
    is_vague = intent.act in NOT_UNDERSTOOD or not (intent.sure or intent.act is Act.CLUE)
    if lacks_number(intent) or (is_vague and expect is Expect.CLUE):
        return NUMBER_MISSING
    may_be_spelling = intent.act is Act.CORRECT and intent.number is None
    if intent.act in NOT_UNDERSTOOD or intent.act is Act.CODE or expect is Expect.TEXT or may_be_spelling:
        return GIVE_UP
    if intent.act is Act.YES:
        return AFTER_YES
    if intent.act is Act.CLUE:
        return CLUE_COULD_GO_ON if could_go_on else AFTER_CLUE
    return COULD_GO_ON if could_go_on or intent.act in OPEN_ENDED else AFTER_MOVE
