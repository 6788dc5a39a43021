"""Whether an utterance may answer the open question, and whether its seat may make the move. All are judged here."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from voicegame.host.dialogue.question import Question
from voicegame.host.requests import ROOM, Request, Source
from voicegame.language.intents import Act, Intent
from voicegame.language.narration import guessers
from voicegame.rules import Mode, Phase, PublicView, Side

_ONLY_ANSWERS = {Act.YES, Act.NO, Act.CHOICE, Act.NUMBER}  # these mean nothing without their question
_OF_GUESSERS = {Act.GUESS, Act.WHICH, Act.END_TURN}
_OF_SPYMASTER = {Act.CLUE, Act.CORRECT, Act.NO, Act.COVER, Act.SKIP, Act.HINT}
_OF_RIVAL = {Act.ALLOW, Act.REJECT}


@dataclass(frozen=True)
class Asked:
    """The open question."""

    question: Question
    number: int  # as in Context.question
    device: str  # whose request raised it


class Barred(StrEnum):
    MISTIMED = auto()  # an answer that began before the open question was asked, or whose question has gone
    OTHER_PHONE = auto()  # an answer to what another phone was asked
    OUT_OF_TURN = auto()
    KNOWS_KEY = auto()  # a guess by somebody who sees the key that judges it


class Admission(NamedTuple):
    may_answer: bool  # it is put to the open question first
    refusal: Barred | None  # why it may not stand by itself


def admit(intent: Intent, fresh: Intent, request: Request, asked: Asked | None, view: PublicView) -> Admission:
    """`fresh` is what the intent comes to if it is no answer."""
    if request.question not in (None, asked.number if asked else 0):
        no_answer: Barred | None = Barred.MISTIMED
    elif asked:
        other_phone = Barred.OTHER_PHONE if _is_for_another_phone(asked, request) else None
        no_answer = _barred(asked.question.move, request.seat, view) or other_phone
    else:
        no_answer = None
    if no_answer and intent.act in _ONLY_ANSWERS:
        return Admission(False, no_answer)
    named = fresh.side if fresh.act in (Act.CLUE, Act.COVER) else None
    refusal = _barred(fresh, request.seat, view) or _barred(fresh, named, view)
    return Admission(asked is not None and not no_answer, refusal)


def _is_for_another_phone(asked: Asked, request: Request) -> bool:
    """A tap is aimed at what its page shows. The room's microphone hears everybody. Set-up questions are for all."""
    is_between_phones = ROOM not in (asked.device, request.device) and asked.device != request.device
    return is_between_phones and request.source is Source.VOICE and not asked.question.patient


def _barred(move: Intent | None, seat: Side | None, view: PublicView) -> Barred | None:
    """A device with no seat is the table's, and may make any move."""
    if move is None or seat is None or view.phase is Phase.OVER:
        return None
    if view.phase is Phase.SUDDEN_DEATH:
        return Barred.KNOWS_KEY if move.act in _OF_GUESSERS and move.side not in (None, seat) else None
    if move.act in _OF_GUESSERS:
        return None if view.mode is Mode.DUET and seat is guessers(view) else Barred.KNOWS_KEY
    has_rival = view.mode is Mode.CLASSIC
    if move.act in _OF_SPYMASTER or (move.act in _OF_RIVAL and has_rival):
        return None if seat is view.turn else Barred.OUT_OF_TURN
    return Barred.OUT_OF_TURN if move.act is Act.CHALLENGE and has_rival and seat is view.turn else None
