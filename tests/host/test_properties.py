"""Whole evenings of voice, keyboard, pages and restarts in a seeded jumble, judged by what the screens showed."""

from collections import Counter
from random import Random

import pytest

from tests.host.test_computer import players
from tests.table import Table
from voicegame.cli.opening import Start
from voicegame.host.requests import ROOM, Source
from voicegame.host.snapshot import Light
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mode, Phase

pytestmark = pytest.mark.slow

STEPS = 250
CLUES = ["tree 2", "music 3", "winter 9", "ice cream 2", "big old tree 2", "sport"]
YESES = ["yes", "yeah", "that's right"]
CHOICES = {"the first one": 0, "the second one": 1}
PLAIN = ["{word}", "guess {word}", "cover {word}", "a guesses {word}", "b guesses {word}"]
MENTIONS = ["no, {word}", "no, I said {word}", "nobody guesses {word}", "where is {word}", "{word} or {other}, hmm"]
MENTIONS += ["{word}?", "definitely not {word}", "I think it's {word}", "{word} and then {other}"]
DOUBTS = ["no", "yeah, no", "yeah, but wait", "wait a second", "hang on", "stop", "too", "to", "no problem", "well hmm"]
CALLS = ["pass", "pass", "skip", "challenge", "allow", "reject", "undo", "repeat", "score", "pause", "resume", "resume"]
BUSINESS = [
    "rematch", "go back to the last game", "swap {word}", "we give up", "use the easy words", "allow compounds",
    "set a timer for 5 seconds", "the timer ends the turn", "Ana joins red",
]  # fmt: skip


