"""The demo's players. Like people, they repeat themselves when misheard, and type when that doesn't help."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voicegame.hearing.engines.interface import RATE
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import replay
from voicegame.host.dialogue.conversation import Conversation
from voicegame.host.dialogue.lesson import practice_game
from voicegame.host.equipment import Equipment
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp
from voicegame.host.requests import Request, Source
from voicegame.language.intents import Act, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Clue
from voicegame.saves.store import Saves
from voicegame.settings import Settings
from voicegame.speaking.voice import Voice

RATES = (150, 125, 175)  # words a minute, one for each try
SILENCE = np.zeros(3 * RATE, np.float32)


class DemoTable:
    def __init__(self, settings: Settings, book: Phrasebook, folder: Path, voice: Voice, listener: Listener) -> None:
        self._book, self._voice, self._listener = book, voice, listener
        saves, equipment = Saves(folder), Equipment()
        keeper = Keeper(SetUp(settings, ()), saves, practice_game(book), equipment)
        self._evening = keeper.evening
        self._conversation = Conversation(keeper, equipment, Dealing(saves), interviews=False)
        self._phrases = {intent.act: text for text, intent in reversed(list(book.sentences(())))}
        self.said = self.heard = 0

    def play(self) -> Iterator[str]:
        """Red finds two agents and passes. Blue meets the assassin."""
        words, (first, second) = self._evening.view.words, self._book.say("demo.clues").split()
        yield ", ".join(words)
        yield self._evening.prompt().text
        yield from self._clue(Clue(first, 2))
        yield from self._guess(words[0])
        yield from self._guess(words[1])
        yield from self._move(
            self._phrases[Act.END_TURN], Intent(Act.END_TURN), None, lambda: not self._evening.view.clue
        )
        yield from self._clue(Clue(second, 1))
        yield from self._guess(words[-1])

    def _clue(self, clue: Clue) -> Iterator[str]:
        text, intent = (
            f"{clue.word}, {self._book.number_words[clue.number]}",
            Intent(Act.CORRECT, clue.word, clue.number),
        )
        return self._move(text, intent, clue, lambda: self._evening.view.clue == clue)

    def _guess(self, word: str) -> Iterator[str]:
        return self._move(word, Intent(Act.GUESS, word), word, lambda: word in self._evening.view.revealed)

    def _move(self, text: str, meant: Intent, about: str | Clue | None, is_made: Callable[[], bool]) -> Iterator[str]:
        self.said += 1
        for rate in RATES:
            self._voice.rate = rate
            correction = [self._phrases[Act.NO]] if isinstance(about, Clue) and self._evening.view.clue else []
            yield from self._speak(", ".join([self._book.wake_word, *correction, text]))
            if question := self._conversation.question:
                yield from self._answer(Act.YES if question.yes_or_no and question.about == about else Act.NO)
            if is_made():
                self.heard += 1
                return
        yield f"  {self._book.say('demo.typed', text=text)}"
        yield self._conversation.respond(Request(meant, Source.KEYBOARD)).text

    def _answer(self, act: Act) -> Iterator[str]:
        """One synthetic syllable is easily missed, so they say it more fully the second time."""
        yield from self._speak(self._phrases[act])
        if self._conversation.question:
            acts = {text: intent.act for text, intent in self._book.sentences(())}
            ways = (text for text in acts if acts[text] is act is acts.get(text.split()[0], act))  # not "yes, but wait"
            yield from self._speak(max(ways, key=len))

    def _speak(self, text: str) -> Iterator[str]:
        yield f'  "{text}"'
        self._listener.attend(self._conversation.context)
        for heard in replay(
            self._listener, np.concatenate([SILENCE[: RATE // 2], self._voice.render(text, RATE), SILENCE])
        ):
            if heard.intent.act is not Act.TALK:
                yield self._conversation.respond(Request(heard.intent, Source.VOICE)).text
