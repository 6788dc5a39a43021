"""A whole picture game from synthetic speech, through the real listener and recogniser."""

import pytest

from tests.picture_board import KEY, known_cards
from tests.speech import scene
from voicegame.hearing.engines import open_engine
from voicegame.hearing.listener import Listener
from voicegame.hearing.recording import replay
from voicegame.host.requests import Source

VOICES = ["en-us", "en-us+m3", "en-gb", "en-us+f2"]


class Players:
    """Somebody else tries when one of them is not understood."""

    def __init__(self, table):
        self._table, self._ears, book = table, table.listen(), table.host.evening.phrasebook
        self._listener = Listener(open_engine(book, "whisper"), book)
        self.repeats = 0

    def say(self, text, is_done):
        for voice in VOICES:
            self._listener.attend(self._ears.context)
            for heard in replay(self._listener, scene(text, voice=voice)):
                self._table.send(heard.intent, Source.VOICE)
            self._table.wait(0)
            if is_done(self._table.state):
                return
            self.repeats += 1
        pytest.fail(f"{text!r} was never understood: {[state.say for state in self._table.snapshots]}")

    def guess(self, text, card):
        self.say(f"computer, {text}", lambda state: state.pending == card)
        self.say("yes", lambda state: card in state.view.revealed)


@pytest.mark.slow
def test_a_picture_game_is_won_by_naming_things_in_every_way(table):
    game = table(words=known_cards(), key=KEY)
    players, agents = Players(game), [game.state.pictures[card] for card in known_cards()[:8]]
    owl, cat, third, *rest = agents
    players.say("computer, describe the owl", lambda state: owl.description in state.say)
    players.say("computer, describe row one", lambda state: cat.description in state.say)
    players.say("computer, animal, nine", lambda state: state.view.clue or state.pending)
    if game.state.pending:
        players.say("yes", lambda state: state.view.clue)
    players.guess("bike", owl.name)
    players.guess("the one with the cat", cat.name)
    players.guess("row one, column three", third.name)
    for number, picture in enumerate(rest):
        players.guess(picture.things[number % 2], picture.name)
    assert game.view.winner == "red"
    assert list(game.view.revealed) == [picture.name for picture in agents]
    assert players.repeats <= 4
