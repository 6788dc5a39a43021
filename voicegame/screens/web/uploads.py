"""Checks an uploaded utterance, quickly, before any recogniser sees it."""

import io

import soundfile

from voicegame.errors import UserError
from voicegame.hearing.engines.interface import Audio
from voicegame.hearing.recording import read_audio
from voicegame.hearing.whole import LONGEST_S
from voicegame.screens.web.permissions import Refused

WAV_FORMATS = ("WAV", "WAVEX")
RATES = range(4000, 384_001)


def utterance_in(upload: bytes) -> Audio:
    if not upload:
        raise Refused(400, "phone.empty")
    try:
        # libsndfile would hand anything else to a decoder for MP3, which complains on the terminal.
        sound = soundfile.info(io.BytesIO(upload)) if upload[8:12] == b"WAVE" else None
        if not sound or sound.format not in WAV_FORMATS or sound.samplerate not in RATES:
            raise Refused(415, "phone.no_wav")
        if not sound.frames:
            raise Refused(400, "phone.empty")
        if sound.duration > LONGEST_S:
            raise Refused(413, "phone.too_long")
        return read_audio(io.BytesIO(upload))
    except (soundfile.LibsndfileError, UserError):
        raise Refused(415, "phone.no_wav") from None
