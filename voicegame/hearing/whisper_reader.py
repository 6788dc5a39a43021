"""Asks one Whisper model how well each phrase that the game knows explains an utterance.

The phrases compete with the model's own free transcript, which is how a word that is off the board is noticed.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.hearing.engine import RATE, Audio, Query, Reading
from voicegame.hearing.transcript import Steering, Transcript, Word, before_echo, transcribe
from voicegame.hearing.whisper import Cue, Encoded, LogProbabilities, Whisper
from voicegame.hearing.whisper_clues import ClueReader, sample_clues
from voicegame.hearing.whisper_odds import HABIT_SHARE, WORD_BONUS, Opinion, Scored, sentence_bonus, temper, weigh
from voicegame.rules import Number

SHORTEST_WINDOW_S, PADDING_S = 3.0, 0.6  # less costs accuracy, and more costs time
BOARD_WINDOW_S = 6.0  # more silence after a guess helps both models through noise; it does nothing for a clue
DICTATION_PADDING_S = 4.0  # a long silence shows the model that a row of letters has ended
LEAD_IN_S = 0.2  # a word at the very start of the window is heard badly
TOKENS_A_SECOND, FEWEST_TOKENS = 4, 4  # left alone, the model repeats itself for a long time
SPARE_TOKENS = 2  # for the careful model, beyond the quick one's clue
WAKE_WORD_S = 0.7
SHORTLIST, SECOND_SHORTLIST = 6, 3  # words, chosen by their first token
NEAR_PHRASES, NEAR_RATIO = 3, 60  # chosen by their likeness to the transcript
HOPELESS = 4.5  # a phrase whose first token is this far behind the whole transcript is not worth scoring
QUICK_SAY = 0.7  # the weight of the quick model's chances, when the careful one picks a clue's first token
CLUE_HABIT_SHARE = 0.5  # of the model's liking for that token whatever it hears, which is taken off
UNEXPLAINED_WORD, CLEARLY_HEARD = 5.0, -1.0  # "yes" must not win on "yes, but"
ENDING_SHARE, ENDING_SLACK = 0.7, 1.0  # a full stop tells CAR from "carpet", but it could as well be a comma
STRAY_WORD, STRAY_COST = -0.5, 0.5  # a first word that scores less may be somebody else's
SENTENCE_RATIO = 70  # unless the transcript is this much like a whole question or command
DICTATION_DOUBT = 0.3  # what is dictated is read back, and any letter is a surprise to the model
MOST_ANSWERS = 6  # more words than this are a board
EXTRA_TOKEN = 2.0  # of two letter cases, the one in fewer tokens is cheaper to finish


class Pass(NamedTuple):
    opinion: Opinion
    first: LogProbabilities  # of the first token


class Reader:
    def __init__(self, model: Whisper, numbers: Mapping[str, Number]) -> None:
        self._model = model
        self._digits = {form: str(value) for form, value in numbers.items() if isinstance(value, int)}
        self._clues = ClueReader(model, numbers)
        self._habit = lru_cache(maxsize=8)(self._habit_under)
        self._phrases = lru_cache(maxsize=2)(self._plain_phrases)

    def read(self, audio: Audio, query: Query, quick: Pass | None = None) -> Pass:
        """`quick` is what a smaller model made of the same audio."""
        cue = self._cue(query)
        lead_in = 0 if query.wake_word else int(LEAD_IN_S * RATE)
        encoded = self._model.encode(np.pad(audio, (lead_in, 0)), _window_seconds(audio, query))
        most = _most_tokens(audio, query)
        if quick and quick.opinion.is_clue:
            most = min(most, len(self._model.tokens(f" {quick.opinion.free[0].text}")) + SPARE_TOKENS)
        transcript = transcribe(self._model, encoded, cue, most, self._steering(cue, query, quick))
        return Pass(self._opinion(encoded, cue, transcript, query, quick), transcript.chances[0])

    def _cue(self, query: Query) -> Cue:
        opening = f" {query.wake_word.capitalize()}," if query.wake_word else ""
        if query.numbers:
            return Cue(sample_clues(self._model.language, opening), opening)
        # Outside English the model can't spell many words until it is shown them. That costs time, and false guesses.
        if self._model.language != "en" and _is_board(query):
            return Cue(f" {', '.join(word.capitalize() for word in query.words)}.", opening)
        return Cue("", opening)

    def _bonus(self, phrase: str, query: Query) -> float:
        if phrase in query.words:
            return WORD_BONUS + float(np.log(query.odds))
        return sentence_bonus(phrase, self._model.language)

    def _steering(self, cue: Cue, query: Query, quick: Pass | None) -> Steering:
        """Whisper likes to skip an unclear word, or to make a commoner one of it."""
        never = list(self._clues.digit_tokens) if query.numbers else []
        if quick or (query.numbers and not query.wake_word):  # there is a word, or this would not be asked
            wake = {query.wake_word.lower(), query.wake_word.capitalize()} - {""}
            never += [self._model.end, *(self._model.tokens(f" {text}")[0] for text in wake)]
        if not query.numbers:
            return Steering(never)
        bias = -CLUE_HABIT_SHARE * self._habit(cue)
        if quick is None:
            return Steering(never, bias)
        if quick.opinion.transcript[:1].isalpha():
            never += self._clues.number_tokens
        return Steering(never, bias + QUICK_SAY * (quick.first + bias))

    def _opinion(self, encoded: Encoded, cue: Cue, transcript: Transcript, query: Query, quick: Pass | None) -> Opinion:
        words = before_echo(transcript.words, query.wake_word, self._digits)
        text = " ".join(word.written for word in words)
        if not words or query.is_dictation:
            mean = sum(word.score for word in words) / max(1, len(words))
            return Opinion({}, [Reading(text, float(np.exp(DICTATION_DOUBT * mean)))], text)
        free = Scored(text, sum(word.score for word in words), self._habit(cue)[words[0].tokens[0]])
        written, phrases = self._plain(text), self._phrases(query)
        near = process.extract(written, phrases, scorer=fuzz.ratio, limit=NEAR_PHRASES, score_cutoff=NEAR_RATIO)
        same = [free._replace(text=p, bonus=self._bonus(p, query)) for plain, _, p in near if plain == written][:1]
        first, has_digits = transcript.chances[words[0].step], any(map(str.isdigit, text))
        named = [phrase for _, _, phrase in near] + (quick.opinion.favourites if quick else [])
        spelt = {p: self._spell(phrases[p] if has_digits else p, first) for p in [*query.words, *named]}
        habit = HABIT_SHARE * self._habit(cue)
        ranked = sorted(query.words, key=lambda word: habit[spelt[word][0][0]] - spelt[word][1])
        shortlist = ranked[: SECOND_SHORTLIST if quick else SHORTLIST]
        to_beat = free.score + sum(each.bonus for each in same) - HOPELESS
        rivals = {
            phrase: spelt[phrase]
            for phrase in [*shortlist, *named]
            if phrases[phrase] != written and spelt[phrase][1] + self._bonus(phrase, query) > to_beat
        }
        known = same + self._score(encoded, cue, rivals, words, query)
        is_sentence = any(ratio >= SENTENCE_RATIO and phrase not in query.words for _, ratio, phrase in near)
        if _is_board(query) and len(words) > 1 and words[0].score < STRAY_WORD and not (same or is_sentence):
            known += self._after_stray_word(encoded, cue, transcript, words, query)
            known = list({each.text: each for each in sorted(known, key=Scored.total)}.values())  # each at its best
        if self._model.language != "en":
            known = temper(known, {each.text: fuzz.ratio(phrases[each.text], written) / 100 for each in known})
        is_correction = len(words) > 2 and words[0].plain in phrases and not same  # "no, tree, three"
        clues = self._clues.read(transcript, words) if query.numbers or is_correction else []
        return weigh(known, None if same else free, clues, written)

    def _score(
        self, encoded: Encoded, cue: Cue, rivals: dict[str, tuple[list[int], float]], words: list[Word], query: Query
    ) -> list[Scored]:
        scores = self._model.score(encoded, cue, [tokens + self._model.tokens(".") for tokens, _ in rivals.values()])
        scored = []
        for (phrase, (tokens, opening)), chances in zip(rivals.items(), scores, strict=True):
            score = opening + _rest(chances) - UNEXPLAINED_WORD * _unexplained(phrase, words)
            scored.append(Scored(phrase, float(score), self._habit(cue)[tokens[0]], self._bonus(phrase, query)))
        return scored

    def _after_stray_word(
        self, encoded: Encoded, cue: Cue, transcript: Transcript, words: list[Word], query: Query
    ) -> list[Scored]:
        """In a crowd the model often opens with a scrap of other talk, and the guess comes second."""
        stray, habit = words[0], self._habit(cue)
        spelt = {word: self._spell(word, transcript.chances[words[1].step]) for word in query.words}
        likeliest = sorted(spelt, key=lambda word: -spelt[word][1])[:SECOND_SHORTLIST]
        later = replace(cue, opening=cue.opening + self._model.text(stray.tokens))
        scores = self._model.score(encoded, later, [spelt[word][0] + self._model.tokens(".") for word in likeliest])
        return [
            Scored(
                word,
                stray.score - STRAY_COST + spelt[word][1] + _rest(chances),
                habit[spelt[word][0][0]],
                self._bonus(word, query),
            )
            for word, chances in zip(likeliest, scores, strict=True)
        ]

    def _plain_phrases(self, query: Query) -> dict[str, str]:
        phrases = (*query.words, *query.sentences)
        return dict(zip(phrases, self._plain("\0".join(phrases)).split("\0"), strict=True))

    def _plain(self, text: str) -> str:
        """Without case or punctuation, and with numbers as digits."""
        words = re.findall(r"[\w']+|\0", text.casefold())
        return " ".join(map(self._digits.get, words, words)).replace(" \0 ", "\0")

    def _spell(self, phrase: str, first: LogProbabilities) -> tuple[list[int], float]:
        """Return the phrase's tokens in the letter case that the model prefers, and the score of the first."""
        cases = [self._model.tokens(f" {text}") for text in (phrase.lower(), phrase.capitalize())]
        tokens = max(cases, key=lambda tokens: first[tokens[0]] - EXTRA_TOKEN * len(tokens))
        alike = {case[0] for case in cases if len(case) == len(tokens)}
        return tokens, float(np.logaddexp.reduce(first[list(alike)]))

    def _habit_under(self, cue: Cue) -> LogProbabilities:
        """What the model expects to write first when it hears only noise."""
        noise = np.random.default_rng(0).normal(size=RATE).astype(np.float32)
        chances: LogProbabilities = self._model.write(self._model.encode(noise, 1), cue, 1)[1][0]
        return chances


