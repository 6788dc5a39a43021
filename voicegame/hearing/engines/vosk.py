"""Hearing with Vosk: held to a grammar for guesses and commands, and free for clues and sentences."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np
import vosk
import wordfreq

from voicegame.downloads.vosk_models import language_of
from voicegame.errors import UserError
from voicegame.hearing.engines.interface import RATE, Audio, Hypothesis, Query

# What Vosk writes for a sound that fits no word. Not every model has it.
UNKNOWN = "[unk]"
# Under a grammar, Vosk is certain of the nearest phrase whatever was said, and UNKNOWN hardly stops that.
# So the language's commonest words compete too, and soak up other talk.
# On 29 synthetic Korean phrases, these two values cut false matches from 4 to 1 and cost one true match of 8.
DECOY_COUNT = 100
# Vosk counts a phrase each time that it is listed, so this is how much likelier a board word is than a decoy.
LIKELY_WEIGHT = 10
# A stray sound beside a phrase may have been "not". At half its probability the phrase is asked about, not acted on.
STRAY_SOUND_FACTOR = 0.5


class TimedWord(NamedTuple):
    text: str
    confidence: float
    start: float
    end: float


class VoskEngine:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise UserError(
                f"Vosk can't load the model in {folder}. Remove it with `voicegame models remove {folder.name}`."
            ) from error
        language = language_of(folder.name)
        has_list = language in wordfreq.available_languages("small")
        common = wordfreq.top_n_list(language, DECOY_COUNT, "small") if has_list else []
        self._decoys = [word for word in [*common, UNKNOWN] if self._knows([word])]

    def spot(self, audio: Audio, phrase: str) -> float:
        return min((word.confidence for word in self._locate(audio, phrase)), default=0.0)

    def recognise(self, audio: Audio, query: Query) -> Iterator[list[Hypothesis]]:
        phrases = [*query.words * LIKELY_WEIGHT, *query.sentences]
        held: list[Hypothesis] = []
        if phrases and not query.numbers:
            grammar = self._grammar(f"{query.wake_word} {phrase}" for phrase in ["", *phrases])
            yield (held := self._read(audio, query.wake_word, grammar))
        free = self._read(audio, query.wake_word, grammar=None)
        # No grammar holds a free sentence, or a board word that the model lacks. For one word it is the better judge.
        is_sentence = any(" " in hypothesis.text for hypothesis in free)
        if query.numbers or not (phrases and all(self._knows(_split(word)) for word in query.words)):
            yield free
        elif is_sentence:  # it gets the doubt that the grammar's reading leaves, if that found a phrase
            known = [each for each in held if any(_holds(each.text, phrase) for phrase in phrases)]
            doubt = 1 - sum(each.probability for each in known)
            yield [*known, *(Hypothesis(each.text, doubt * each.probability) for each in free)]

    def _read(self, audio: Audio, wake_word: str, grammar: list[str] | None) -> list[Hypothesis]:
        words = self._decode(audio, grammar)
        if wake_word:
            words = self._after_wake_word(words, audio, wake_word)
        if not words:
            return [Hypothesis("", 1.0)]
        spoken = [word for word in words if word.text != UNKNOWN]
        if not spoken:
            return []
        # A free sentence means the same with a word or two wrong. A phrase is only as sure as its weakest word.
        confidences = [word.confidence for word in spoken]
        probability = (min if grammar else fmean)(confidences) * (1 if spoken == words else STRAY_SOUND_FACTOR)
        return [Hypothesis(" ".join(word.text for word in spoken), probability)]

    def _after_wake_word(self, words: list[TimedWord], audio: Audio, wake_word: str) -> list[TimedWord]:
        if wake := _find(words, wake_word) or self._locate(audio, wake_word):
            # By time, since a free transcript may have made any number of other words of it.
            return [word for word in words if (word.start + word.end) / 2 > wake[-1].end]
        return words[len(_split(wake_word)) :]

    def _locate(self, audio: Audio, phrase: str) -> list[TimedWord]:
        if not self._knows(_split(phrase)):
            raise UserError(
                f"The Vosk model does not know {phrase!r}. Choose another wake word, or the Whisper engine."
            )
        return _find(self._decode(audio, self._grammar([phrase] * LIKELY_WEIGHT)), phrase)

    def _grammar(self, phrases: Iterable[str]) -> list[str]:
        # Vosk would drop just the word that it lacks, and so make "guess" a whole phrase.
        return [" ".join(words) for words in map(_split, phrases) if words and self._knows(words)] + self._decoys

    def _knows(self, words: list[str]) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in words)

    def _decode(self, audio: Audio, grammar: list[str] | None) -> list[TimedWord]:
        # A new recogniser each time, because SetGrammar can abort the process. So does an empty grammar.
        grammar_argument = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        recogniser = vosk.KaldiRecognizer(self._model, RATE, *grammar_argument)
        recogniser.SetWords(True)
        recogniser.AcceptWaveform((np.clip(audio, -1, 1) * np.iinfo(np.int16).max).astype(np.int16).tobytes())
        result = json.loads(recogniser.FinalResult()).get("result", [])
        return [TimedWord(word["word"], min(word["conf"], 1.0), word["start"], word["end"]) for word in result]


def _split(phrase: str) -> list[str]:
    """The words as Vosk's models spell them: in lower case, without punctuation."""
    return re.findall(r"[\w']+", phrase.lower())


def _holds(text: str, phrase: str) -> bool:
    return f" {' '.join(_split(phrase))} " in f" {text} "


def _find(words: list[TimedWord], phrase: str) -> list[TimedWord]:
    """The first run of `words` that spells `phrase`, or none."""
    wanted = _split(phrase)
    runs = (words[start : start + len(wanted)] for start in range(len(words)))
    return next((run for run in runs if [word.text for word in run] == wanted), [])
