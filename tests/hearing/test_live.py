"""The real voice, sound server and recogniser, in one room."""

import threading
import time
from contextlib import ExitStack, closing

import numpy as np
import pytest

from tests.hearing.test_echo import game_says, listen, replace_canceller
from tests.room import Room, wait_until
from tests.speech import RATE, scene, speak
from voicegame.audio.problems import Problem
from voicegame.hearing import live
from voicegame.hearing.context import Context
from voicegame.hearing.engines import open_engine
from voicegame.hearing.listener import Listener
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

pytestmark = pytest.mark.slow

BOOK = phrasebook.load("en")
WORDS = ("bark", "penguin", "castle", "lemon", "dolphin", "rocket")
ROWS = [f"Row {row}: apple, castle, penguin, bark, lemon." for row in range(1, 6)] * 2


class Game:
    def __init__(self, room, stack, engine):
        self.room, self.intents, self.problems, self.outcomes = room, [], [], []
        self.speaker = stack.enter_context(closing(Speaker(Voice("en-us", self.problems.append), self.problems.append)))
        self.listener = Listener(engine, BOOK, "open")
        callbacks = {"on_heard": lambda heard: self.intents.append(heard.intent), "on_interrupt": self.speaker.stop}
        self.live = live.Live(
            self.listener, BOOK.wake_word, **callbacks, on_problem=self.problems.append, played=self.speaker.played
        )
        stack.callback(self.live.close)
        self.live.microphone.connection.tried.wait()
        self.say(Expect.COMMAND, "Red's spymaster, your clue.")
        self.finish()

    def say(self, expect, *parts):
        self.outcomes.clear()
        self.live.attend(Context(expect, WORDS))
        self.speaker.say(parts, on_done=self.outcomes.append)

    def finish(self):
        return wait_until(lambda: self.outcomes)[0]

    def heard(self):
        """Everything that was made of the sound so far, and of a pause after it."""
        time.sleep(1.5)
        caught_up = threading.Event()
        self.live.after_speech(caught_up.set)
        assert caught_up.wait(60)
        return [(intent.act, intent.word) for intent in self.intents if intent.act is not Act.TALK]


@pytest.fixture(scope="module")
def engine():
    return open_engine(BOOK, "whisper", "tiny")


@pytest.fixture
def start(monkeypatch, engine):
    with Room() as room, ExitStack() as stack:
        room.enter(monkeypatch)
        yield lambda: Game(room, stack, engine)


@pytest.mark.parametrize("cancels", [True, False])
def test_the_game_never_obeys_its_own_voice(start, monkeypatch, cancels):
    if not cancels:
        replace_canceller(monkeypatch, lambda heard, _: heard)
    game = start()
    for expect, text in [
        (Expect.GUESS, "Say: computer, guess bark. We guess penguin."),
        (Expect.ANSWER, "Yes or no?"),
        (Expect.ANSWER, "Yes."),
    ]:
        game.say(expect, text)
        assert not game.finish().cut_off
        assert game.heard() == []
    game.room.play(game.speaker.voice.render("Yes."))  # the same sound is obeyed when it is not the game's
    assert wait_until(game.heard) == [(Act.YES, "")]


def test_the_wake_word_interrupts_a_long_reading(start):
    game = start()
    game.say(Expect.GUESS, *ROWS)
    while not game.outcomes:  # an overloaded computer stutters, and a player then says it again
        game.room.play(scene("computer", voice="en-gb+f3", before=1, after=1))
    assert game.finish().cut_off


def test_a_move_that_is_spoken_over_the_games_voice_is_heard(engine):
    played, _, heard = game_says(ROWS[0] * 2)
    move = speak("computer, dolphin", "en-gb+f3")
    heard[3 * RATE :][: len(move)] += move
    listener = Listener(engine, BOOK)
    listener.attend(Context(Expect.GUESS, WORDS))
    listener.hush(True)
    assert [(h.intent.act, h.intent.word) for h in listener.feed(listen(played, heard)[0])] == [(Act.GUESS, "dolphin")]


def test_a_yes_right_as_the_read_back_ends_is_heard(start):
    game, yes = start(), speak("yes", "en-gb+f3")
    game.say(Expect.ANSWER, "Do you guess bark?")
    (question,) = wait_until(lambda: [c for c in game.speaker.played.clips(0, np.inf) if c.text.endswith("?")])
    time.sleep(max(question.end - time.monotonic() - 0.05, 0))
    game.room.play(yes)
    assert wait_until(game.heard) == [(Act.YES, "")]


def test_a_backlog_is_dropped_and_reported_and_hearing_goes_on(start, monkeypatch):
    monkeypatch.setattr(live, "LONGEST_BACKLOG", 150)
    game, thought = start(), threading.Event()
    game.live.attend(Context(Expect.ANSWER, WORDS))
    game.live._jobs.put(thought.wait)  # as a recogniser that takes far too long
    game.room.play(speak("no"))
    wait_until(lambda: game.problems == [Problem.HEARING_BEHIND])
    thought.set()
    assert game.heard() == []
    game.room.play(speak("yes"))
    assert wait_until(game.heard) == [(Act.YES, "")]
