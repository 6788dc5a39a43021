"""What an intent that answers no question comes to in this phase of the game."""

from dataclasses import replace

from voicegame.host.evening.state import Evening
from voicegame.host.moves.corrections import guess_that_ended_turn
from voicegame.host.requests import Request, Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Phase
from voicegame.words.matching import match


def in_phase(intent: Intent, request: Request, evening: Evening) -> Intent:
    """What was not asked for in so many words comes out unsure, and so is read back."""
    view = evening.view
    match intent.act, view.phase:
        case Act.YES | Act.NO, Phase.RULING:
            return Intent(Act.ALLOW if intent.act is Act.YES else Act.REJECT, sure=False)
        case Act.GUESS | Act.WHICH, Phase.COVER:  # a bare word, or a guess that came too late
            return replace(intent, act=Act.COVER, side=None, sure=False)
        case Act.GUESS, Phase.CLUE | Phase.RULING | Phase.OVER if intent.row:
            return replace(intent, act=Act.AT)
        case Act.GUESS | Act.WHICH, Phase.SUDDEN_DEATH:
            return replace(intent, side=intent.side or request.seat)
        case Act.END_TURN, Phase.COVER:  # people say "pass" and "skip" for both
            return replace(intent, act=Act.SKIP, sure=intent.sure and request.source is not Source.VOICE)
        case Act.SKIP, Phase.GUESS:
            return replace(intent, act=Act.END_TURN)
        case Act.CORRECT, Phase.GUESS | Phase.SUDDEN_DEATH if intent.number is None and not guess_that_ended_turn(
            evening
        ):
            card = match(intent.word, evening.card_names.among(view.visible), evening.phrasebook.code).word
            return in_phase(Intent(Act.GUESS, card, sure=False), request, evening) if card else intent
    return intent
