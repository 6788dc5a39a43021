"""A known board, and players who talk to a real host without a microphone."""

import json
import threading

from voicegame.cli.opening import Start, open_evening
from voicegame.host.host import Host
from voicegame.host.requests import Request, Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Board, Identity, Mode
from voicegame.rules.board import DUET_PAIRS
from voicegame.settings import load_settings

RED = ["pirate", "rocket", "turtle", "cactus", "dragon", "hammer", "ladder", "mirror", "pillow"]
BLUE = ["robot", "spider", "tunnel", "wizard", "basket", "camera", "desert", "forest"]
BYSTANDERS = ["guitar", "honey", "igloo", "jungle", "monkey", "noodle", "ocean"]
ASSASSIN = "shadow"
WORDS = [*RED, *BLUE, *BYSTANDERS, ASSASSIN]
KEY = ["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"]
FACES = tuple(zip(*DUET_PAIRS.elements(), strict=True))


def duet_words(a_sees, b_sees):
    return [word for word, *pair in zip(WORDS, *FACES, strict=True) if pair == [a_sees, b_sees]]


def board(mode=Mode.CLASSIC):
    return Board(tuple(WORDS), FACES if mode == Mode.DUET else (tuple(map(Identity, KEY)),))


def write_board(path, mode="classic", words=WORDS, key=KEY):
    keys = {"key_a": FACES[0], "key_b": FACES[1]} if mode == "duet" else {"key": key}
    path.write_text(json.dumps({"words": words, **keys}), encoding="utf-8")
    return path


class Ears:
    """Stands where the live listener would, so that a test decides when speech begins and ends."""

    def __init__(self):
        self.is_speaking, self._waiting = False, []

    def attend(self, context):
        self.context = context

    def after_speech(self, callback):
        self._waiting.append(callback) if self.is_speaking else callback()

    def fall_silent(self):
        self.is_speaking = False
        while self._waiting:
            self._waiting.pop(0)()


class Table:
    """`settings` are named as in {"game.language": "nb"}. With no `start`, the game is on the known board."""

    def __init__(self, home, mode="classic", *, words=WORDS, key=KEY, settings=None, start=None, interviews=False):
        self.now = 0.0
        start = start or Start(Mode(mode), write_board(home / "board.json", mode, words, key), seed=1)
        conversation, opening = open_evening(load_settings(settings), start, interviews, lambda: self.now)
        self.host = Host(conversation)
        self.snapshots, self._changed = [], threading.Condition()
        self.host.watch(self._show)
        self.ended = threading.Event()
        self.host.start(opening, self.ended.set)
        self.wait_for(lambda: self.snapshots)

    @property
    def state(self):
        return self.snapshots[-1]

    @property
    def view(self):
        return self.state.view

    def type(self, *lines):
        return [self.send(line, Source.KEYBOARD) for line in lines][-1]

    def say(self, *lines):
        """What the listener would pass on, had it heard these lines."""
        return [self.send(line, Source.VOICE) for line in lines][-1]

    def send(self, said, source, **details):
        """Return the reply."""
        own, done = [], threading.Event()

        def taken(accepted):
            self.accepted = accepted
            done.set()

        self.host.submit(Request(said, source, done=taken, on_reply=own.append, **details))
        assert done.wait(60), self.host.failure
        return own[0].say

    def listen(self):
        """From now on questions lapse and count down. With no loudspeaker, each takes twice as long."""
        self.host.equipment.ears = Ears()
        self.wait(0)
        return self.host.equipment.ears

    def wait(self, seconds):
        """Let time pass, and return once the host has done all that follows from it."""
        self.now += seconds
        for _ in range(3):
            self.send(Intent(Act.MEAN), Source.PAGE)  # with no seat it does nothing

    def wait_for(self, condition):
        with self._changed:
            assert self._changed.wait_for(condition, 60), self.host.failure

    def _show(self, snapshot):
        with self._changed:
            self.snapshots.append(snapshot)
            self._changed.notify_all()
