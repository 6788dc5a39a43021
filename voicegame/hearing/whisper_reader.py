"""Asks one Whisper model how well each phrase that the game knows explains an utterance.

The phrases compete with the model's own free transcript, which is how a word that is off the board is noticed.
Scores are log-probabilities.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.hearing.engine import RATE, Audio, Query, Reading
from voicegame.hearing.transcript import Word, before_echo, is_punctuation, transcribe
from voicegame.hearing.whisper import Cue, Encoded, LogProbabilities, Whisper
from voicegame.hearing.whisper_clues import ClueReader
from voicegame.rules import Number

SHORTEST_WINDOW_S, PADDING_S = 3.0, 0.8  # less costs accuracy, and more costs time
LEAD_IN_S = 0.2
TOKENS_A_SECOND, FEWEST_TOKENS = 4, 4
WAKE_WORD_S = 0.7
SHORTLIST = 4  # words, chosen by their first token
NEAR_PHRASES, NEAR_RATIO = 3, 60  # chosen by their likeness to the transcript
HOPELESS = 5.0  # a phrase whose first token is this far behind the whole transcript is not worth scoring

HABIT_SHARE = 0.4  # of the model's liking for a word whatever it hears, which is taken off
KNOWN_BONUS = 4.0  # the game's few phrases are far likelier than the model thinks
CLUE_BONUS = 2.5
ANYTHING_ELSE, ANYTHING_ELSE_A_WORD = 1.0, -3.0  # all that was neither written nor scored
TEMPERATURE = 1.0
UNEXPLAINED_WORD = 5.0  # "yes" must not win on "yes, but"
ENDING_SHARE, ENDING_SLACK = 0.7, 1.0  # a full stop tells CAR from "carpet", but it could as well be a comma


class Scored(NamedTuple):
    text: str
    score: float
    habit: float


class Reader:
    def __init__(self, model: Whisper, numbers: Mapping[str, Number]) -> None:
        self._model = model
        self._digits = {form: str(value) for form, value in numbers.items() if isinstance(value, int)}
        self._clues = ClueReader(model, numbers)
        self._habits: dict[Cue, LogProbabilities] = {}

    def read(self, audio: Audio, query: Query) -> list[Reading]:
        seconds, cue = len(audio) / RATE, _cue(query)
        encoded = self._model.encode(
            np.pad(audio, (int(LEAD_IN_S * RATE), 0)), max(SHORTEST_WINDOW_S, seconds + PADDING_S)
        )
        is_dictation = not (query.words or query.sentences)
        most = round(TOKENS_A_SECOND * (1 + is_dictation) * (seconds - WAKE_WORD_S * bool(query.wake_word)))
        transcript = transcribe(self._model, encoded, cue, max(FEWEST_TOKENS, most))
        words = before_echo(transcript.words, query.wake_word)
        text = " ".join(word.written for word in words)
        if not words:
            return [Reading("", 1.0)]
        if is_dictation:
            return [Reading(text, float(np.exp(np.mean([word.score for word in words]))))]
        free = Scored(text, sum(word.score for word in words), self._habit(cue)[words[0].tokens[0]])
        known = self._known(encoded, cue, transcript.chances[words[0].step], words, free, query)
        clues = self._clues.read(transcript, words) if query.numbers else []
        return weigh(known, free, len(words), clues)

    def _known(
        self, encoded: Encoded, cue: Cue, first: LogProbabilities, words: list[Word], free: Scored, query: Query
    ) -> list[Scored]:
        """Score the few phrases that stand a chance."""
        written = self._plain(free.text)
        phrases = {phrase: self._plain(phrase) for phrase in (*query.words, *query.sentences)}
        near = process.extract(written, phrases, scorer=fuzz.ratio, limit=NEAR_PHRASES, score_cutoff=NEAR_RATIO)
        same = [phrase for plain, _, phrase in near if plain == written][:1]
        has_digits = any(map(str.isdigit, free.text))
        spelt = {p: self._spell(phrases[p] if has_digits else p, first) for p in [*query.words, *(n[2] for n in near)]}
        shortlist = sorted(query.words, key=lambda word: -spelt[word][1])[:SHORTLIST]
        reach = free.score - HOPELESS - (0 if same else KNOWN_BONUS)
        rivals = [
            p
            for p in dict.fromkeys([*shortlist, *(n[2] for n in near)])
            if phrases[p] != written and spelt[p][1] > reach
        ]
        scores = self._model.score(encoded, cue, [spelt[p][0] + self._model.tokens(".") for p in rivals])
        known = [free._replace(text=phrase) for phrase in same]
        for phrase, chances in zip(rivals, scores, strict=True):
            tokens, opening = spelt[phrase]
            ending = ENDING_SHARE * min(0.0, chances[-1] + ENDING_SLACK)
            score = opening + chances[1:-1].sum() + ending - UNEXPLAINED_WORD * _unexplained(phrase, words)
            known.append(Scored(phrase, float(score), self._habit(cue)[tokens[0]]))
        return known

    def _plain(self, text: str) -> str:
        words = "".join(c for c in text.casefold().replace("-", " ") if c == " " or not is_punctuation(c)).split()
        return " ".join(self._digits.get(word, word) for word in words)

    def _spell(self, phrase: str, first: LogProbabilities) -> tuple[list[int], float]:
        """Return the phrase's tokens in the letter case that the model prefers, and the score of the first."""
        cases = [self._model.tokens(f" {text}") for text in (phrase.lower(), phrase.capitalize())]
        tokens = max(cases, key=lambda tokens: first[tokens[0]] - 2 * len(tokens))
        alike = {case[0] for case in cases if len(case) == len(tokens)}
        return tokens, float(np.logaddexp.reduce(first[list(alike)]))

    def _habit(self, cue: Cue) -> LogProbabilities:
        """What the model expects to write first when it hears only noise."""
        if cue not in self._habits:
            noise = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
            self._habits[cue] = self._model.write(self._model.encode(noise, 1), cue, 1)[1][0]
        return self._habits[cue]


