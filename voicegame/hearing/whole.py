"""Hears one whole utterance that was recorded elsewhere, such as on a phone while its button was held."""

import logging

import numpy as np

from voicegame.errors import UserError
from voicegame.hearing.context import Context
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.decision.policy import has_clue_word
from voicegame.hearing.engines.interface import RATE, Audio, Engine
from voicegame.hearing.heard import Heard
from voicegame.hearing.segmenter.recent_sound import ROOM_MEMORY, TICK, RecentSound
from voicegame.hearing.segmenter.utterance import PAUSE, Utterance
from voicegame.language.intents import Act, Intent
from voicegame.language.phrasebook import Phrasebook

LONGEST_S = 15


class WholeListener:
    """Hears one recording after another, and joins a corrected clue with its first try."""

    def __init__(self, engine: Engine, book: Phrasebook) -> None:
        self._engine, self._book = engine, book
        self._first_try: Heard | None = None

    def hear(self, audio: Audio, context: Context) -> Heard:
        heard = hear_whole(self._engine, self._book, context, audio, self._first_try)
        if has_clue_word(heard.intent):
            self._first_try = heard
        return heard


def hear_whole(
    engine: Engine, book: Phrasebook, context: Context, audio: Audio, first_try: Heard | None = None
) -> Heard:
    """Any thread may call this, while a listener uses the same engine. What holds no speech is UNCLEAR."""
    if len(audio) > LONGEST_S * RATE:
        raise UserError(f"The recording is longer than {LONGEST_S} seconds. Say one thing at a time.")
    # A recording may be all speech. The silence after it then stands for the room.
    padded = np.pad(audio, (0, -len(audio) % TICK + ROOM_MEMORY // 3 * TICK))
    sound = RecentSound(kept=len(padded) // TICK)
    for tick in padded.reshape(-1, TICK):
        sound.add(tick)
    interpreter = Interpreter(book, book.wake_word, context)
    utterance = Utterance(sound, engine, 0, Address.BUTTON, book.wake_word, first_try)
    try:
        intent = utterance.hear_to_end(interpreter, after=PAUSE)
    except Exception:  # whatever fails costs this utterance alone
        logging.getLogger(__name__).exception("An utterance could not be recognised.")
        intent = None
    return utterance.heard(intent, context) if intent else Heard(Intent(Act.UNCLEAR), context, "")
