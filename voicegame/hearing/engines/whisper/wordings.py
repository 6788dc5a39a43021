"""The ways in which an utterance may have been worded, and what speaks for each.

The game's known phrases compete with each model's free transcript, which is how a whole sentence gets through, and how
a word that is off the board is noticed. Scoring a text costs time, so only the promising ones are candidates.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum, auto
from functools import lru_cache

import numpy as np
from rapidfuzz import fuzz, process

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.attempt import Attempt, plain, slowness
from voicegame.hearing.engines.whisper.calibration import LEAST, MODELS, OTHER, Choice, Features, choice_name
from voicegame.hearing.engines.whisper.clues import LONGEST_BARE_CLUE, Clues
from voicegame.hearing.engines.whisper.numbers import Numbers
from voicegame.hearing.engines.whisper.phrase_search import search
from voicegame.hearing.engines.whisper.scorer import on_noise
from voicegame.hearing.engines.whisper.transcript import Word, letters

BARE_CLUE = "{word}, {number}"  # the candidate that stands for any one word and any number

# These only bound the search. Wider bounds cost time.
LIKELY_WORDS = (12, 5)  # for the quick model and the careful one, chosen by their first token
NEAR_PHRASES = {"en": (2, 65)}  # so many, and the least percent of likeness to the transcript
NEAR_FOREIGN_PHRASES = (7, 40)  # there a transcript may only sound like what was said
FAVOURITES = 4  # of the quick model's, which the careful one scores too
MENDS = 2
HOPELESS = 9.5  # a first token this far behind the whole transcript is not worth finishing
HOPELESS_AGAINST_PHRASE = 4.5  # where that transcript is itself a known phrase
CLEAR_WORD = -0.7  # likelier than not


class Kind(StrEnum):
    WORD = auto()  # one of the query's likeliest words, alone
    PHRASE = auto()
    TRANSCRIPT = auto()
    MENDED = auto()  # a transcript with a board word, a number or the other model's first word put in
    CLUE = auto()


class Wordings:
    def __init__(self, clues: Clues, numbers: Numbers, digits: Mapping[str, str]) -> None:
        self._clues, self._numbers, self._digits = clues, numbers, digits
        self._phrases = lru_cache(maxsize=2)(self._plain_phrases)

    def choice(self, attempts: Sequence[Attempt], query: Query, quick: Choice | None) -> Choice:
        """`quick` is the choice that the first attempt gave alone."""
        found = _found(attempts[-1], query)
        kinds = self._candidates(attempts, query, quick, found)
        candidates: dict[str, Features] = {text: _before_hearing(text, kind, query) for text, kind in kinds.items()}
        for text in found.keys() & kinds.keys():
            candidates[text] |= {
                "found": 1.0,
                "found, score": found[text],
                "found, behind": found[text] - max(found.values()),
            }
        texts, first, last = [text for text in kinds if text != BARE_CLUE], attempts[0], attempts[-1]
        likings = on_noise(first.model, first.scorer.cue).scores([text.rstrip(".,!?") for text in texts])
        for text, liking in zip(texts, likings, strict=True):
            candidates[text]["habit" if kinds[text] is Kind.WORD else "habit, several words"] = max(liking, 2 * LEAST)
        for text, features in candidates.items():
            said = text.format(word=last.words[0].plain, number="two") if text == BARE_CLUE else text
            features |= _pace(f"{query.wake_word} {said}", last.seconds)
        other = {OTHER: 1.0, "other, no wake word": float(not query.wake_word)}
        for name, attempt in zip(MODELS, attempts, strict=False):
            attempt.score(texts)
            other |= {
                f"other, {name} wake word": max(attempt.wake, LEAST / 2),
                f"other, {name} silent": not attempt.words,
            }
            for text, kind in kinds.items():
                heard = self._as_clue(attempt) if kind is Kind.CLUE else _as_text(attempt, text, kind)
                candidates[text] |= {f"{name} {feature}": float(value) for feature, value in heard.items()}
        what = "clue" if query.numbers else "guess" if query.is_board else "answer"
        return Choice(choice_name(attempts[0].model.language, what, len(attempts)), candidates, other)

    def _candidates(
        self, attempts: Sequence[Attempt], query: Query, quick: Choice | None, found: Iterable[str]
    ) -> dict[str, Kind]:
        last, phrases = attempts[-1], self._phrases(query)
        texts = [(last.text, Kind.TRANSCRIPT), *((text, Kind.MENDED) for text in self._mended(last, query))]
        texts += [(each.text, Kind.TRANSCRIPT) for each in attempts[:-1] if each.words]
        texts += [(text, Kind.MENDED) for text in _other_openings(attempts) if query.numbers]
        texts += [(phrase, Kind.PHRASE) for phrase in self._promising(last, query, LIKELY_WORDS[len(attempts) - 1])]
        texts += [(phrase, Kind.PHRASE) for phrase in found]
        texts += _favourites(quick) if quick else []
        may_be_bare = query.numbers and self._clues.place(last, query) == 0 and len(last.words) <= LONGEST_BARE_CLUE
        may_be_bare = may_be_bare and not self._has_two_words(attempts)
        kinds, seen = {BARE_CLUE: Kind.CLUE} if may_be_bare else {}, set()
        for text, kind in texts:
            words = (key := last.plain(text)).split()
            if all(f" {key} " in f"{each.plain(each.text)} " for each in attempts):
                continue  # Whisper readily skips a first word, so "castle" would score well on "not castle"
            if key in phrases:
                kinds[phrases[key]] = Kind.WORD if phrases[key] in query.words else Kind.PHRASE
            elif key not in seen and not (may_be_bare and len(words) == 2 and words[1] in self._digits):
                kinds[text] = kind
            seen.add(key)
        return kinds

    def _has_two_words(self, attempts: Sequence[Attempt]) -> bool:
        """Before the number. One word that a model takes apart gets no comma inside it, and a poor second half."""
        pairs = [each.words[:2] for each in attempts if len(each.words) > 2 and each.words[1].plain not in self._digits]
        has_commas = len(pairs) == len(attempts) and all(first.written.endswith(",") for first, _ in pairs)
        if has_commas or any(each.has_two_words for each in attempts):
            return True
        last = attempts[-1].words
        return last[:2] in pairs and last[2].plain in self._digits and last[1].score > CLEAR_WORD

    def _promising(self, attempt: Attempt, query: Query, most_words: int) -> list[str]:
        """The likeliest words that open best, and the phrases that are most like the transcript."""
        phrases, written = self._phrases(query), attempt.plain(attempt.text)
        most, least = NEAR_PHRASES.get(attempt.model.language, NEAR_FOREIGN_PHRASES)
        near = process.extract(written, phrases.keys(), scorer=fuzz.ratio, limit=most, score_cutoff=least)
        spelt = {text: attempt.scorer.spell(text) for text in [*query.words, *(phrases[key] for key, _, _ in near)]}
        ranked = sorted(query.words, key=lambda word: attempt.habit[spelt[word].tokens[0]] / 2 - spelt[word].opening)
        likeliest = ranked[:most_words] if len(attempt.words) <= LONGEST_BARE_CLUE else []
        to_beat = sum(word.score for word in attempt.words)
        to_beat -= HOPELESS_AGAINST_PHRASE if written in phrases else HOPELESS
        texts = [text for text in [*likeliest, *(phrases[key] for key, _, _ in near)] if spelt[text].opening > to_beat]
        # A yes reveals a card, so it never goes without its rival.
        return [*texts, *query.yes_and_no] if set(query.yes_and_no[:1]) & set(texts) else texts

    def _mended(self, attempt: Attempt, query: Query) -> list[str]:
        """The transcript, with a board word where it may have been misheard, or with a number at its end."""
        words = attempt.words
        if len(words) < 2 or attempt.plain(attempt.text) in self._phrases(query):
            return []
        mends = sorted(_board_mends(attempt, query.words), reverse=True) if query.is_board else []
        texts = [text for _, text in mends[:MENDS]]
        if len(words) > 2 and not any(word.plain in self._digits for word in words[1:]):
            number = self._numbers.heard(attempt)
            if number.any > -(HOPELESS if query.numbers else HOPELESS_AGAINST_PHRASE):
                before = [word.written for word in words if word.step < number.step]
                texts.append(" ".join([*before, max(number.scores, key=number.scores.__getitem__)]))
        return texts

    def _as_clue(self, attempt: Attempt) -> Features:
        if not attempt.words:
            return {"clue, silent": 1.0}
        number, (word, *later) = self._numbers.heard(attempt), attempt.words
        others = [each for each in later if each.plain not in self._digits]
        return {
            "clue, word": max(word.score, LEAST),
            "clue, shown": float(attempt.was_shown(word.plain)),
            "clue, number": number.any,
            "clue, number written": float(len(others) < len(later)),
            "clue, word for number": _certainty([each for each in others if each.step == number.step]),
            "clue, like a number": max(self._numbers.likeness(attempt).values()),
            "clue, more words": float(any(each.step != number.step for each in others)),
            "clue, unexplained": _certainty([each for each in others if each.step != number.step]),
        }

    def _plain_phrases(self, query: Query) -> dict[str, str]:
        return {plain(phrase, self._digits): phrase for phrase in (*query.sentences, *query.words)}


def _found(attempt: Attempt, query: Query) -> dict[str, float]:
    """Outside English, the sample clues in the prompt can turn any command into a clue."""
    is_misled = attempt.model.language != "en" and query.numbers
    return search(attempt.after(""), query.sentences) if is_misled else {}


def _favourites(quick: Choice) -> list[tuple[str, Kind]]:
    def rough(text: str) -> float:
        row = quick.candidates[text]
        return row["quick score"] - row["quick habit"] / 2 + row["quick ending"]

    ranked = sorted((text for text, row in quick.candidates.items() if Kind.CLUE not in row), key=rough, reverse=True)
    near = [text for text in ranked if rough(text) > rough(ranked[0]) - HOPELESS]
    kinds = [(text, next(kind for kind in Kind if kind in quick.candidates[text])) for text in near]
    return [pair for pair in kinds if pair[1] is not Kind.TRANSCRIPT][:FAVOURITES]


def _other_openings(attempts: Sequence[Attempt]) -> Iterator[str]:
    """The last transcript with an earlier model's first word, which decides whether a clue has one word or two."""
    words = attempts[-1].words
    if len(words) > 2 and words[0].written.endswith(","):
        for first in (each.words[0] for each in attempts[:-1] if each.words and each.words[0].plain != words[0].plain):
            yield " ".join([f"{first.written.rstrip('.,!?')},", *(word.written for word in words[1:])])


