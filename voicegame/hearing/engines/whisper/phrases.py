"""Scores the game's known phrases on one Whisper model. Each costs time, so only the likely ones are scored."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.model import Cue, Encoded, LogProbabilities, Whisper
from voicegame.hearing.engines.whisper.odds import HABIT_SHARE, WORD_BONUS, Opinion, Scored, sentence_bonus, temper
from voicegame.hearing.engines.whisper.transcript import Word

SHORTLIST, SECOND_SHORTLIST = 6, 3  # words, chosen by their first token
NEAR_PHRASES, NEAR_RATIO = 3, 60  # chosen by their likeness to the transcript
HOPELESS = 4.5  # a phrase whose first token is this far behind the whole transcript is not worth scoring
UNEXPLAINED_WORD, CLEARLY_HEARD = 5.0, -1.0  # "yes" must not win on "yes, but"
ENDING_SHARE, ENDING_SLACK = 0.7, 1.0  # a full stop tells CAR from "carpet", but it could as well be a comma
STRAY_WORD, STRAY_COST = -0.5, 0.5  # a first word that scores less may be somebody else's
SENTENCE_RATIO = 70  # unless the transcript is this much like a whole question or command
EXTRA_TOKEN = 2.0  # of two letter cases, the one in fewer tokens is cheaper to finish


class Evidence(NamedTuple):
    """One utterance, as one model took it."""

    encoded: Encoded
    cue: Cue
    words: list[Word]  # its free transcript
    chances: LogProbabilities  # a row for each step of that
    habit: LogProbabilities  # what the model writes first when it hears only noise

    @property
    def free(self) -> Scored:
        text, score = " ".join(word.written for word in self.words), sum(word.score for word in self.words)
        return Scored(text, score, self.habit[self.words[0].tokens[0]])


class Spelling(NamedTuple):
    tokens: list[int]
    opening: float  # the score of the first


class PhraseScorer:
    def __init__(self, model: Whisper, digits: Mapping[str, str]) -> None:
        """`digits` gives each way to write a number as a digit."""
        self._model, self._digits = model, digits
        self._phrases = lru_cache(maxsize=2)(self._plain_phrases)

    def score(self, evidence: Evidence, query: Query, quick: Opinion | None) -> tuple[list[Scored], bool]:
        """Return the likely phrases, and whether the transcript is one of them."""
        free, words, phrases = evidence.free, evidence.words, self._phrases(query)
        written = self.plain(free.text)
        least = SENTENCE_RATIO if query.word_so_far else NEAR_RATIO  # what began as a clue seldom ends as a command
        near = process.extract(written, phrases, scorer=fuzz.ratio, limit=NEAR_PHRASES, score_cutoff=least)
        same = [free._replace(text=p, bonus=self._bonus(p, query)) for plain, _, p in near if plain == written][:1]
        named = [phrase for _, _, phrase in near] + (quick.favourites if quick else [])
        to_beat = free.score + sum(each.bonus for each in same) - HOPELESS
        shortlist = self._shortlist(evidence, query, named, SECOND_SHORTLIST if quick else SHORTLIST)
        rivals = {
            phrase: spelling
            for phrase, spelling in shortlist.items()
            if phrases[phrase] != written and spelling.opening + self._bonus(phrase, query) > to_beat
        }
        known = same + [
            each._replace(score=each.score - UNEXPLAINED_WORD * _unexplained(each.text, words))
            for each in self._finish(evidence, rivals, query)
        ]
        is_sentence = any(ratio >= SENTENCE_RATIO and phrase not in query.words for _, ratio, phrase in near)
        if query.is_board and len(words) > 1 and words[0].score < STRAY_WORD and not (same or is_sentence):
            known += self._after_stray_word(evidence, query)
            known = list({each.text: each for each in sorted(known, key=Scored.total)}.values())  # each at its best
        if self._model.language != "en":
            known = temper(known, {each.text: fuzz.ratio(phrases[each.text], written) / 100 for each in known})
        return known, bool(same)

    def plain(self, text: str) -> str:
        """Without case or punctuation, and with numbers as digits."""
        words = re.findall(r"[\w']+|\0", text.casefold())
        return " ".join(map(self._digits.get, words, words)).replace(" \0 ", "\0")

    def _shortlist(self, evidence: Evidence, query: Query, named: list[str], most: int) -> dict[str, Spelling]:
        """The named phrases, and the words that open best."""
        first, has_digits = evidence.chances[evidence.words[0].step], any(map(str.isdigit, evidence.free.text))
        phrases = self._phrases(query)
        spelt = {p: self._spell(phrases[p] if has_digits else p, first) for p in [*query.words, *named]}
        ranked = sorted(query.words, key=lambda w: HABIT_SHARE * evidence.habit[spelt[w].tokens[0]] - spelt[w].opening)
        return {phrase: spelt[phrase] for phrase in [*ranked[:most], *named]}

    def _after_stray_word(self, evidence: Evidence, query: Query) -> list[Scored]:
        """In a crowd the model often opens with a scrap of other talk, and the guess comes second."""
        stray, second, *_ = evidence.words
        spelt = {word: self._spell(word, evidence.chances[second.step]) for word in query.words}
        likeliest = dict(sorted(spelt.items(), key=lambda pair: -pair[1].opening)[:SECOND_SHORTLIST])
        later = replace(evidence.cue, opening=evidence.cue.opening + self._model.text(stray.tokens))
        scored = self._finish(evidence._replace(cue=later), likeliest, query)
        return [each._replace(score=each.score + stray.score - STRAY_COST) for each in scored]

    def _finish(self, evidence: Evidence, phrases: dict[str, Spelling], query: Query) -> list[Scored]:
        """Score the rest of each phrase, and a full stop."""
        candidates = [spelling.tokens + self._model.tokens(".") for spelling in phrases.values()]
        scores, scored = self._model.score(evidence.encoded, evidence.cue, candidates), []
        for (phrase, (tokens, opening)), chances in zip(phrases.items(), scores, strict=True):
            score = opening + chances[1:-1].sum() + ENDING_SHARE * min(0.0, chances[-1] + ENDING_SLACK)
            scored.append(Scored(phrase, float(score), evidence.habit[tokens[0]], self._bonus(phrase, query)))
        return scored

    def _bonus(self, phrase: str, query: Query) -> float:
        if phrase in query.words:
            return WORD_BONUS + float(np.log(query.odds))
        return sentence_bonus(phrase, self._model.language)

    def _plain_phrases(self, query: Query) -> dict[str, str]:
        phrases = (*query.words, *query.sentences)
        return dict(zip(phrases, self.plain("\0".join(phrases)).split("\0"), strict=True))

    def _spell(self, phrase: str, first: LogProbabilities) -> Spelling:
        """In the letter case that the model prefers."""
        cases = [self._model.tokens(f" {text}") for text in (phrase.lower(), phrase.capitalize())]
        tokens = max(cases, key=lambda tokens: first[tokens[0]] - EXTRA_TOKEN * len(tokens))
        alike = {case[0] for case in cases if len(case) == len(tokens)}
        return Spelling(tokens, float(np.logaddexp.reduce(first[list(alike)])))


def _unexplained(phrase: str, words: list[Word]) -> int:
    """How many words the model clearly heard beyond the length of the phrase."""
    starts = np.cumsum([0, *(len(word.plain) for word in words[:-1])])
    letters = sum(map(str.isalnum, phrase))
    later = list(zip(words, starts, strict=True))[len(phrase.split()) :]
    goes_on = words[0].plain == phrase and words[0].written.endswith(",")
    return sum(goes_on or word.score > CLEARLY_HEARD for word, start in later if start >= letters - 1)
