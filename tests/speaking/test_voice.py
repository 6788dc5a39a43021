import os
import signal
from contextlib import closing

import numpy as np
import psutil
import pytest

from voicegame.audio.problems import Problem
from voicegame.downloads import store
from voicegame.speaking.voice import Voice, piper_model

pytestmark = pytest.mark.slow

RATE = 16_000
READING = "Row one has apple, castle, penguin, bark and lemon. Red has five agents left, and may guess three times."


@pytest.fixture
def voice(problems):
    with closing(Voice("en-us", problems.append)) as voice:
        yield voice


def words_a_minute(voice):
    return len(READING.split()) / len(voice.render(READING)) * RATE * 60


def voice_process():
    (child,) = (child for child in psutil.Process().children() if "voicegame.speaking.synthesis" in child.cmdline())
    return child


def test_each_change_of_rate_holds_at_once_and_400_words_a_minute_are_real(voice):
    for rate in (175, 400, 100, 300, 400):
        voice.rate = rate
        assert words_a_minute(voice) == pytest.approx(rate, rel=0.15)
    assert words_a_minute(voice) >= 400


def test_each_language_has_a_voice_of_its_own(problems):
    lengths = set()
    for language in ("en-us", "nb", "sl"):
        with closing(Voice(language, problems.append)) as voice:
            lengths.add(len(voice.render("7 7 7 7")))
    assert len(lengths) == 3
    assert not problems


def test_a_language_without_a_voice_is_reported_once_and_still_spoken(problems):
    with closing(Voice("zz", problems.append)) as voice:
        assert voice.render("One. Two.").any()
    assert problems == [Problem.NO_VOICE_FOR_LANGUAGE]


@pytest.mark.parametrize(("typed", "plain"), [("[[h@l'oU]]", "h@l'oU"), ("\x010A hello", "0A hello")])
def test_a_users_text_is_read_and_not_obeyed(voice, typed, plain):
    heard, expected = voice.render(typed), voice.render(plain)
    assert len(heard) == pytest.approx(len(expected), rel=0.05)
    assert np.std(heard) == pytest.approx(np.std(expected), rel=0.1)


def test_text_without_a_sound_is_no_fault(voice, problems):
    assert [len(voice.render(text)) for text in ("", "...", "[]")] == [0, 0, 0]
    assert not problems


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_a_dead_or_hung_voice_is_replaced_and_loses_no_sentence(voice, problems, fault):
    before = len(voice.render("Bark is red."))
    broken = voice_process()
    os.kill(broken.pid, fault)
    assert len(voice.render("Bark is red.")) == pytest.approx(before, rel=0.05)
    assert problems == [Problem.VOICE_RESTARTED]
    assert not broken.is_running()


def test_without_any_engine_it_says_so_once(problems, tmp_path, monkeypatch):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('eSpeak is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(Voice("en", problems.append)) as voice:
        assert not voice.render("One. Two.").any()
    assert problems == [Problem.NO_VOICE]


def test_a_damaged_piper_model_gives_way_to_the_systems_voice(problems, tmp_path):
    with closing(Voice("en", problems.append, piper=tmp_path)) as voice:
        assert voice.render("Bark is red.").any()


@pytest.mark.skipif(not piper_model("en"), reason="Piper is an extra")
def test_piper_speaks_when_it_is_installed_and_400_words_a_minute_are_still_reached(problems, voice):
    with closing(Voice("en-us", problems.append, piper=store.ensure(piper_model("en-us")))) as piper:
        assert 140 < words_a_minute(piper) < 215
        assert np.abs(piper.render("Bark is red.")).max() > np.abs(voice.render("Bark is red.")).max() + 0.05
        piper.rate = 400
        assert words_a_minute(piper) >= 400
    assert not problems
