"""What a word means: its main senses, for a player who doesn't know it."""

from pathlib import Path

from voicegame.words import wordnet

FOLDER = Path(__file__).with_name("meanings")
MOST_SENSES = 5


def meanings(word: str, language: str) -> tuple[str, ...]:
    word = word.strip().lower()
    return _from_wordnet(word) if language == "en" else ()


def _from_wordnet(word: str) -> tuple[str, ...]:
    return tuple(sense.definition for sense in wordnet.senses(word)[:MOST_SENSES])
