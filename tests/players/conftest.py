import pytest

from tests.players.positions import players
from voicegame.players.level import Level


@pytest.fixture
def guesser():
    return players("en").guesser(Level.NORMAL)


@pytest.fixture
def spymaster():
    return players("en").spymaster(Level.NORMAL)
