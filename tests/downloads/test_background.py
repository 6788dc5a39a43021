from contextlib import closing
from queue import SimpleQueue

import pytest

from tests.room import wait_until
from voicegame.downloads import background, store
from voicegame.downloads.background import BackgroundDownload


@pytest.fixture
def outcomes(server, models):
    server.offer("toy", {"weights": bytes(1_000_000)})
    return SimpleQueue()


def start(outcomes):
    return closing(BackgroundDownload(["toy"], lambda: outcomes.put(store.find("toy")), lambda: outcomes.put("failed")))


def test_it_outwaits_a_network_that_is_away(server, models, outcomes, monkeypatch):
    monkeypatch.setattr(background, "OFFLINE_RETRY_S", 0.01)
    server.refusals = [(None, None)] * 20
    with start(outcomes):
        assert outcomes.get(timeout=60) == models / "toy"


def test_a_refusal_is_told_once_and_not_tried_again(server, outcomes):
    server.status = 403
    with start(outcomes):
        assert outcomes.get(timeout=60) == "failed"
    assert len(server.starts) == 1


def test_once_closed_it_tells_nothing_and_lets_the_next_game_go_on(server, outcomes):
    server.open.clear()
    with start(outcomes):
        wait_until(lambda: server.starts)
    server.open.set()
    store.ensure("toy")
    assert outcomes.empty()
    assert server.starts[1] > 0
