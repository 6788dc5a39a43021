"""One model's attempt at one utterance: its free transcript, and how well any other text would fit."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio, Query
from voicegame.hearing.engines.whisper.decoder import Tokens
from voicegame.hearing.engines.whisper.excerpt import excerpt
from voicegame.hearing.engines.whisper.model import Whisper
from voicegame.hearing.engines.whisper.scorer import Cue, Scorer, cases, habit
from voicegame.hearing.engines.whisper.transcript import Word, Written, before_echo, transcribe, words_of, written_from

SHORTEST_WINDOW_S, PADDING_S = 3.0, 0.8  # less costs accuracy, and more costs time
LONG_WINDOW_S = 6.0  # more silence helps a guess through noise, and outside English a bare yes or no
DICTATION_PADDING_S = 4.0  # a long silence shows the model that a row of letters has ended
LEAD_IN_S = 0.2  # a word at the very start of the window is heard badly
TOKENS_A_SECOND, FEWEST_TOKENS = 7, 4  # enough for quick talk; left alone, the model repeats itself for a long time
SILENCE_S, WAKE_WORD_S = 0.6, 0.7  # the parts of an utterance that bring no tokens
LETTER_S = 0.08  # in a sentence, with its pauses
DRAWN_OUT = 0.2  # one clue in five is slower than this
SPARE_TOKENS = 3  # for the careful model, beyond what the quick one wrote
LONGEST_PLAIN_CLUE = 3  # words: one too many, and the number
HOPELESS_NUMBER = -6.0  # log-probability
MOST_SHOWN = 25  # a board of pictures has more names, and each one that the model is shown costs time
SAMPLE_CLUES = {"en": (("window", 3), ("garlic", 1))}  # they show the model how a clue is written
INTERNATIONAL_CLUES = (("radio", 3), ("banan", 1))
# These show it that one word is coming, and nothing else.
LONE_WORD = {"en": Cue(" Words: fish, lamp, jump, cold, window, garlic,")}
INTERNATIONAL_LONE_WORD = Cue(" radio, banan, hotel, park,")


class Score(NamedTuple):
    """Log-probabilities."""

    words: float
    ending: float  # that the text stops there
    habit: float  # of its first token, when the model hears only noise


class Attempt:
    def __init__(
        self, model: Whisper, audio: Audio, query: Query, digits: Mapping[str, str], quick: "Attempt | None" = None
    ) -> None:
        """`digits` gives each way to write a number as a digit. `quick` is a smaller model's attempt."""
        self.model, self._digits, self.seconds = model, digits, len(audio) / RATE
        self.is_careful = quick is not None
        self._audio = audio if query.wake_word else _with_lead_in(audio)
        self._sound = model.encode(self._audio, _window_seconds(audio, query, model.language))
        self.scorer = Scorer(model, self._sound, _cue(model.language, query))
        decoder, opening, most = self.scorer.decoder, self.scorer.opening, _most_tokens(audio, query)
        if quick and quick.words and not query.is_dictation:
            most = min(most, len(model.tokens(f" {quick.text}")) * 5 // 4 + SPARE_TOKENS)
        wake = list({model.tokens(f" {text}")[0] for text in cases(query.wake_word)}) if query.wake_word else []
        # Whisper likes to skip an unclear word. The careful model is asked only where there is one.
        never = _digit_tokens(model) if query.numbers else []
        if quick or (query.numbers and not query.wake_word):
            never += [model.end, *wake]
        draft = tuple(token for word in quick.words for token in word.tokens) if quick else ()
        written = transcribe(decoder, opening, most, never, draft)
        if quick and query.numbers and len(words_of(model, written, digits)) == 1 < len(quick.words):
            # It has skipped a clue's word and written the number. The quick model's first token puts it on track.
            written = written_from(decoder, opening, draft[:1], most, draft)
        fuller = self._as_begun(written, query) if query.numbers and query.begun else ()
        if quick and query.numbers and not fuller:
            fuller = self._with_skipped_word(written.tokens, query.wake_word)
        written = written_from(decoder, opening, fuller, len(fuller), ()) if fuller else written
        self._tokens, self.chances, self.habit = written.tokens, written.chances, habit(model, self.scorer.cue)
        self.wake = float(np.logaddexp.reduce(decoder.after(())[wake])) if wake else 0.0
        self.words: list[Word] = before_echo(words_of(model, written, digits), query.wake_word, digits)
        # Whether more speaks for two words than this transcript alone.
        self.has_two_words = bool(fuller) or (bool(query.begun) and self._is_two_words_and_number(self.words))
        self.text: str = " ".join(word.written for word in self.words)
        self.scored: dict[str, Score] = {}  # whole texts, by `plain`
        if len(self.words) > 1:
            own = sum(word.score for word in self.words)
            self.scored[self.plain(self.text)] = Score(own, 0.0, self.habit[self.words[0].tokens[0]])

    def plain(self, text: str) -> str:
        return plain(text, self._digits)

    def was_shown(self, word: str) -> bool:
        """What the model can't make out, it tends to copy from its prompt."""
        return word in self.plain(self.scorer.cue.earlier + lone_word_cue(self.model).earlier).split()

    def before(self, place: int) -> Tokens:
        """The transcript up to its word number `place`."""
        return self._tokens[: self.words[place].step] if self.words else ()

    def score(self, texts: Iterable[str]) -> None:
        """Add whole texts to `scored`."""
        has_digits = any(map(str.isdigit, self.text))
        new = {self.plain(text): text for text in texts if self.plain(text) not in self.scored}
        written = [key if has_digits and text.islower() else text.rstrip(".,!?") for key, text in new.items()]
        for key, text, ending, score in zip(
            new, written, self.scorer.endings(written), self.scorer.scores(written), strict=True
        ):
            self.scored[key] = Score(score, ending, self.habit[self.scorer.spell(text).tokens[0]])

    def first_word_alone(self, next_step: int | None) -> Scorer:
        """Heard again without its neighbours, which mislead the model. What follows it is written at `next_step`."""
        gazes, opening = self.scorer.decoder.gazes, self.scorer.opening
        at_next = None if next_step is None else gazes[opening + self._tokens[:next_step]]
        word = excerpt(self._audio, gazes[opening + self.before(0)], at_next)
        return Scorer(self.model, self.model.encode(_with_lead_in(word), SHORTEST_WINDOW_S), lone_word_cue(self.model))

    def _as_begun(self, written: Written, query: Query) -> Tokens:
        """Once it hears two words and a number, the model may drop any of them. It is held to the two that it had."""
        words = before_echo(words_of(self.model, written, self._digits), query.wake_word, self._digits)
        if len(words) > LONGEST_PLAIN_CLUE or self._is_two_words_and_number(words):
            return ()
        first = self.model.tokens(f" {query.begun.rstrip('.,!?')},")
        chances = self.scorer.chances(first)
        digit = max(_digit_tokens(self.model), key=chances.__getitem__)
        return (*first, digit) if chances[digit] > HOPELESS_NUMBER else ()

    def _with_skipped_word(self, tokens: Tokens, wake_word: str) -> Tokens:
        """Expecting a clue, the model writes "towel, 4" for "towel, panic, four". Expecting a list, it doesn't."""
        text = self.plain(self.model.text(tokens)).split()[:2]
        if (
            slowness(" ".join([wake_word, *text[:1], "two"]), self.seconds) < DRAWN_OUT
            or not "".join(text[1:]).isdigit()
        ):
            return ()
        again = self.as_lone_word()
        written = transcribe(again.decoder, again.opening, len(tokens) + SPARE_TOKENS, (), tokens)
        words = words_of(self.model, written, self._digits)[:LONGEST_PLAIN_CLUE]
        return tuple(token for word in words for token in word.tokens) if self._is_two_words_and_number(words) else ()

    def _is_two_words_and_number(self, words: list[Word]) -> bool:
        return [word.plain in self._digits for word in words] == [False, False, True]

    def after(self, earlier: str) -> Scorer:
        """The same sound, when the model is led to expect something else."""
        return Scorer(self.model, self._sound, Cue(earlier, self.scorer.cue.opening))

    def as_lone_word(self) -> Scorer:
        """The same sound, when the model is led to expect one word."""
        return self.after(lone_word_cue(self.model).earlier)


def slowness(text: str, seconds: float) -> float:
    """The logarithm of the time that it took, over the usual time for such a text."""
    return float(np.log(seconds / (SILENCE_S + LETTER_S * len(text.strip()))))


def lone_word_cue(model: Whisper) -> Cue:
    return LONE_WORD.get(model.language, INTERNATIONAL_LONE_WORD)


def plain(text: str, digits: Mapping[str, str]) -> str:
    """Without case or punctuation, and with numbers as digits."""
    words = re.findall(r"[\w']+", text.casefold())
    return " ".join(map(digits.get, words, words))


def _digit_tokens(model: Whisper) -> list[int]:
    return [model.tokens(f" {digit}")[0] for digit in range(10)]


def _with_lead_in(audio: Audio) -> Audio:
    return np.pad(audio, (int(LEAD_IN_S * RATE), 0))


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
