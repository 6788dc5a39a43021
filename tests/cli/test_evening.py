"""A change of set-up reaches the real listener, the voice and the browser."""

import sys
from contextlib import ExitStack
from urllib.request import urlopen

import pytest

from tests.downloads.server import serving
from tests.game import Game
from tests.room import wait_until
from tests.speech import scene
from voicegame.cli import sound
from voicegame.downloads import store
from voicegame.words.lists import read_words

pytestmark = pytest.mark.slow

SETTINGS = {"voice.engine": "system", "voice.rate": 400}
VARIANTS = ["", "+m3", "+f2", "+m1"]


class Speakers:
    """They wait for silence, say yes to a question, and try again in another voice when nothing came of it."""

    def __init__(self, room, t, voice="en-us", wake_word="computer", yes="yes"):
        self._room, self._t, self._voice, self._wake_word, self._yes = room, t, voice, wake_word, yes

    @property
    def replies(self):
        return list({each.replies: (each.heard, each.say) for each in self._t.snapshots}.values())

    def do(self, text, is_done, wake_word=""):
        for variant in VARIANTS:
            if self.say(f"{wake_word or self._wake_word}, {text}", variant) and self._t.state.asking and not is_done():
                self.say(self._yes, variant)
            if is_done():
                return
        pytest.fail(f"{text!r} was never understood: {self.replies}")

    def say(self, text, variant=""):
        t, equipment = self._t, self._t.host.equipment
        wait_until(lambda: not equipment.speaker.speaking and equipment.ears.microphone.connection.child)
        voice = self._voice + variant
        replies, heard = t.state.replies, []
        self._room.play(scene(text, voice=voice, before=0.7, after=1.2))
        equipment.ears.after_speech(lambda: heard.append(True))
        wait_until(lambda: heard)
        t.wait(0)
        return t.state.replies > replies


def test_three_games_that_differ_in_mode_list_and_language_are_set_up_by_voice_and_counted(room, table):
    t = table(settings=SETTINGS | {"hearing.size": "small"})
    with ExitStack() as stack:
        sound.connect(t.host, stack, speaks=True, listens=True)
        speakers, english_voice = Speakers(room, t), t.host.equipment.speaker.voice
        speakers.do("we give up", lambda: t.view.winner)
        speakers.do("use the kitchen words", lambda: t.state.evening.set_up.lists == ("kitchen",))
        speakers.do("let's play co-op", lambda: t.view.mode == "coop")
        assert set(t.view.words) <= set(read_words("kitchen"))
        speakers.do("we give up", lambda: t.view.winner)
        speakers.do("what's the score tonight", lambda: t.state.say.startswith("2 games tonight."))
        speakers.do("play in Norwegian", lambda: t.state.evening.set_up.language == "nb")
        english_ears = t.host.equipment.hear
        speakers.do("let's play duet", lambda: t.view.mode == "duet")
        assert set(t.view.words) <= set(read_words("nb")) and t.host.equipment.speaker.voice is not english_voice
        wait_until(lambda: t.host.equipment.hear is not english_ears)
        speakers = Speakers(room, t, "nb", "datamaskin", "ja")
        speakers.do("vi gir opp", lambda: t.view.winner)
        speakers.do("hva er stillingen i kveld", lambda: t.state.say.startswith("3 spill i kveld."))


def test_a_new_wake_word_and_way_of_listening_hold_at_once(room, table):
    t = table(settings=SETTINGS | {"hearing.size": "tiny"})
    with ExitStack() as stack:
        sound.connect(t.host, stack, speaks=True, listens=True)
        speakers = Speakers(room, t)
        t.type("tree 2", "change the wake word to hey referee")
        assert not speakers.say("computer, dragon"), speakers.replies
        speakers.do("dragon", lambda: "dragon" in t.view.revealed, "hey referee")
        t.type("use push listening")
        assert not speakers.say("hey referee, rocket"), speakers.replies


def test_a_language_whose_model_must_be_downloaded_says_so_and_the_game_goes_on(room, table, tmp_path, monkeypatch):
    english, other = store.ensure("whisper-tiny.en"), store.ensure("whisper-base")
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path))
    (tmp_path / english.name).symlink_to(english)
    t = table(settings=SETTINGS | {"hearing.size": "tiny"})
    with serving(monkeypatch) as server, ExitStack() as stack:
        server.offer("whisper-tiny", {f.name: f.read_bytes() for f in other.iterdir() if f.name != "checksums.json"})
        server.open.clear()
        sound.connect(t.host, stack, speaks=True, listens=True)
        t.type("play in Norwegian")
        t.wait_for(lambda: "kommandoer på engelsk" in t.state.say)
        assert t.type("zzz 2").startswith("Zzz, to.")
        server.open.set()
        t.wait_for(lambda: t.state.say == "Nå kan jeg høre dette språket.")


def test_only_the_first_run_on_a_desktop_offers_the_start_screen_and_later_ones_can_ask(room, home, tmp_path):
    (home / "config.toml").write_text('[screen]\nport = 0\nplain = true\n[hearing]\nsize = "tiny"')
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import pathlib, sys; pathlib.Path({str(opened)!r}).write_text(sys.argv[1])")
    env = {**room.env, "DISPLAY": ":99", "BROWSER": f"{sys.executable} {browser} %s"}
    env.pop("SSH_CONNECTION", None)
    with Game(env=env, plain_text=True) as game:
        game.until("open the start screen")
        game.type("yes")
        address = wait_until(lambda: opened.exists() and opened.read_text())
        game.until(address)
        assert urlopen(address).status == 200
    with Game(env=env, plain_text=True) as game:
        assert game.reply()["say"].startswith("Which game")
        opened.unlink()
        game.type("open the start screen")
        assert urlopen(wait_until(lambda: opened.exists() and opened.read_text())).status == 200
