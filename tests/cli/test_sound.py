"""What is fetched and rendered behind a running game."""

from contextlib import ExitStack

import pytest

from tests.downloads.server import serving
from tests.game import Game
from tests.room import wait_until
from tests.speech import scene
from tests.table import WORDS
from voicegame.cli import sound
from voicegame.downloads import store
from voicegame.hearing.engines.whisper.engine import WhisperEngine
from voicegame.speaking.voice import Voice

pytestmark = pytest.mark.slow

QUICK, CAREFUL = "whisper-tiny.en", "whisper-small.en"


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


def say(room, t, text):
    t.wait_for(lambda: not t.host.equipment.speaker.speaking and t.host.equipment.ears.microphone.connection.child)
    room.play(scene(text, before=0.5, after=0.1))


def test_the_game_hears_with_the_quick_model_and_takes_up_the_careful_one_when_it_comes(
    room, table, server, tmp_path, monkeypatch
):
    quick = store.ensure(QUICK)
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    (tmp_path / QUICK).symlink_to(quick)
    # The server offers a model that is converted already, and small, under the careful one's name.
    server.offer(CAREFUL, {file.name: file.read_bytes() for file in quick.iterdir() if file.name != "checksums.json"})
    server.open.clear()
    added, add = [], WhisperEngine.add_careful
    monkeypatch.setattr(WhisperEngine, "add_careful", lambda engine, model: added.append(add(engine, model)))
    t = table(settings={"voice.engine": "system", "voice.rate": 400})
    t.type("tree 2")
    with ExitStack() as stack:
        sound.connect(t.host, stack, speaks=True, listens=True)
        t.type("repeat")
        say(room, t, "computer, dragon")
        wait_until(lambda: t.state.pending == "dragon")
        assert not added and not store.find(CAREFUL)
        server.open.set()
        wait_until(lambda: added)
        t.type("no")
        say(room, t, "computer, rocket")
        wait_until(lambda: t.state.pending == "rocket")


def test_a_read_back_needs_no_rendering_when_it_is_due_even_after_a_change_of_rate(room, table, monkeypatch):
    rendered, render = [], Voice.render

    def noted(voice, text, rate):
        samples = render(voice, text, rate)
        rendered.append((voice.rate, text))
        return samples

    monkeypatch.setattr(Voice, "render", noted)
    t = table(settings={"voice.engine": "system", "voice.rate": 350, "hearing.size": "tiny"})
    with ExitStack() as stack:
        sound.connect(t.host, stack, speaks=True, listens=True)
        speaker = t.host.equipment.speaker
        t.type("tree 2")
        wait_until(lambda: (350, "Dragon?") in rendered)
        t.type("faster")
        rate = speaker.voice.rate
        assert rate > 350
        wait_until(lambda: {(rate, f"{word.capitalize()}?") for word in WORDS} <= set(rendered))
        say(room, t, "computer, dragon")
        wait_until(lambda: "Dragon?" in [clip.text for clip in speaker.played.clips(0, float("inf"))])
    assert rendered.count((rate, "Dragon?")) == 1


def test_without_the_visual_c_runtime_the_game_says_so_and_goes_on_typed(room, tmp_path):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing onnxruntime_pybind11_state')"
    )
    with Game("--seed", "1", env={**room.env, "PYTHONPATH": str(tmp_path)}) as game:
        game.until("Visual C++")
        game.type("zebra 2")
        game.until("Zebra, two")
