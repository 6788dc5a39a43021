"""The corpus's synthetic voices: Piper's, Flite's and eSpeak NG's. Those that the fit hears are never tested on."""

import io
import json
import logging
import subprocess
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import soundfile
import soxr

from fitting.hearing.recordings import recorded_words
from voicegame.downloads import store
from voicegame.hearing.engines.interface import RATE, Audio
from voicegame.hearing.recording import read_audio

PIPER_REVISION = "787e2bde51f316fdd6727dbe37b765f37c766413"
PIPER_FILES = {"john": "en/en_US/john/medium/en_US-john-medium", "cori": "en/en_GB/cori/high/en_GB-cori-high"}
# Each voice, with its share. Piper's are the most like people, and its "cori" is slow to render.
SHARES = {
    "fit": {"piper john": 8, "piper cori": 2, "flite awb": 3, "flite slt": 3, "espeak m3": 1, "espeak f2": 1},
    "test": {"piper ljspeech": 9, "flite rms": 4, "flite kal16": 3, "espeak m1": 1, "espeak f4": 1},
}
ESPEAK_ACCENTS = ("en-us", "en-gb", "en-gb-x-rp")
# Sounds that children and speakers of other languages often swap, as pairs of eSpeak NG's phonemes.
SWAPS = "θt θs θf ðd td pb kɡ vw wv vf zs ʃs ɹr ɹw lɹ ɪi iɪ æɛ ɛe ʌɑ uʊ ɔo ŋn hʔ".split()  # noqa: RUF001, SIM905
SWAPS_A_SPEAKER = 5
FOREIGN_ESPEAK_SHARE = 4  # times as large as in English, as Flite speaks no other language


class Speaker(NamedTuple):
    voice: str
    language: str  # as eSpeak NG names it. Piper's English voices read other languages' phonemes, with an accent
    pace: float
    pitch: float  # this moves the formants too, as a smaller or larger throat would
    is_recorded: bool = False  # a person says each word that there is a recording of
    swaps: tuple[str, ...] = ()  # an accent, which only Piper can put on


def pick_speaker(split: str, language: str, rng: Random) -> Speaker:
    shares = SHARES[split]
    if language != "en":
        shares = {v: n * FOREIGN_ESPEAK_SHARE ** v.startswith("espeak") for v, n in shares.items() if "flite" not in v}
    (voice,) = rng.choices(list(shares), list(shares.values()))
    accent = rng.choice(ESPEAK_ACCENTS) if language == "en" and voice.startswith("espeak") else language
    return Speaker(voice, accent, rng.choice((0.85, 1.0, 1.15)), rng.uniform(0.88, 1.18))


def with_accent(speaker: Speaker, rng: Random) -> Speaker:
    return speaker._replace(swaps=tuple(rng.sample(SWAPS, SWAPS_A_SPEAKER)))


def speak(text: str, speaker: Speaker) -> Audio:
    """At a level of 1, with no silence round it."""
    if speaker.is_recorded and (path := recorded_words(speaker.language.partition("-")[0]).get(text.rstrip("."))):
        audio, rate = read_audio(path), RATE
    else:
        audio, rate = _render(text, speaker.voice, speaker.language, speaker.pace, speaker.swaps)
    audio = soxr.resample(audio, rate * speaker.pitch, RATE)
    loud = np.flatnonzero(np.abs(audio) > 0.02 * np.abs(audio).max())
    audio = audio[loud[0] : loud[-1]]
    return np.asarray(audio / audio.std(), np.float32)


@lru_cache(maxsize=512)
def _render(text: str, voice: str, language: str, pace: float, swaps: tuple[str, ...]) -> tuple[Audio, int]:
    program, name = voice.split()
    if program == "piper":
        from piper import SynthesisConfig

        steady = SynthesisConfig(length_scale=1 / pace, noise_scale=0, noise_w_scale=0)  # the same at each run
        piper, said = _piper(name, language), dict(map(tuple, swaps))
        sentences = [piper.phonemes_to_ids([said.get(p, p) for p in each]) for each in piper.phonemize(text)]
        clips = [piper.phoneme_ids_to_audio(ids, steady) for ids in sentences]
        return np.concatenate([clip / np.abs(clip).max() for clip in clips]), piper.config.sample_rate
    command = {
        "flite": ["flite", "-voice", name, "--setf", f"duration_stretch={1 / pace}", "-t", text, "-o", "/dev/stdout"],
        "espeak": ["espeak-ng", "-v", f"{language}+{name}", "-s", str(int(150 * pace)), "--stdout", "--", text],
    }[program]
    audio, rate = soundfile.read(io.BytesIO(subprocess.check_output(command)), dtype="float32")
    return audio, rate


@cache
def _piper(name: str, language: str) -> Any:
    from piper import PiperConfig, PiperVoice

    logging.getLogger("piper").setLevel(logging.ERROR)  # it names each foreign phoneme that it lacks
    config = PiperConfig.from_dict(json.loads(Path(_piper_file(name, "onnx.json")).read_text(encoding="utf-8")))
    if language != "en":
        config.espeak_voice = language
    return PiperVoice(config=config, session=_piper_session(name))


@cache
def _piper_session(name: str) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return onnxruntime.InferenceSession(_piper_file(name, "onnx"), options)


def _piper_file(name: str, ending: str) -> str:
    if name not in PIPER_FILES:
        return str(store.ensure("piper-en") / f"voice.{ending}")
    from huggingface_hub import hf_hub_download

    return hf_hub_download("rhasspy/piper-voices", f"{PIPER_FILES[name]}.{ending}", revision=PIPER_REVISION)
