"""The usual recipe: a voice detector cuts at silence, faster-whisper base transcribes, and the text is matched."""

import os
import time
from dataclasses import replace

from rapidfuzz import fuzz, process, utils

from benchmarks.release import released_model
from voicegame.hearing.context import Context
from voicegame.hearing.decision.interpreter import NAME_A_BOARD_WORD
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.recording import Replayed
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Intent

BOOK = phrasebook.load("en")
SILENCE_S, PADDING_S = 0.5, 0.2
LEAST_RATIO = 70


class Baseline:
    def __init__(self) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        from faster_whisper import WhisperModel, vad

        self._model = WhisperModel(str(released_model("whisper-base")), compute_type="int8", cpu_threads=2)
        options = vad.VadOptions(min_silence_duration_ms=int(SILENCE_S * 1000), speech_pad_ms=int(PADDING_S * 1000))
        self._spans = lambda audio: vad.get_speech_timestamps(audio, options)

    def hear(self, audio: Audio, context: Context) -> list[Replayed]:
        heard = []
        for span in self._spans(audio):
            began = time.perf_counter()
            speech = audio[span["start"] : span["end"]]
            segments, _ = self._model.transcribe(speech, "en", beam_size=1, temperature=0, without_timestamps=True)
            _, woken, text = "".join(segment.text for segment in segments).casefold().partition(BOOK.wake_word)
            if woken:
                at = span["end"] / RATE - PADDING_S + SILENCE_S
                heard.append(Replayed(_understand(text, context), at, time.perf_counter() - began))
        return heard


def _understand(text: str, context: Context) -> Intent:
    intent = BOOK.parse(text, context.expect) or Intent(Act.UNCLEAR)
    if intent.act not in NAME_A_BOARD_WORD or not intent.word:
        return intent
    near = process.extractOne(
        intent.word, context.words, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=LEAST_RATIO
    )
    return replace(intent, word=near[0]) if near else Intent(Act.UNCLEAR)
