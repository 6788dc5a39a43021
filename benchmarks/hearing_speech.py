"""The speech that the hearing benchmark listens to: eSpeak NG's voices, in a quiet room and in a crowd."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from tests.speech import RATE, silence, speak
from voicegame.hearing.context import Context
from voicegame.hearing.engines.interface import Audio
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent
from voicegame.words.dealer import deal_words
from voicegame.words.lists import read_words

VOICES = ["en-us", "en-us+m3", "en-us+f2", "en-gb", "en-gb+f4", "en-gb-x-rp"]
ROOMS = {"quiet": 40, "crowd": 15}  # how many dB the voice is above four others
COMMANDS = [
    Act.END_TURN,
    Act.CHALLENGE,
    Act.UNDO,
    Act.SLOWER,
    Act.FASTER,
    Act.LOUDER,
    Act.REMATCH,
    Act.TIMER,
    Act.PAUSE,
]
QUESTIONS = [
    *(Act.READ_ROWS, Act.READ_COLUMNS, Act.READ_ALPHABETICAL, Act.READ_LEFT, Act.READ_FOUND, Act.ROW, Act.COLUMN),
    *(Act.WHERE, Act.SPELL, Act.SCORE, Act.CURRENT_CLUE, Act.HISTORY, Act.STATUS, Act.HELP, Act.REPEAT),
]
KINDS = ["guesses", "clues", "commands", "questions"]
TALK = [
    "I think it has to be {}, unless she meant {}.",
    "No, not {}. What about {}?",
    "Why would anybody say that for {}? {} is much closer.",
    "{}, surely. Or {}.",
    "We had {} last time, and it was the assassin. Pass me the {}, would you?",
]
BOOK = phrasebook.load("en")
WORDS = read_words()


class Case(NamedTuple):
    text: str
    meant: Intent
    context: Context
    audio: Audio
    end: float  # of the speech, in seconds


def board(rng: Random) -> tuple[str, ...]:
    return deal_words(WORDS, rng, "en", BOOK.reserved)


def talk(words: tuple[str, ...], seconds: float, rng: Random) -> Audio:
    """One voice after another, naming board words but not addressing the game."""
    parts: list[Audio] = []
    while sum(map(len, parts)) < seconds * RATE:
        sentence = rng.choice(TALK).format(*rng.sample(words, 2))
        parts += [speak.__wrapped__(sentence, rng.choice(VOICES)), silence(rng.uniform(0.1, 0.8))]
    return np.concatenate(parts)[: int(seconds * RATE)]


def cases(kind: str, room: str, count: int, seed: int) -> Iterator[Case]:
    rng = Random(f"{seed} {kind}")
    crowd = sum((talk(WORDS, 8, rng) for _ in range(4)), silence(8))
    for index in range(count):
        words = board(rng)
        text, meant, expect = _line(kind, index, words, rng)
        voice = speak.__wrapped__(f"{BOOK.wake_word}, {text}", rng.choice(VOICES), rng.randrange(140, 180))
        audio = np.concatenate([silence(1), voice, silence(2.5)])
        behind = np.resize(np.roll(crowd, rng.randrange(len(crowd))), len(audio))
        audio += behind * voice.std() / crowd.std() * 10 ** (-ROOMS[room] / 20)
        yield Case(text, meant, Context(expect, words), audio, 1 + len(voice) / RATE)


def _line(kind: str, index: int, words: tuple[str, ...], rng: Random) -> tuple[str, Intent, Expect]:
    if kind == "guesses":
        word = rng.choice(words)
        return rng.choice(["{}", "{}", "we guess {}"]).format(word), Intent(Act.GUESS, word), Expect.GUESS
    if kind == "clues":
        clue = Intent(Act.CLUE, rng.choice([word for word in WORDS if word not in words]), rng.randint(1, 4))
        return f"{clue.word}, {BOOK.number_words[clue.number or 0]}", clue, Expect.CLUE
    acts = COMMANDS if kind == "commands" else QUESTIONS
    text, meant = rng.choice([pair for pair in BOOK.sentences(words) if pair[1].act is acts[index % len(acts)]])
    return text, meant, rng.choice([Expect.CLUE, Expect.GUESS])


def same(heard: Intent, meant: Intent) -> bool:
    return replace(heard, word=heard.word.casefold(), sure=True) == replace(meant, word=meant.word.casefold())
