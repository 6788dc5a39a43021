"""From an engine's hypotheses to what they would mean at this moment of the game."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from voicegame.hearing.context import Context
from voicegame.hearing.engines.interface import Hypothesis, Query
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.words import matching, sounds

NEGLIGIBLE = 0.01
NEAR_MISS_SHARE = 0.3  # enough to ask about a board word that is spelt much like what was heard, never to act on it
MOST_GAIN = 5  # what the other meanings may gain by a refused word's absence
ANSWERS = {Act.YES, Act.NO, Act.CHOICE, Act.CORRECT, Act.NUMBER}
NAME_A_BOARD_WORD = {Act.GUESS, Act.COVER, Act.WHERE, Act.SPELL, Act.SPELL_SLOWLY}


class Address(Enum):
    """Why an utterance may be meant for the game."""

    WAKE_WORD = auto()
    FAINT_WAKE_WORD = auto()  # perhaps it was said: only a clear move gets a reply
    BUTTON = auto()
    NONE = auto()  # it may be an answer, or a move in open mode, but is most likely table talk

    @property
    def is_certain(self) -> bool:
        return self in (Address.WAKE_WORD, Address.BUTTON)

    @property
    def has_wake_word(self) -> bool:
        return self in (Address.WAKE_WORD, Address.FAINT_WAKE_WORD)


# After a button, or a question, there is hardly anything else to say.
ODDS = {Address.WAKE_WORD: 1.0, Address.FAINT_WAKE_WORD: 0.6, Address.BUTTON: 10.0, Address.NONE: 2.0}
ODDS_IN_QUIET = 2.2  # there a word that is off the board loses by a wide margin anyway


class Interpreter:
    def __init__(self, phrasebook: Phrasebook, wake_word: str, context: Context, has_button: bool = False) -> None:
        self._has_button = has_button
        self._phrasebook, self._wake_word, self.context = phrasebook, wake_word, context
        self._sentences = _sentences(phrasebook, context.words)
        self._due = tuple(text for text, intent in self._sentences.items() if self._is_due(intent))

    def query(self, address: Address, is_quiet: bool) -> Query:
        wake_word = self._wake_word if address.has_wake_word else ""
        odds = ODDS_IN_QUIET if is_quiet and address is Address.WAKE_WORD else ODDS[address]
        return replace(self._phrases(address), wake_word=wake_word, odds=odds)

    def _phrases(self, address: Address) -> Query:
        expect, due = self.context.expect, self._due
        if expect is Expect.TEXT:
            return Query()
        if expect is Expect.CLUE:
            return Query(sentences=due, numbers=tuple(self._phrasebook.number_words.values()))
        if expect is Expect.ANSWER:
            answers = [text for text, intent in self._sentences.items() if intent.act in ANSWERS]
            short = [next(text for text in answers if self._sentences[text].act is act) for act in (Act.YES, Act.NO)]
            sentences = answers if address is Address.NONE and not self._has_button else [*due, *self.context.words]
            return Query(words=(*short, *self.context.options), sentences=tuple(sentences))
        words = tuple(word for word in self.context.words if word not in self.context.refused)
        return Query(words=words, sentences=due)

    def meanings(self, hypotheses: list[Hypothesis], address: Address) -> dict[Intent, float]:
        meanings: dict[Intent, float] = defaultdict(float)
        for hypothesis in hypotheses:
            intent = self._parse(hypothesis.text) if hypothesis.probability > NEGLIGIBLE else None
            if (
                intent
                and self._is_due(intent)
                and (address is not Address.NONE or self._needs_no_address(intent, hypothesis.text))
            ):
                for meaning, share in self._on_board(intent):
                    meanings[meaning] += share * hypothesis.probability
        refused = [i for i in meanings if i.act in (Act.GUESS, Act.COVER) and i.word in self.context.refused]
        rest = max(1 - sum(meanings.pop(intent) for intent in refused), 1 / MOST_GAIN)
        return {intent: probability / rest for intent, probability in meanings.items()}

    def could_go_on(self, text: str) -> bool:
        """Whether a longer phrase starts like this, as "row two, column three" does."""
        start = " ".join(text.casefold().replace(",", " ").strip(".?!").split()) + " "
        return any(sentence.startswith(start) for sentence in self._sentences)

    def starts_another_word(self, text: str) -> bool:
        """Whether it is a board word that is also the start of one, as ICE is of ICELAND."""
        words = self.context.words
        return text in words and any(word != text and word.startswith(text) for word in words)

    def _parse(self, text: str) -> Intent | None:
        intent = self._phrasebook.parse(text, self.context.expect)
        only_looks_like_clue = intent and intent.act is Act.CLUE and self.context.expect is Expect.GUESS
        return (
            Intent(Act.GUESS, text) if only_looks_like_clue and text in self.context.words else intent
        )  # "formula one"

    def _is_due(self, intent: Intent) -> bool:
        """With no question open, "yeah", "five" and "pen, one" are misheard guesses."""
        return self.context.expect is not Expect.GUESS or intent.act not in (Act.YES, Act.CHOICE, Act.NUMBER, Act.CLUE)

    def _needs_no_address(self, intent: Intent, text: str) -> bool:
        match self.context.expect:
            case Expect.ANSWER if self._has_button and intent.act not in (Act.GUESS, Act.CLUE):
                return True  # with no wake word to say, there is no other way to ask something
            case Expect.ANSWER:
                return intent.act in ANSWERS or (
                    intent.act is Act.GUESS and self._board_word(intent.word) in self.context.options
                )
            case Expect.TEXT:
                return intent.act in (Act.CORRECT, Act.CODE, Act.NO)
            case Expect.CLUE:
                return intent.act is Act.CLUE and intent.number is not None and " " not in intent.word
            case _:
                return self.context.expect is Expect.GUESS and self._phrasebook.is_commit(text)

    def _on_board(self, intent: Intent) -> Iterator[tuple[Intent, float]]:
        if intent.act not in NAME_A_BOARD_WORD or not intent.word:
            yield intent, 1.0
        elif word := self._board_word(intent.word):
            yield replace(intent, word=word), 1.0
        elif intent.act is Act.GUESS:
            for word in matching.match(intent.word, self.context.words, self._phrasebook.code).candidates:
                yield replace(intent, word=word), NEAR_MISS_SHARE
        elif intent.act is not Act.COVER:
            yield intent, 1.0  # "is lemon there" is a fair question about any word

    def _board_word(self, text: str) -> str | None:
        """By ear a homophone is the word itself."""
        words, language = self.context.words, self._phrasebook.code
        same_sound = (word for word in words if sounds.homophones(text, word, language))
        return matching.match(text, words, language).word or next(same_sound, None)


@lru_cache(maxsize=1)
def _sentences(phrasebook: Phrasebook, words: tuple[str, ...]) -> dict[str, Intent]:
    return dict(phrasebook.sentences(words))
