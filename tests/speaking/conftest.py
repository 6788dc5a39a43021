from queue import SimpleQueue

import pytest

from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice


@pytest.fixture
def problems():
    return []


@pytest.fixture
def speaker(room, problems):
    speaker = Speaker(Voice("en-us", problems.append), problems.append)
    assert speaker.device.name == "room"
    yield speaker
    speaker.close()


@pytest.fixture
def begin():
    """Start a reply. Returns, once it sounds, a function that waits for its outcome."""

    def begin(mouth, *parts):
        events = SimpleQueue()
        mouth.say(parts, on_start=lambda: events.put("started"), on_done=events.put)
        assert events.get(timeout=60) == "started"
        return lambda: events.get(timeout=60)

    return begin
