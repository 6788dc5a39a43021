"""What is said in the corpus, and at which moment of a game. The fit and the tests share no word and no sentence."""

import zlib
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

from fitting.talk.examples import Example, Filler, read_examples
from voicegame.folders import BUNDLED
from voicegame.hearing.context import Context
from voicegame.hearing.engines.whisper.lexicon import COMMONEST, clue_prior
from voicegame.hearing.engines.whisper.numbers import NUMBER_SHARES
from voicegame.language.intents import Act, Expect
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Number
from voicegame.words import dictionary, sounds

TEST_SHARE = 4  # one word or sentence in so many
CARDS = 25
ANY_WORD, RARE_WORD = 0.15, 0.04  # of clues: a common word that may be no likely clue, and one beyond the lexicon
RARE_SPELT, HURRIED, WITH_NUMBER = 0.25, 0.2, 0.8  # of clues that are spelled
COMMANDS = (Act.END_TURN, Act.CHALLENGE, Act.UNDO, Act.SLOWER, Act.LOUDER, Act.REMATCH, Act.TIMER, Act.PAUSE, Act.NO)
QUESTIONS = (
    Act.READ_ROWS,
    Act.ROW,
    Act.COLUMN,
    Act.WHERE,
    Act.SPELL,
    Act.SCORE,
    Act.CURRENT_CLUE,
    Act.HELP,
    Act.REPEAT,
)
SECTIONS = {  # of the example sentences
    "guess-sentence": (Expect.GUESS, ("guess",) * 5 + ("musing",) * 3 + ("end_turn", "undo", "whose_turn", "where")),
    "clue-sentence": (Expect.CLUE, ("clue",) * 5 + ("thinking",)),
    "thinking": (Expect.CLUE, ("thinking",)),
    "answer-sentence": (Expect.ANSWER, ("yes", "yes", "no", "no", "doubt", "doubt", "correct")),
}


class Line(NamedTuple):
    parts: tuple[str, ...]  # may be spoken one by one, with pauses between; none, if nothing is said
    context: Context
    word: str = ""  # a clue's
    number: Number | None = None

    @property
    def text(self) -> str:
        return ", ".join(self.parts)


