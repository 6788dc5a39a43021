"""The voices of macOS and Windows, through pyttsx3's own drivers. systems.py fakes what lies beneath those."""

import io
import json
import shutil
import sys
from functools import partial

import pytest
import pyttsx3
import soundfile

from tests.speaking import systems
from voicegame.speaking import synthesis

SYSTEMS = {"darwin": ("nsss", systems.macos), "win32": ("sapi5", systems.windows)}


@pytest.fixture
def voice_on(monkeypatch):
    def voice_on(platform, language):
        if sys.platform == "win32" != platform:
            pytest.skip("Windows has an older pyttsx3, which no Mac runs")
        driver, modules = SYSTEMS[platform]
        for name, module in modules().items():
            monkeypatch.setitem(sys.modules, name, module)
        monkeypatch.setattr(pyttsx3, "init", partial(pyttsx3.Engine, driver))
        monkeypatch.setattr(synthesis, "sys", systems.Names(platform=platform))
        return synthesis.voice_for(language)

    yield voice_on
    for driver, _ in SYSTEMS.values():
        sys.modules.pop(f"pyttsx3.drivers.{driver}", None)


@pytest.mark.parametrize(
    ("platform", "language", "name", "rates"),
    [
        ("darwin", "en-us", "Samantha", [175, 300, 175]),
        ("darwin", "nb", "Nora", [175, 300, 175]),
        ("win32", "en-us", "ZIRA", [1, 6, 1]),
    ],
)
def test_every_sentence_is_spoken_in_the_languages_voice_and_at_its_own_rate(voice_on, platform, language, name, rates):
    voice, asked = voice_on(platform, language), {"Blåbær?": 175, "Bark is red.": 300, "Your clue.": 175}
    texts, voices, spoken_rates = zip(*(json.loads(voice.render(*each)) for each in asked.items()), strict=True)
    assert (voice.fits, list(texts), list(spoken_rates)) == (True, list(asked), rates)
    assert all(name in each for each in voices)


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs eSpeak NG")
@pytest.mark.parametrize(("platform", "language"), [("win32", "nb"), ("win32", "sl"), ("darwin", "sl")])
def test_espeak_speaks_a_language_that_the_system_has_no_voice_for(voice_on, platform, language):
    voice = voice_on(platform, language)
    slow, fast = (soundfile.info(io.BytesIO(voice.render("--help, blåbær in češnja.", rate))) for rate in (175, 350))
    assert voice.fits
    assert 1 < slow.duration < 4
    assert fast.duration < 0.7 * slow.duration


def test_without_espeak_the_default_voice_reads_such_a_language(voice_on, monkeypatch):
    monkeypatch.setenv("PATH", "")
    voice = voice_on("win32", "nb")
    assert not voice.fits
    assert json.loads(voice.render("Hei.", 175))[0] == "Hei."