class Evening:
    """Each step returns the cards that it would be right to reveal, each with the reason."""

    def __init__(self, home, seed, mode, computer):
        self.home, self.random, self.computer = home, Random(seed), computer
        self.settings = {"hearing.confirm": "countdown" if seed % 3 else "yes"}
        self.open(Start(mode, seed=seed))
        if computer:
            self.table.type("you be the blue guesser")
        self.reasons, self.typed = Counter(), None

    def open(self, start):
        self.table = Table(self.home, settings=self.settings, start=start)
        self.table.host.equipment.computer = players
        self.ears, self.speech, self.undisputed = self.table.listen(), None, None
        self.shown = [self.table.state]

    def play(self):
        revealed = {}
        for _ in range(STEPS):
            before, seen = self.table.state, len(self.table.snapshots)
            revealed[before.game_number] = set(before.view.revealed)
            steps = {self.type: 3, self.tap: 2, self.say: 8, self.restart: 0.3, self.leave_and_come_back: 0.3}
            steps |= (
                {self.begin_speech: 3, self.wait: 12 if self.undisputed else 3}
                if before.question
                else {self.begin_speech: 0.5}
            )
            step = self.random.choices([*steps], [*steps.values()])[0]
            allowed, state = step(before), self.table.state
            told = " ".join(snapshot.say for snapshot in self.table.snapshots[seen:])
            for word in set(state.view.revealed) - revealed.get(state.game_number, set()):
                reason = "computer" if f"I guess {word}." in told else allowed.get(word)
                assert reason, f"{step.__name__} {self.latest!r} after {before.say!r} led to {state.say!r}"
                self.reasons[reason] += 1
            self.shown.append(state)

    def due(self, state):
        """Lines that keep the game going."""
        if state.question:
            return YESES if state.asking else [*CHOICES, "too"]
        if state.light is Light.PAUSED:
            return ["resume"]
        by_phase = {
            Phase.CLUE: CLUES,
            Phase.GUESS: PLAIN[:2],
            Phase.RULING: ["allow", "reject"],
            Phase.OVER: ["rematch"],
        }
        return by_phase.get(state.view.phase, PLAIN)

    def line(self, state):
        word, other = self.random.sample(state.view.words, 2)
        due = self.due(state)
        unsure = [Intent(Act.GUESS, word, sure=False, then=(other,)), Intent(Act.GUESS, row=2, column=2, sure=False)]
        heard = [Intent(Act.WHICH, options=(word, other)), Intent(Act.TALK), Intent(Act.UNCLEAR)]
        new_game = BUSINESS if self.random.random() < 0.6 else CALLS
        kinds = [due] * 12 + [
            PLAIN,
            YESES,
            [*CHOICES],
            MENTIONS,
            DOUBTS,
            CALLS,
            CLUES,
            unsure,
            heard,
            heard[:1],
            heard[:1],
            new_game,
        ]
        line = self.random.choice(self.random.choice(kinds))
        self.latest = line.format(word=word, other=other) if isinstance(line, str) else line
        return self.latest, word if line in PLAIN else None

    def answered(self, line, shown):
        if line in YESES and isinstance(shown.pending, str):
            return {shown.pending: "yes"}
        return {shown.options[CHOICES[line]]: "choice"} if line in CHOICES and shown.options else {}

    def send(self, line, source, **details):
        self.undisputed = None
        before = self.table.state.question
        self.table.send(line, source, **details)
        if self.table.state.question != before and source is Source.VOICE:
            self.undisputed = self.table.state.pending

    def type(self, state):
        line, word = self.line(state)
        self.send(line, Source.KEYBOARD)
        if state.options and state.options[0] not in state.view.words:  # in sudden death: who guesses what was typed?
            return {self.typed: "typed", word: "typed"}
        self.typed = word
        if line in ("too", "to") and state.options:  # typed, these are no chance talk
            return {state.options[1]: "choice"}
        return {word: "typed"} | self.answered(line, state)

    def tap(self, state):
        shown = self.random.choice(self.shown[-2:])  # a page may lag
        seat = self.random.choice([None, None, *state.view.sides])
        word = self.random.choice(shown.view.words)
        act = Act.YES if shown.asking else Act.COVER if shown.view.phase is Phase.COVER else Act.GUESS
        self.latest = Intent(act) if act is Act.YES else Intent(act, word)
        self.send(self.latest, Source.PAGE, seen=shown.version, seat=seat, device=f"page {seat}")
        if seat and state.view.mode is not Mode.DUET and state.view.phase is not Phase.COVER:
            return {}
        return self.answered("yes", shown) if act is Act.YES else {word: "tap"}

    def begin_speech(self, state):
        self.speech, self.ears.is_speaking = self.speech or state, True
        return {}

    def say(self, state):
        began_at, self.speech = self.speech or state, None
        line, _ = self.line(began_at)
        device, addressed = self.random.choice([ROOM, ROOM, ROOM, "cy", "di"]), self.random.random() < 0.7
        self.send(line, Source.VOICE, question=began_at.question, device=device, addressed=addressed)
        self.ears.fall_silent()
        self.table.wait(0)
        return self.answered(line, began_at)

    def wait(self, state):
        self.latest = self.random.choice([1, 7, 7, 30])
        self.table.wait(self.latest)
        counts = self.settings["hearing.confirm"] == "countdown" and not self.speech
        return {self.undisputed: "countdown"} if counts else {}

    def restart(self, state):
        self.close()
        self.open(Start(resume=True))
        if state.view.winner and self.table.state.game_number != state.game_number:  # an unfinished game comes first
            self.table.type("go back to the last game")
        if state.view.history:
            assert self.table.view == state.view
            assert (self.table.state.light is Light.PAUSED) == (state.light is Light.PAUSED) or state.view.winner
        return {}

    def leave_and_come_back(self, state):
        if state.view.history and not state.question:
            self.send(self.random.choice(["new game", "play duet"]), Source.KEYBOARD)
            assert self.table.state.game_number != state.game_number
            self.send("undo", Source.KEYBOARD)
            assert self.table.view == state.view
        return {}

    def close(self):
        self.table.host.stop()
        assert self.table.host.failure is None


def reasons(home, seed, mode, computer=False):
    for file in home.iterdir():
        file.unlink()
    evening = Evening(home, seed, mode, computer)
    try:
        evening.play()
    finally:
        evening.close()
    return evening.reasons


@pytest.mark.parametrize("mode", Mode)
def test_a_card_is_revealed_only_on_purpose_and_every_announced_move_can_be_reached_again(home, mode):
    met = sum((reasons(home, seed, mode) for seed in range(1, 6)), Counter())
    assert set(met) == {"typed", "tap", "yes", "choice", "countdown"}


def test_that_holds_with_the_computer_at_the_table(home):
    assert reasons(home, 1, Mode.CLASSIC, computer=True)["computer"]
