"""Hears one whole utterance that was recorded elsewhere, such as on a phone while its button was held."""

import logging

import numpy as np

from voicegame.errors import UserError
from voicegame.hearing.context import Context
from voicegame.hearing.decision.interpreter import Address, Interpreter
from voicegame.hearing.engines.interface import RATE, Audio, Engine
from voicegame.hearing.heard import Heard
from voicegame.hearing.segmenter.recent_sound import ROOM_MEMORY, TICK, RecentSound
from voicegame.hearing.segmenter.utterance import PAUSE, Utterance
from voicegame.language.intents import Act, Intent
from voicegame.language.phrasebook import Phrasebook

LONGEST_S = 15


def hear_whole(engine: Engine, book: Phrasebook, context: Context, audio: Audio) -> Heard:
    """Any thread may call this, while a listener uses the same engine. What holds no speech is UNCLEAR."""
    if len(audio) > LONGEST_S * RATE:
        raise UserError(f"The recording is longer than {LONGEST_S} seconds. Say one thing at a time.")
    # A recording may be all speech. The silence after it then stands for the room.
    padded = np.pad(audio, (0, -len(audio) % TICK + ROOM_MEMORY // 3 * TICK))
    sound = RecentSound(kept=len(padded) // TICK)
    for tick in padded.reshape(-1, TICK):
        sound.add(tick)
    interpreter = Interpreter(book, book.wake_word, context)
    utterance = Utterance(sound, engine, 0, Address.BUTTON, book.wake_word)
    try:
        intent = utterance.hear_to_end(interpreter, after=PAUSE)
    except Exception:  # whatever fails costs this utterance alone
        logging.getLogger(__name__).exception("An utterance could not be recognised.")
        intent = None
    return Heard(intent or Intent(Act.UNCLEAR), context, utterance.text)
