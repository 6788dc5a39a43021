import socket

import pytest

from tests.screens.web.party import Party
from voicegame.screens.web import network


@pytest.fixture
def parties(table, home):
    started = []

    def start(*args, **options):
        started.append(Party(table(*args, **options), home))
        return started[-1]

    yield start
    for party in started:
        party.web.stop()


@pytest.fixture
def party(parties):
    return parties()


@pytest.fixture
def home_network(monkeypatch):
    """A second loopback address stands for the home network, so no test opens a port to a real one."""
    address = "127.0.0.2"
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr(network, "home_addresses", lambda: [address])
    return address