def _board_mends(attempt: Attempt, board: Sequence[str]) -> Iterator[tuple[float, str]]:
    """Each way to put a board word in the place of one word or two, with a rough score."""
    words, on_board = attempt.words, {letters(word) for word in board}
    openings = {word: [attempt.model.tokens(f" {text}")[0] for text in (word, word.capitalize())] for word in board}
    for place, first in enumerate(words):
        chances = attempt.scorer.chances(attempt.before(place))
        for span in (words[place : place + 1], words[place : place + 2])[: len(words) - place]:
            if any(word.plain in on_board for word in span) or len(span) == len(words):
                continue
            written, score = "".join(word.plain for word in span), sum(word.score for word in span)
            for word, tokens in openings.items():
                likeness = fuzz.ratio(letters(word), written) / 100
                rough = float(chances[tokens].max()) - score - HOPELESS * (1 - likeness)
                if rough > -HOPELESS:
                    cased = word.capitalize() if first.written[0].isupper() else word
                    stop = span[-1].written[len(span[-1].written.rstrip(".,!?")) :]
                    others = [each.written for each in words]
                    yield rough, " ".join([*others[:place], cased + stop, *others[place + len(span) :]])


def _before_hearing(text: str, kind: Kind, query: Query) -> Features:
    features: Features = {kind: 1.0, f"{kind}, no wake word": float(not query.wake_word)}
    if text in query.yes_and_no:  # the model favours "ja" over "nei" whatever it hears
        features[f"is {text}"] = 1.0
    if kind not in (Kind.WORD, Kind.CLUE):
        features[f"{kind}, length"] = float(np.log(len(text.split())))
    if kind in (Kind.TRANSCRIPT, Kind.MENDED):
        features[f"free, {query.gist(text)}"] = 1.0  # people mostly say what makes sense
    return features


