"""What a clue's word and number may have been. The word is sought in a lexicon, as a guess is on the board."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.attempt import Attempt
from voicegame.hearing.engines.whisper.calibration import MODELS, OTHER, Choice, Features, choice_name
from voicegame.hearing.engines.whisper.lexicon import Lexicon
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.transcript import letters
from voicegame.rules import Number
from voicegame.words import sounds

SHORTLIST = 30
LONG_WORDS = {"en": 3}  # of several tokens, in the shortlist: each costs a pass through the decoder
LONG_FOREIGN_WORDS = 8  # there nearly all are long, and one model does the work
LONGEST_BARE_CLUE = 4  # words that the model may make of one word and a number
TELLING_PIECE = 4  # letters; a shorter start of a number word also starts too many other words
LEAST = -20.0  # a score says no more below this


class NumberHeard(NamedTuple):
    step: int  # of the transcript, where a number was likeliest
    scores: dict[str, float]  # of each number, by the form that the game says

    @property
    def any(self) -> float:
        return float(np.logaddexp.reduce(list(self.scores.values())))


class Clues:
    def __init__(self, model: Whisper, language: str, numbers: Mapping[str, Number]) -> None:
        self._lexicon, self._numbers, self._language = Lexicon(model, language), numbers, language
        said = {value: form for form, value in reversed(list(numbers.items()))}
        self._tokens: dict[str, set[int]] = {}
        for form, value in numbers.items():
            for tokens in (model.tokens(f" {form}"), model.tokens(f" {form.capitalize()}"), model.tokens(form)):
                if len(tokens) == 1 or len(model.text(tokens[:1]).strip()) >= TELLING_PIECE:
                    self._tokens.setdefault(said[value], set()).add(tokens[0])

    def place(self, attempt: Attempt, query: Query) -> int | None:
        """Which word of the transcript may be a clue."""
        words = [word.plain for word in attempt.words]
        is_bare = query.numbers and len(words) <= 2
        if not is_bare and len(words) > 1 and (clue := letters(query.clue_in(attempt.text))) in words:
            return len(words) - 1 - words[::-1].index(clue)
        return 0 if query.numbers and len(words) <= LONGEST_BARE_CLUE else None

    def number(self, attempt: Attempt) -> NumberHeard:
        """The chances favour the right number even where the model writes "dog, why?"."""
        chances = np.array([np.logaddexp.reduce(attempt.chances[:, list(t)], axis=1) for t in self._tokens.values()])
        steps, words = range(attempt.chances.shape[0]), attempt.words
        if written := [word.step for word in words[1:] if word.plain in self._numbers]:
            steps = steps[written[-1] :][:1]  # in "tree for two" the last one counts
        elif words:
            steps = steps[words[0].step + 1 : words[-1].step + len(words[-1].tokens) + 1] or steps[-1:]
        step = max(steps, key=lambda step: np.logaddexp.reduce(chances[:, step]))
        return NumberHeard(step, dict(zip(self._tokens, np.maximum(chances[:, step], LEAST).tolist(), strict=True)))

    def numbers(self, attempts: Sequence[Attempt]) -> Choice:
        candidates: dict[str, Features] = {form: {f"is {self._numbers[form]}": 1.0} for form in self._tokens}
        for name, attempt in zip(MODELS, attempts, strict=False):
            heard = self.number(attempt)
            for form, score in heard.scores.items():
                share = max(score - heard.any, LEAST / 2)
                candidates[form] |= {f"{name} share": share, f"{name} share if due": share * float(np.exp(heard.any))}
        return Choice(choice_name(self._language, "clue-number", len(attempts)), candidates, {OTHER: 1.0})

    def words(self, attempts: Sequence[Attempt], places: Sequence[int]) -> Choice:
        """`places` has the clue word's place in each attempt's transcript."""
        pairs = list(zip(attempts, places, strict=True))
        written = [attempt.words[place].bare if attempt.words else "" for attempt, place in pairs]
        spans = [self._span(attempt, place) for attempt, place in pairs]
        words = self._shortlist(pairs, written, spans)
        sounds.learn([*words, *written, *spans], self._language)
        candidates = {word: self._before_hearing(word) for word in words}
        for name, (attempt, place), own, span in zip(MODELS, pairs, written, spans, strict=False):
            for word, score in zip(words, attempt.score_words(words, place), strict=True):
                tokens = attempt.spell(word, place).tokens
                candidates[word] |= {
                    f"{name} score": max(score, LEAST),
                    f"{name} habit": float(attempt.habit[tokens[0]]),
                    f"{name} tokens": len(tokens) - 1.0,
                    f"{name} wrote it": float(word == own),
                    f"{name} wrote more": float(word != own and letters(span).startswith(word)),
                    f"{name} was shown it": float(attempt.was_shown(word)),
                    f"{name} spelt alike": fuzz.ratio(word, letters(span)) / 100,
                    f"{name} sounds alike": max(sounds.similarity(word, text, self._language) for text in (own, span)),
                }
        return Choice(choice_name(self._language, "clue-word", len(attempts)), candidates, {OTHER: 1.0})

    def _span(self, attempt: Attempt, place: int) -> str:
        """What stands between there and the number. The model may have taken one word apart: "turban time, 2"."""
        first, later = attempt.words[place : place + 1], attempt.words[place + 1 : place + LONGEST_BARE_CLUE]
        step = self.number(attempt).step
        return " ".join(word.plain for word in [*first, *(word for word in later if word.step < step)])

    def _shortlist(self, pairs: list[tuple[Attempt, int]], written: list[str], spans: list[str]) -> list[str]:
        """What the models wrote, and the lexicon's most promising words."""
        promise = np.zeros(len(self._lexicon.words))
        for weight, ((attempt, place), span) in enumerate(zip(pairs, spans, strict=True), 1):
            promise += weight * self._lexicon.promise(attempt.chances_at(place), attempt.habit, letters(span))
        ranked = [self._lexicon.words[index] for index in np.argsort(-promise)[:SHORTLIST]]
        (attempt, place), most = pairs[-1], LONG_WORDS.get(self._language, LONG_FOREIGN_WORDS)
        long = [word for word in ranked if word not in written and len(attempt.spell(word, place).tokens) > 1]
        return [word for word in dict.fromkeys([*written, *ranked]) if word and word not in long[most:]]

    def _before_hearing(self, word: str) -> Features:
        prior = self._lexicon.prior(word)
        return {"unlisted": 1.0} if prior is None else {"prior": prior, "share": self._lexicon.share(word)}