class Lines:
    def __init__(self, book: Phrasebook, split: str) -> None:
        self._book, self._split = book, split
        entries = (BUNDLED / "wordlists" / f"{book.code}.txt").read_text(encoding="utf-8-sig").splitlines()
        self._cards = self._own(entry for entry in entries if entry.isalpha())
        sounds.learn(self._cards, book.code)

    def line(self, kind: str, rng: Random) -> Line:
        board = tuple(rng.sample(self._cards, CARDS))
        guessing, asking = Context(Expect.GUESS, board), Context(Expect.ANSWER, board)
        if kind in SECTIONS:
            return self._sentence(*SECTIONS[kind], rng)
        match kind:
            case "guess":
                return Line((rng.choice(board),), guessing)
            case "off-board":
                return Line((self._clue_word(rng, unlike=board),), guessing)
            case "command" | "clue-command":
                act = rng.choice(COMMANDS + QUESTIONS)
                phrase = rng.choice([text for text, intent in self._book.sentences(board) if intent.act is act])
                return Line((phrase,), guessing if kind == "command" else Context(Expect.CLUE, board))
            case "answer" | "yes-no":
                act = rng.choice((Act.YES, Act.NO))
                phrases = [text for text, intent in self._book.sentences(()) if intent.act is act]
                return Line(
                    (phrases[0] if rng.random() < 0.75 or kind == "yes-no" else rng.choice(phrases[:4]),), asking
                )
            case "choice":
                return Line((board[0],), Context(Expect.ANSWER, board, options=board[:2]))
            case "no-answer":
                return Line((self.talk(rng) if rng.random() < 0.7 else self._clue_word(rng, board),), asking)
        return self._clue(kind, board, rng)

    def with_one_of(self, words: Iterable[str], line: Line, rng: Random) -> Line:
        """The line with another first word, which is on the board only if the old one was."""
        old, new = line.parts[0], rng.choice(self._own(words))
        kept = [card for card in line.context.words if card == old or not sounds.alike(new, card, self._book.code)]
        context = Context(line.context.expect, tuple(new if card == old else card for card in kept))
        return Line((new, *line.parts[1:]), context, line.word and new, line.number)

    def talk(self, rng: Random) -> str:
        return self._sentence(Expect.GUESS, ("talk", "musing", "thinking"), rng).text

    def _clue(self, kind: str, board: tuple[str, ...], rng: Random) -> Line:
        word, (number,) = (
            self._clue_word(rng, unlike=board),
            rng.choices(list(NUMBER_SHARES), list(NUMBER_SHARES.values())),
        )
        said, context = self._book.number_words[number], Context(Expect.CLUE, board)
        no = next(text for text, intent in self._book.sentences(()) if intent.act is Act.NO)
        if kind == "spelt":
            word = self._clue_word(rng, board, RARE_SPELT)
            parts = (no, spelt(word, rng), said)[rng.randrange(2) : 2 + (rng.random() < WITH_NUMBER)]
            return Line(parts, context if parts[0] != no else Context(Expect.GUESS, board), word, number)
        return {
            "clue": Line((word, said), context, word, number),
            "half-clue": Line((word,), context, word),
            "two-words": Line((self._clue_word(rng, unlike=board), word, said), context, number=number),
            "correction": Line((no, word, said), Context(Expect.GUESS, board), word, number),
        }[kind]

    def _sentence(self, expect: Expect, sections: tuple[str, ...], rng: Random) -> Line:
        section, filler = rng.choice(sections), Filler(self._book, rng.randrange(10**9))
        example = rng.choice([each for each in self._examples if each.label == section])
        if is_clue := section == "clue" and "{extra}" not in example.text and "<" not in example.text:
            word = self._clue_word(rng, ())
            example = example._replace(text=example.text.replace("{clue}", word))
        filled = filler.fill(example, noisy=False)
        return Line((filled.text,), Context(expect, filled.board), word if is_clue else "")

    def _clue_word(self, rng: Random, unlike: tuple[str, ...], rare_share: float = RARE_WORD) -> str:
        (likely, weights, common, rare), code, draw = self._clue_words, self._book.code, rng.random()
        pool = rare if draw < rare_share else common
        while True:
            word = rng.choices(likely, cum_weights=weights)[0] if draw > max(ANY_WORD, rare_share) else rng.choice(pool)
            is_fair = word not in self._book.numbers and not any(sounds.alike(word, card, code) for card in unlike)
            if len(word) > 2 and is_fair and dictionary.is_listed(word, code):
                return word

    @cached_property
    def _clue_words(self) -> tuple[list[str], list[float], list[str], list[str]]:
        """The lexicon with its cumulative weights, common words, and rare ones."""
        prior = clue_prior(self._book.code)
        likely = self._own(prior)
        ranked = [word for word in dictionary.commonest(self._book.code, 2 * COMMONEST) if word.isalpha()]
        weights = list(accumulate(prior[word] for word in likely))
        return likely, weights, self._own(ranked[300:8000]), self._own(ranked[-5000:])

    @cached_property
    def _examples(self) -> list[Example]:
        examples = [each for each in read_examples(self._book.code) if len(each.text.split()) <= 12]
        own = set(self._own(each.text for each in examples))
        return [each for each in examples if each.text in own]

    def _own(self, texts: Iterable[str]) -> list[str]:
        return [text for text in texts if (zlib.crc32(text.encode()) % TEST_SHARE == 0) == (self._split == "test")]


def spelt(word: str, rng: Random) -> str:
    """With commas a voice says two or three letters a second, and with full stops five or six."""
    return ("." if rng.random() < HURRIED else ", ").join(word.upper())
