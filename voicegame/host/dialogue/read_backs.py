"""Whatever was picked out of a free sentence is read back before it changes anything."""

from dataclasses import replace

from voicegame.host.dialogue.question import ask, yes_or_no
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.state import Evening
from voicegame.host.requests import Source
from voicegame.language.intents import CHOICES, Act, Intent
from voicegame.language.wording import Wording
from voicegame.rules import Call, Phase, PublicView

# fmt: off
_CHANGE_NOTHING = {
    Act.READ_ROWS, Act.READ_COLUMNS, Act.READ_ALPHABETICAL, Act.READ_LEFT, Act.READ_FOUND, Act.ROW, Act.COLUMN, Act.AT,
    Act.WHERE, Act.SPELL, Act.SPELL_SLOWLY, Act.SPELL_CLUE, Act.DEFINE, Act.DESCRIBE, Act.SCORE, Act.SCOREBOARD,
    Act.BEST_SCORES, Act.CURRENT_CLUE, Act.WHOSE_TURN, Act.GUESSES_LEFT, Act.TIME_LEFT, Act.LAST_MOVE, Act.HISTORY,
    Act.STATUS, Act.HELP, Act.REVIEW, Act.WHY, Act.REPEAT, Act.STOP, Act.GO_ON, Act.NEXT, Act.READ_TEAMS,
    Act.READ_SET_UP, Act.YES, Act.NO, Act.CHOICE, Act.NUMBER, Act.UNCLEAR, Act.TALK, Act.RULES,
}
# fmt: on
_NAME_A_WORD = {Act.CLUE, Act.CORRECT, Act.GUESS, Act.WHICH, Act.COVER}  # read back in moves/, once the word is found
_CALLS = {Act.END_TURN, Act.SKIP, Act.CHALLENGE, Act.ALLOW, Act.REJECT}
_LEAVE_THE_GAME = {Act.REMATCH, Act.PLAY_CLASSIC, Act.PLAY_COOP, Act.PLAY_DUET, Act.LAST_GAME, Act.GIVE_UP}


def needs_read_back(intent: Intent) -> bool:
    if intent.act in CHOICES and not intent.options:  # the host asks which
        return False
    return not intent.sure and intent.act not in _CHANGE_NOTHING | _NAME_A_WORD


def typed_on_page(intent: Intent, view: PublicView) -> Intent:
    """A page asks before its buttons leave a game under way, but it can't know what a typed line will do."""
    is_under_way = view.history and view.phase is not Phase.OVER
    return replace(intent, sure=False) if is_under_way and intent.act in _LEAVE_THE_GAME else intent


def read_back(evening: Evening, intent: Intent, source: Source, handler: Handler) -> Reply:
    """After a yes it counts as plainly typed, so nothing is asked twice."""
    if intent.act in _CALLS and (refusal := evening.refusal(Call(intent.act))):
        return refusal
    text = wording(evening.say, intent)

    def agree() -> Reply:
        reply = handler(replace(intent, sure=True), Source.KEYBOARD if source is Source.VOICE else source)
        own = reply.question
        return (own.answer(Intent(Act.YES), source) or reply) if own and own.text == text else reply

    def cancel() -> Reply:
        """A no to "Reject the clue?" doesn't allow it, so the ruling is asked for again."""
        return evening.tell("ask.cancelled") + (evening.prompt() if evening.view.phase is Phase.RULING else Reply())

    return ask(replace(yes_or_no(text, agree, cancel), move=intent))


def wording(say: Wording, intent: Intent) -> str:
    """A saying may have a twin that ends in _with, for when a side, a time or a place was named."""
    key = next(key for key in (f"meant.{intent.act}", f"ask.{intent.act}") if key in say.phrasebook.sayings)
    if (intent.side or intent.seconds or intent.row) and f"{key}_with" in say.phrasebook.sayings:
        key += "_with"
    slot = CHOICES.get(intent.act)
    choices = ", ".join(say.phrase(f"choice.{slot}.{option}") for option in intent.options) if slot else ""
    fields = {name: getattr(intent, name) for name in ("word", "number", "row", "column", "side", "who", "seconds")}
    return say(key, choices=choices, **fields)
