"""Asks one Whisper model what an utterance holds.

The known phrases compete with the model's own free transcript, which is how a word that is off the board is noticed.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio, Hypothesis, Query
from voicegame.hearing.engines.whisper.clues import ClueReader, sample_clues
from voicegame.hearing.engines.whisper.model import Cue, Encoded, LogProbabilities, Whisper
from voicegame.hearing.engines.whisper.odds import Opinion, weigh
from voicegame.hearing.engines.whisper.phrases import Evidence, PhraseScorer
from voicegame.hearing.engines.whisper.transcript import Steering, Transcript, before_echo, transcribe
from voicegame.rules import Number

SHORTEST_WINDOW_S, PADDING_S = 3.0, 0.6  # less costs accuracy, and more costs time
BOARD_WINDOW_S = 6.0  # more silence after a guess helps both models through noise; it does nothing for a clue
DICTATION_PADDING_S = 4.0  # a long silence shows the model that a row of letters has ended
LEAD_IN_S = 0.2  # a word at the very start of the window is heard badly
TOKENS_A_SECOND, FEWEST_TOKENS = 4, 4  # left alone, the model repeats itself for a long time
SPARE_TOKENS = 2  # for the careful model, beyond the quick one's clue
WAKE_WORD_S = 0.7
QUICK_SAY = 0.7  # the weight of the quick model's chances, when the careful one picks a clue's first token
SO_FAR_SAY = 2.5  # added to the score of the token that began the word before the pause
CLUE_HABIT_SHARE = 0.5  # of the model's liking for that token whatever it hears, which is taken off
DICTATION_DOUBT = 0.3  # what is dictated is read back, and any letter is a surprise to the model


class Attempt(NamedTuple):
    opinion: Opinion
    first: LogProbabilities  # of the first token


class Reader:
    def __init__(self, model: Whisper, numbers: Mapping[str, Number]) -> None:
        self._model = model
        self._digits = {form: str(value) for form, value in numbers.items() if isinstance(value, int)}
        self._clues = ClueReader(model, numbers)
        self._habit = lru_cache(maxsize=8)(self._habit_under)
        self._phrases = PhraseScorer(model, self._digits)

    def read(self, audio: Audio, query: Query, quick: Attempt | None = None) -> Attempt:
        """`quick` is what a smaller model made of the same audio."""
        cue = self._cue(query)
        lead_in = 0 if query.wake_word else int(LEAD_IN_S * RATE)
        encoded = self._model.encode(np.pad(audio, (lead_in, 0)), _window_seconds(audio, query))
        most = _most_tokens(audio, query)
        if quick and quick.opinion.is_clue:
            most = min(most, len(self._model.tokens(f" {quick.opinion.free[0].text}")) + SPARE_TOKENS)
        transcript = transcribe(self._model, encoded, cue, most, self._steering(cue, query, quick))
        return Attempt(self._opinion(encoded, cue, transcript, query, quick), transcript.chances[0])

    def _cue(self, query: Query) -> Cue:
        opening = f" {query.wake_word.capitalize()}," if query.wake_word else ""
        if query.numbers:
            return Cue(sample_clues(self._model.language, opening), opening)
        # Outside English the model can't spell many words until it is shown them. That costs time, and false guesses.
        if self._model.language != "en" and query.is_board:
            return Cue(f" {', '.join(word.capitalize() for word in query.words)}.", opening)
        return Cue("", opening)

    def _steering(self, cue: Cue, query: Query, quick: Attempt | None) -> Steering:
        """Whisper likes to skip an unclear word, or to make a commoner one of it."""
        never = list(self._clues.digit_tokens) if query.numbers else []
        if quick or (query.numbers and not query.wake_word):  # there is a word, or this would not be asked
            wake = {query.wake_word.lower(), query.wake_word.capitalize()} - {""}
            never += [self._model.end, *(self._model.tokens(f" {text}")[0] for text in wake)]
        if not query.numbers:
            return Steering(never)
        bias = -CLUE_HABIT_SHARE * self._habit(cue)
        heard = np.zeros_like(bias)
        if word := query.word_so_far:
            heard[[self._model.tokens(f" {text}")[0] for text in (word, word.capitalize())]] = SO_FAR_SAY
        if quick is None:
            return Steering(never, bias + heard)
        if quick.opinion.transcript[:1].isalpha():
            never += self._clues.number_tokens
        return Steering(never, bias + heard + QUICK_SAY * (quick.first + bias))

    def _opinion(
        self, encoded: Encoded, cue: Cue, transcript: Transcript, query: Query, quick: Attempt | None
    ) -> Opinion:
        words = before_echo(transcript.words, query.wake_word, self._digits)
        text = " ".join(word.written for word in words)
        if not words or query.is_dictation:
            mean = sum(word.score for word in words) / max(1, len(words))
            return Opinion({}, [Hypothesis(text, float(np.exp(DICTATION_DOUBT * mean)))], text)
        evidence = Evidence(encoded, cue, words, transcript.chances, self._habit(cue))
        known, is_known = self._phrases.score(evidence, query, quick.opinion if quick else None)
        starts_with_phrase = words[0].plain in (*query.words, *query.sentences)
        is_correction = len(words) > 2 and starts_with_phrase and not is_known  # "no, tree, three"
        clues = self._clues.read(transcript, words, query.word_so_far) if query.numbers or is_correction else []
        return weigh(known, None if is_known else evidence.free, clues, self._phrases.plain(text))

    def _habit_under(self, cue: Cue) -> LogProbabilities:
        """What the model expects to write first when it hears only noise."""
        noise = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
        chances: LogProbabilities = self._model.write(self._model.encode(noise, 1), cue, 1)[1][0]
        return chances


def _window_seconds(audio: Audio, query: Query) -> float:
    shortest = BOARD_WINDOW_S if query.is_board else SHORTEST_WINDOW_S
    return max(shortest, len(audio) / RATE + (DICTATION_PADDING_S if query.is_dictation else PADDING_S))


def _most_tokens(audio: Audio, query: Query) -> int:
    seconds = len(audio) / RATE - WAKE_WORD_S * bool(query.wake_word)
    tokens = TOKENS_A_SECOND * seconds * (2 if query.is_dictation else 1)  # a letter and its hyphen are two
    return max(FEWEST_TOKENS, round(tokens))
