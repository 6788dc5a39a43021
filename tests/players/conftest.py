import pytest

from voicegame.players import seats
from voicegame.players.level import Level


@pytest.fixture(scope="session")
def players():
    """The real guesser and spymaster, at the normal level."""
    return seats.prepare(Level.NORMAL)


@pytest.fixture
def guesser(players):
    return players[0]


@pytest.fixture
def spymaster(players):
    return players[1]
