"""One model's attempt at one utterance: its free transcript, and how well any other text would fit."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio, Query
from voicegame.hearing.engines.whisper.model import Cue, LogProbabilities, Whisper
from voicegame.hearing.engines.whisper.transcript import Word, before_echo, is_punctuation, transcribe, words_of

SHORTEST_WINDOW_S, PADDING_S = 3.0, 0.8  # less costs accuracy, and more costs time
LONG_WINDOW_S = 6.0  # more silence helps a guess through noise, and outside English a bare yes or no
DICTATION_PADDING_S = 4.0  # a long silence shows the model that a row of letters has ended
LEAD_IN_S = 0.2  # a word at the very start of the window is heard badly
TOKENS_A_SECOND, FEWEST_TOKENS = 7, 4  # enough for quick talk; left alone, the model repeats itself for a long time
SILENCE_S, WAKE_WORD_S = 0.6, 0.7  # the parts of an utterance that bring no tokens
SPARE_TOKENS = 3  # for the careful model, beyond what the quick one wrote
EXTRA_TOKEN = 2.0  # of two letter cases, the one in fewer tokens is cheaper to finish
MOST_SHOWN = 25  # a board of pictures has more names, and each one that the model is shown costs time
SAMPLE_CLUES = {"en": (("window", 3), ("garlic", 1))}  # they show the model how a clue is written
INTERNATIONAL_CLUES = (("radio", 3), ("banan", 1))


class Spelling(NamedTuple):
    tokens: list[int]
    opening: float  # the score of the first


class Score(NamedTuple):
    """Log-probabilities."""

    words: float
    ending: float  # that the text stops there, which tells CAR from "carpet"
    habit: float  # of its first token, when the model hears only noise


class Attempt:
    def __init__(
        self, model: Whisper, audio: Audio, query: Query, digits: Mapping[str, str], quick: "Attempt | None" = None
    ) -> None:
        """`digits` gives each way to write a number as a digit. `quick` is a smaller model's attempt."""
        self.model, self._digits, self._cue = model, digits, _cue(model.language, query)
        lead_in = 0 if query.wake_word else int(LEAD_IN_S * RATE)
        self._encoded = model.encode(np.pad(audio, (lead_in, 0)), _window_seconds(audio, query, model.language))
        most = _most_tokens(audio, query)
        if quick and quick.words and not query.is_dictation:
            most = min(most, len(model.tokens(f" {quick.text}")) * 5 // 4 + SPARE_TOKENS)
        wake = list({model.tokens(f" {text}")[0] for text in _cases(query.wake_word)}) if query.wake_word else []
        # Whisper likes to skip an unclear word. The careful model is asked only where there is one.
        never = [model.tokens(f" {digit}")[0] for digit in range(10) if query.numbers]
        if quick or (query.numbers and not query.wake_word):
            never += [model.end, *wake]
        self._written = transcribe(model, self._encoded, self._cue, most, never)
        if quick and query.numbers and len(words_of(model, self._written, digits)) == 1 < len(quick.words):
            # It has skipped a clue's word and written the number. The quick model's first token puts it on track.
            self._written = model.write(self._encoded, self._cue, most, quick.words[0].tokens[:1])
        self.chances, self.habit = self._written.chances, model.habit(self._cue)
        self.wake = float(np.logaddexp.reduce(self._written.opening[wake])) if wake else 0.0
        self.words: list[Word] = before_echo(words_of(model, self._written, digits), query.wake_word, digits)
        self.text: str = " ".join(word.written for word in self.words)
        self.scored: dict[str, Score] = {}  # whole texts, by `plain`
        if self.words:
            own = sum(word.score for word in self.words)
            self.scored[self.plain(self.text)] = Score(own, 0.0, self.habit[self.words[0].tokens[0]])
        self._scored_words: dict[tuple[int, str], float] = {}

    def plain(self, text: str) -> str:
        return plain(text, self._digits)

    def was_shown(self, word: str) -> bool:
        """What the model can't make out, it tends to copy from its prompt."""
        return word in self.plain(self._cue.earlier).split()

    def chances_at(self, place: int) -> LogProbabilities:
        """Of each token, where the transcript has its word number `place`."""
        row: LogProbabilities = self.chances[self._step(place)]
        return row

    def spell(self, text: str, place: int = 0) -> Spelling:
        """In the letter case that the model prefers there."""
        first = self.chances_at(place)
        cases = [self.model.tokens(f" {each}") for each in _cases(text)]
        tokens = max(cases, key=lambda tokens: first[tokens[0]] - EXTRA_TOKEN * len(tokens))
        alike = {case[0] for case in cases if len(case) == len(tokens)}
        return Spelling(tokens, float(np.logaddexp.reduce(first[list(alike)])))

    def score(self, texts: Iterable[str]) -> None:
        """Add whole texts to `scored`. Each costs a pass through the decoder."""
        has_digits = any(map(str.isdigit, self.text))
        new = {self.plain(text): text for text in texts if self.plain(text) not in self.scored}
        spelt = [self.spell(key if has_digits and text.islower() else text.rstrip(".,!?")) for key, text in new.items()]
        results = self._finish(0, [each.tokens + self.model.tokens(".") for each in spelt])
        for key, (tokens, opening), chances in zip(new, spelt, results, strict=True):
            later = zip(tokens[1:], chances[1:], strict=False)
            rest = sum(chance for token, chance in later if not is_punctuation(self.model.text([token])))
            self.scored[key] = Score(opening + float(rest), float(chances[-1]), self.habit[tokens[0]])

    def score_words(self, words: Iterable[str], place: int) -> list[float]:
        """How well each would fit in the place of one word of the transcript. A word of one token costs nothing."""
        spelt, known = {word: self.spell(word, place) for word in words}, self._scored_words
        if place < len(self.words):
            known[place, self.words[place].bare] = self.words[place].score
        new = [word for word, each in spelt.items() if len(each.tokens) > 1 and (place, word) not in known]
        for word, chances in zip(new, self._finish(place, [spelt[word].tokens for word in new]), strict=True):
            known[place, word] = spelt[word].opening + float(chances[1:].sum())
        return [known.get((place, word), each.opening) for word, each in spelt.items()]

    def _finish(self, place: int, candidates: list[list[int]]) -> list[LogProbabilities]:
        before = self.model.text(self._written.tokens[: self._step(place)])
        return self.model.score(self._encoded, replace(self._cue, opening=self._cue.opening + before), candidates)

    def _step(self, place: int) -> int:
        return self.words[place].step if self.words else 0


def plain(text: str, digits: Mapping[str, str]) -> str:
    """Without case or punctuation, and with numbers as digits."""
    words = re.findall(r"[\w']+", text.casefold())
    return " ".join(map(digits.get, words, words))


def _cases(text: str) -> tuple[str, str]:
    return text[:1].lower() + text[1:], text[:1].upper() + text[1:]


def _cue(language: str, query: Query) -> Cue:
    opening = f" {query.wake_word.capitalize()}," if query.wake_word else ""
    if query.numbers:
        samples = SAMPLE_CLUES.get(language, INTERNATIONAL_CLUES)
        return Cue("".join(f"{opening} {word}, {number}." for word, number in samples), opening)
    # Outside English the model can't spell many words until it is shown them. That costs time, and false guesses.
    if language != "en" and query.is_board:
        shown = sorted(query.words, key=lambda word: word.count(" "))[:MOST_SHOWN]
        return Cue(f" {', '.join(word.capitalize() for word in shown)}.", opening)
    return Cue("", opening)


def _window_seconds(audio: Audio, query: Query, language: str) -> float:
    shortest = LONG_WINDOW_S if query.is_board or (query.words and language != "en") else SHORTEST_WINDOW_S
    return max(shortest, len(audio) / RATE + (DICTATION_PADDING_S if query.is_dictation else PADDING_S))


def _most_tokens(audio: Audio, query: Query) -> int:
    seconds = len(audio) / RATE - SILENCE_S - WAKE_WORD_S * bool(query.wake_word)
    tokens = TOKENS_A_SECOND * seconds * (1.5 if query.is_dictation else 1)  # a letter and its hyphen are two
    return max(FEWEST_TOKENS, round(tokens))
