"""What a clue's word may have been. It is sought in a lexicon, as a guess is on the board."""

from collections.abc import Iterator, Sequence

import numpy as np
from rapidfuzz import fuzz

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.attempt import Attempt, lone_word_cue
from voicegame.hearing.engines.whisper.calibration import LEAST, MODELS, OTHER, Choice, Features, choice_name
from voicegame.hearing.engines.whisper.lexicon import Lexicon
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.numbers import Numbers
from voicegame.hearing.engines.whisper.scorer import Scorer, habit, on_noise
from voicegame.hearing.engines.whisper.transcript import letters
from voicegame.words import dictionary, sounds

SHORTLIST = 30
LONGEST_BARE_CLUE = 4  # words that the model may make of one word and a number


class Clues:
    def __init__(self, lexicon: Lexicon, language: str, numbers: Numbers) -> None:
        self._lexicon, self._numbers, self._language = lexicon, numbers, language

    def place(self, attempt: Attempt, query: Query) -> int | None:
        """Which word of the transcript may be a clue."""
        words = [word.plain for word in attempt.words]
        is_bare = query.numbers and len(words) <= 2
        if not is_bare and len(words) > 1 and (clue := letters(query.clue_in(attempt.text))) in words:
            return len(words) - 1 - words[::-1].index(clue)
        return 0 if query.numbers and len(words) <= LONGEST_BARE_CLUE else None

    def choice(self, attempts: Sequence[Attempt], places: Sequence[int], first_try: Sequence[str]) -> Choice:
        """`places` has the clue word's place in each attempt's transcript."""
        pairs = list(zip(attempts, places, strict=True))
        written = [attempt.words[place].bare if attempt.words else "" for attempt, place in pairs]
        spans = [self._span(attempt, place) for attempt, place in pairs]
        last, alone = attempts[-1], None
        is_bare = not places[-1] and len(last.words) <= LONGEST_BARE_CLUE
        if is_bare and last.is_careful:  # the quick model gains little, and in a sentence the words run together
            alone = last.first_word_alone(self._numbers.heard(last).step if len(last.words) > 1 else None)
        words = list(dict.fromkeys([*self._shortlist(pairs, alone, written, spans), *first_try]))
        sounds.learn([*words, *written, *spans], self._language)
        candidates = dict(zip(words, self._before_hearing(words, attempts[0].model), strict=True))
        for word, score in zip(words, alone.scores(words), strict=True) if alone else ():
            candidates[word]["score alone"] = max(score, LEAST)
        for name, (attempt, place), own, span in zip(MODELS, pairs, written, spans, strict=False):
            before = attempt.before(place)
            for word, score in zip(words, attempt.scorer.scores(words, before), strict=True):
                candidates[word] |= {
                    f"{name} score": max(score, LEAST),
                    f"{name} score in a sentence": 0.0 if is_bare else max(score, LEAST),
                    f"{name} habit": float(attempt.habit[attempt.scorer.spell(word, before).tokens[0]]),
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
        step = self._numbers.heard(attempt).step
        return " ".join(word.plain for word in [*first, *(word for word in later if word.step < step)])

    def _shortlist(
        self, pairs: list[tuple[Attempt, int]], alone: Scorer | None, written: list[str], spans: list[str]
    ) -> list[str]:
        """What the models wrote, and the lexicon's most promising words."""
        rows = [attempt.scorer.chances(attempt.before(place)) - attempt.habit / 2 for attempt, place in pairs]
        if alone:
            rows.append(alone.chances() - habit(alone.model, alone.cue) / 2)
        ranked = self._lexicon.promising(np.mean(rows, axis=0), set(map(letters, spans)), SHORTLIST)
        # The lexicon has no hyphens, and its "xray" is no rival to the dictionary's "x-ray".
        twins = {letters(word) for word in written if "-" in word and dictionary.is_listed(word, self._language)}
        ranked = [word for word in ranked if word not in twins or dictionary.is_listed(word, self._language)]
        return [word for word in dict.fromkeys([*written, *ranked]) if word]

    def _before_hearing(self, words: list[str], model: Whisper) -> Iterator[Features]:
        for word, liking in zip(words, on_noise(model, lone_word_cue(model)).scores(words), strict=True):
            prior = self._lexicon.prior(word)
            features = {"habit": liking, "tokens": len(model.tokens(f" {word}")) - 1.0}
            features["a number"] = float(word in self._numbers.values)
            yield features | ({"unlisted": 1.0} if prior is None else {"prior": prior})
