"""From an engine's hypotheses to what they would mean at this moment of the game."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from voicegame.hearing.context import Context
from voicegame.hearing.decision import repair
from voicegame.hearing.decision.policy import UNHEARD, has_clue_word
from voicegame.hearing.engines.interface import Hypothesis, Query
from voicegame.hearing.heard import Heard
from voicegame.language import understanding
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Number
from voicegame.words import dictionary, matching, sounds
from voicegame.words.names import Names

NEGLIGIBLE = 0.01
NEAR_MISS_SHARE = 0.3  # enough to ask about a board word that is spelt much like what was heard, never to act on it
ANSWERS = {Act.YES, Act.NO, Act.CHOICE, Act.CORRECT, Act.NUMBER}
NAME_A_BOARD_WORD = {Act.GUESS, Act.COVER, Act.WHERE, Act.SPELL, Act.SPELL_SLOWLY, Act.SWAP, Act.DESCRIBE}
# In English the engine is not told these phrases, so that no guess has to compete with them: its transcript is enough.
SELDOM = {
    *(Act.DEFINE, Act.DESCRIBE, Act.WHY, Act.LAST_GAME, Act.SWAP, Act.READ_TEAMS, Act.HINT, Act.KEY_ALOUD),
    *(Act.PLAY_PICTURES, Act.PLAY_WORDS, Act.OWN_PICTURES, Act.SET_DUET_TURNS, Act.READ_SET_UP),
    *(Act.TIMER_EVERY_TURN, Act.TIMER_ON_REQUEST, Act.TIMER_FORFEITS, Act.TIMER_ONLY_WARNS),
}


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


class Interpreter:
    def __init__(self, phrasebook: Phrasebook, wake_word: str, context: Context, has_button: bool = False) -> None:
        self._has_button = has_button
        self.phrasebook, self._wake_word, self.context = phrasebook, wake_word, context
        self._names = Names.of(context.words)
        self._sentences = _sentences(phrasebook, context.words)
        self._due = tuple(text for text, intent in self._sentences.items() if self._is_due(intent))
        self._understand = lru_cache(maxsize=64)(self._understand_anew)

    def query(self, address: Address, so_far: Sequence[Hypothesis] = ()) -> Query:
        """`so_far` is what was heard at the last pause, if the voice has surely gone on since."""
        wake_word = self._wake_word if address.has_wake_word else ""
        pairs = (each for each in so_far if each.probability > NEGLIGIBLE and self._is_two_words(each.text))
        begun = max(pairs, key=lambda each: each.probability, default=Hypothesis("", 0.0)).text
        return replace(self._phrases(address), wake_word=wake_word, begun=begun, clue_in=self._clue_in, gist=self._gist)

    def expecting(self, expect: Expect) -> "Interpreter":
        return Interpreter(self.phrasebook, self._wake_word, replace(self.context, expect=expect), self._has_button)

    def word_for(self, act: Act) -> str:
        """The usual way to say it."""
        return next(text for text, intent in self._sentences.items() if intent.act is act)

    def _is_two_words(self, text: str) -> bool:
        """One word that the recogniser takes apart gets no comma inside it."""
        pair = re.fullmatch(r"(\w+), (\w+)\W?", text.casefold())
        return pair is not None and not any(word in self.phrasebook.numbers for word in pair.groups())

    def _phrases(self, address: Address) -> Query:
        expect, due = self.context.expect, self._due
        if expect is Expect.TEXT:
            return Query()
        if expect is Expect.CLUE:
            return Query(sentences=due, numbers=tuple(self.phrasebook.number_words.values()))
        if expect is Expect.ANSWER:
            answers = [text for text, intent in self._sentences.items() if intent.act in ANSWERS]
            short = map(self.word_for, (Act.YES, Act.NO))
            sentences = answers if address is Address.NONE and not self._has_button else [*due, *self.context.words]
            return Query(words=(*short, *self.context.options), sentences=tuple(sentences))
        # A picture's other names are phrases, or they would crowd its nouns out of the engine's short list.
        names = [name for name in self._names if self._names.card(name) not in self.context.refused]
        words = tuple(name for name in names if name in self._names.usual)
        return Query(words=words, sentences=(*due, *(name for name in names if name not in words)))

    def meanings(
        self, hypotheses: list[Hypothesis], address: Address, first_try: Heard | None = None
    ) -> dict[Intent, float]:
        """`first_try` is the last clue that was heard."""
        meanings: dict[Intent, float] = defaultdict(float)
        spelled = set[str]()
        for hypothesis in (each for each in hypotheses if each.text and each.probability > NEGLIGIBLE):
            for intent, share in self._understand(hypothesis.text).items():
                if self._is_due(intent) and self._may_be_meant(intent, hypothesis.text, address):
                    if has_clue_word(intent) and intent.word.casefold() not in hypothesis.text.casefold():
                        spelled.add(intent.word.casefold())
                    for meaning, part in self._words_for(intent, hypothesis):
                        meanings[meaning] += hypothesis.probability * share * part
        refused = self.context.refused
        return repair.second_try(repair.without_refused_guesses(meanings, refused), refused, first_try, spelled)

    def could_go_on(self, text: str) -> bool:
        """Whether it is a free sentence, or a longer phrase starts like it, as "row two, column three" does."""
        phrase = " ".join(text.casefold().replace(",", " ").strip(".?!").split())
        is_short_move = phrase in self._sentences or len(phrase.split()) <= 1 + (self.context.expect is Expect.CLUE)
        is_sentence = not is_short_move and text not in self.context.words
        is_start = any(sentence.startswith(f"{phrase} ") for sentence in self._sentences)
        number = self.phrasebook.numbers.get(phrase.rpartition(" ")[2]) if self.context.expect is Expect.CLUE else None
        return is_sentence or is_start or number in _numbers_like_links(self.phrasebook)

    def starts_another_word(self, text: str) -> bool:
        """Whether it is a board word that is also the start of one, as ICE is of ICELAND."""
        names = self._names
        return text in names and any(each.startswith(text) and names.card(each) != names.card(text) for each in names)

    def _understand_anew(self, text: str) -> Mapping[Intent, float]:
        expect, words = self.context.expect, self.context.words
        is_alone = text in words or " " not in text  # "formula one" only looks like a clue, and "Night." like talk
        if expect is Expect.GUESS and is_alone and (word := self._board_word(text.strip(".,!"))):
            return {Intent(Act.GUESS, word): 1.0}
        if expect is Expect.CLUE and is_alone and (clue := self._half_clue(text)):
            return {clue: 1.0}
        if expect is Expect.CLUE and len(parts := text.split()) == 3:
            # The recogniser writes a comma for any pause, and "black, cat, 3" would read as a change of mind.
            text = " ".join([parts[0].rstrip(",."), *parts[1:]])
        return understanding.meanings(self.phrasebook, text, expect, words)

    def _half_clue(self, text: str) -> Intent | None:
        """A lone word that could be a clue is one, whose number is yet to come."""
        clue, language = self.phrasebook.parse(text, Expect.CLUE), self.phrasebook.code
        if not (clue and has_clue_word(clue) and dictionary.is_listed(word := clue.word.casefold(), language)):
            return None
        return None if dictionary.is_function_word(word, language) else clue

    def _likeliest(self, text: str) -> Intent:
        meanings = self._understand(text)
        return max(meanings, key=meanings.__getitem__, default=Intent(Act.UNCLEAR))

    def _gist(self, text: str) -> str:
        best = self._likeliest(text)
        if best.act in (Act.UNCLEAR, Act.TALK) or not self._is_due(best):
            return "talk" if best.act is Act.TALK else "no sense"
        if best.act is Act.CLUE:
            return ("several words" if " " in best.word else "a word") + " and a number" * (best.number is not None)
        if best.act in NAME_A_BOARD_WORD and best.word and not self._board_word(best.word):
            return "off the board"
        return "a move" if best.act in (Act.GUESS, Act.END_TURN, *ANSWERS) else "a request"

    def _clue_in(self, text: str) -> str:
        best = self._likeliest(text)
        is_guess = best.act is Act.CORRECT and best.number is None and self._board_word(best.word)
        return best.word if has_clue_word(best) and self._is_due(best) and not is_guess else ""

    def _is_due(self, intent: Intent) -> bool:
        """With no question open, "yeah", "five" and "pen, one" are misheard guesses."""
        return self.context.expect is not Expect.GUESS or intent.act not in (Act.YES, Act.CHOICE, Act.NUMBER, Act.CLUE)

    def _may_be_meant(self, intent: Intent, text: str, address: Address) -> bool:
        """Table talk is full of sentences that could be moves. Without a clear address, only set phrases count."""
        expect = self.context.expect
        if address.is_certain or expect in (Expect.ANSWER, Expect.TEXT):
            return address is not Address.NONE or self._needs_no_address(intent, text)
        phrase = self.phrasebook.parse(text, expect)
        is_set_phrase = phrase is not None and (phrase.act, phrase.word) == (intent.act, intent.word)
        return is_set_phrase and (address is not Address.NONE or self._needs_no_address(intent, text))

    def _needs_no_address(self, intent: Intent, text: str) -> bool:
        match self.context.expect:
            case Expect.ANSWER if self._has_button and intent.act not in (Act.GUESS, Act.CLUE):
                return True  # with no wake word to say, there is no other way to ask something
            case Expect.ANSWER if intent.act is Act.NO and text.endswith("?") and text.count(" ") > 1:
                return False  # "what do you all think?" is for the table, and leaves the question open
            case Expect.ANSWER:
                return intent.act in ANSWERS or (
                    intent.act is Act.GUESS and self._board_word(intent.word) in self.context.options
                )
            case Expect.TEXT:
                return intent.act in (Act.CORRECT, Act.CODE, Act.NO)
            case Expect.CLUE:
                return intent.act is Act.CLUE and intent.number is not None and " " not in intent.word
            case _:
                return self.context.expect is Expect.GUESS and self.phrasebook.is_commit(text)

    def _words_for(self, intent: Intent, hypothesis: Hypothesis) -> Iterator[tuple[Intent, float]]:
        """The intent with each word that may have been meant: a clue word, or one on the board."""
        if has_clue_word(intent) and intent.word.casefold() in hypothesis.clue_words:
            for word, share in {**hypothesis.clue_words, UNHEARD: 1 - sum(hypothesis.clue_words.values())}.items():
                yield replace(intent, word=word), share
        elif intent.act not in NAME_A_BOARD_WORD or not intent.word:
            yield intent, 1.0
        elif card := self._board_word(intent.word):
            yield replace(intent, word=card), 1.0
        elif intent.act is Act.GUESS:
            for word in matching.match(intent.word, self.context.words, self.phrasebook.code).candidates:
                yield replace(intent, word=word), NEAR_MISS_SHARE
        elif intent.act is not Act.COVER:
            yield intent, 1.0  # "is lemon there" is a fair question about any word

    def _board_word(self, text: str) -> str | None:
        """The card that the text names. By ear a homophone is the word itself."""
        names, language = self._names, self.phrasebook.code
        same_sound = (names.card(name) for name in names if sounds.homophones(text, name, language))
        return matching.match(text, names, language).word or next(same_sound, None)


@lru_cache(maxsize=1)
def _sentences(phrasebook: Phrasebook, words: tuple[str, ...]) -> dict[str, Intent]:
    """Among pictures a table often asks for a description, and "describe row two" is much like a clue."""
    has_pictures = len(Names.of(words).cards) < len(words)
    return {
        text: intent
        for text, intent in phrasebook.sentences(words)
        if phrasebook.code != "en" or intent.act not in SELDOM or (has_pictures and intent.act is Act.DESCRIBE)
    }


@lru_cache(maxsize=1)
def _numbers_like_links(book: Phrasebook) -> set[Number]:
    """Those that sound like a word between a clue and its number: "tree, four" may be "tree for"."""
    clue = Intent(Act.CLUE, "radio", 1)
    return {number for form, number in book.numbers.items() if book.parse(f"radio {form} 1", Expect.CLUE) == clue}