def weigh(known: list[Scored], free: Scored, word_count: int, clues: list[Reading]) -> list[Reading]:
    """Turn scores into probabilities. Where the transcript has a clue's shape, the clues share its part."""
    scores = [each.score - HABIT_SHARE * each.habit + KNOWN_BONUS for each in known]
    is_known = any(each[1:] == free[1:] for each in known)
    scores.append(-np.inf if is_known else free.score - HABIT_SHARE * free.habit + CLUE_BONUS * bool(clues))
    scores.append(-np.inf if clues else ANYTHING_ELSE + ANYTHING_ELSE_A_WORD * (word_count - 1))
    weights = np.exp((np.array(scores) - max(scores)) / TEMPERATURE)
    *shares, free_share, _ = (weights / weights.sum()).tolist()
    readings = [Reading(each.text, share) for each, share in zip(known, shares, strict=True)]
    readings += [Reading(clue.text, clue.probability * free_share) for clue in clues]
    return [*readings, Reading(free.text, free_share * (1 - sum(clue.probability for clue in clues)))]


def _cue(query: Query) -> Cue:
    """Two sample clues show the style. Their words are much the same in every language."""
    opening = f" {query.wake_word.capitalize()}," if query.wake_word else ""
    if query.numbers:
        return Cue(f"{opening} radio, 3.{opening} piano, 1.", opening)
    return Cue("", opening)


def _unexplained(phrase: str, words: list[Word]) -> int:
    """How many words the model clearly heard beyond the length of the phrase."""
    starts = np.cumsum([0, *(len(word.plain) for word in words[:-1])])
    letters = sum(map(str.isalnum, phrase))
    beyond = [word for word, start in zip(words, starts, strict=True) if start >= letters - 1]
    return sum(word.score > -1 for word in beyond if word not in words[: len(phrase.split())])