def _is_board(query: Query) -> bool:
    return len(query.words) > MOST_ANSWERS


def _window_seconds(audio: Audio, query: Query) -> float:
    shortest = BOARD_WINDOW_S if _is_board(query) else SHORTEST_WINDOW_S
    return max(shortest, len(audio) / RATE + (DICTATION_PADDING_S if query.is_dictation else PADDING_S))


def _most_tokens(audio: Audio, query: Query) -> int:
    seconds = len(audio) / RATE - WAKE_WORD_S * bool(query.wake_word)
    tokens = TOKENS_A_SECOND * seconds * (2 if query.is_dictation else 1)  # a letter and its hyphen are two
    return max(FEWEST_TOKENS, round(tokens))


def _rest(chances: LogProbabilities) -> float:
    """The score of a phrase beyond its first token. The last is a full stop."""
    return float(chances[1:-1].sum() + ENDING_SHARE * min(0.0, chances[-1] + ENDING_SLACK))


def _unexplained(phrase: str, words: list[Word]) -> int:
    """How many words the model clearly heard beyond the length of the phrase."""
    starts = np.cumsum([0, *(len(word.plain) for word in words[:-1])])
    letters = sum(map(str.isalnum, phrase))
    later = list(zip(words, starts, strict=True))[len(phrase.split()) :]
    return sum(word.score > CLEARLY_HEARD for word, start in later if start >= letters - 1)