def _pace(text: str, seconds: float) -> Features:
    """Whether the sound is too long for the text, so that a word was lost, or too short."""
    ratio = slowness(text, seconds)
    return {"slow": max(ratio, 0.0), "fast": max(-ratio, 0.0)}


def _as_text(attempt: Attempt, text: str, kind: Kind) -> Features:
    key, written = attempt.plain(text), attempt.plain(attempt.text)
    score = attempt.scored[key]
    features = {
        "score": max(score.words, 2 * LEAST),
        "ending": max(score.ending, LEAST / 2),
        "habit": score.habit,
        "wrote it": key == written,
        "spelt alike": fuzz.ratio(key, written) / 100,
        "a part of it": key != written and f" {key} " in f" {written} ",
        "unexplained": min(_certainty(_beyond(text, attempt.words)), 2.0),
    }
    if kind in (Kind.TRANSCRIPT, Kind.MENDED):  # a sentence need not be right in every word to mean the same
        features |= {"free, score a word": features["score"] / len(text.split()), "free, wrote it": key == written}
    return features


def _beyond(text: str, words: list[Word]) -> list[Word]:
    """The words that the model wrote beyond the length of the text: "yes" must not win on "yes, but"."""
    starts = np.cumsum([0, *(len(word.plain) for word in words)])
    later = list(zip(words, starts, strict=False))[len(text.split()) :]
    return [word for word, start in later if start >= len(letters(text)) - 1]


def _certainty(words: list[Word]) -> float:
    return float(sum(np.exp(word.score / 2) for word in words))
