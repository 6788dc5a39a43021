from contextlib import closing
from queue import SimpleQueue

import pytest

from tests.room import Room, wait_until
from voicegame.audio.devices import Device, is_alias, named, plugged_in
from voicegame.audio.problems import Problem
from voicegame.hearing.microphone import Microphone
from voicegame.speaking.earphone import Earphone
from voicegame.speaking.replies import Outcome
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

DEVICES = [Device(name, name) for name in ("Jabra Speak: USB Audio (hw:2,0)", "earphone 2", "ear")]


@pytest.mark.parametrize(
    ("wanted", "found"), [("ear", 2), ("JABRA", 0), ("Jabra Speak: USB Audio (hw:1,0)", 0), ("phone", 1)]
)
def test_a_device_is_found_by_its_name_or_a_part_of_it_even_on_another_card(wanted, found):
    assert named(wanted, DEVICES) == DEVICES[found]


@pytest.mark.parametrize(
    ("name", "alias"),
    [
        ("Microsoft Sound Mapper - Output", True),
        ("Microsoft Lydtilordning - Output", True),
        ("Mappeur de sons Microsoft - Input", True),
        ("default", True),
        ("Hodetelefoner (Jabra Evolve 65)", False),
        ("Built-in Output", False),
        ("front panel headset", False),
    ],
)
def test_a_name_that_stands_for_the_default_device_is_known_in_any_language(name, alias):
    assert is_alias(name) is alias


@pytest.fixture
def no_server(monkeypatch, tmp_path):
    """The game finds no sound server, and ALSA has only the devices in the file that this returns."""
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/none")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    (tmp_path / "alsa.conf").write_text("")
    return tmp_path / "alsa.conf"


@pytest.mark.slow
def test_without_a_sound_server_both_voices_play_through_portaudio(no_server, monkeypatch):
    problems, outcomes = [], SimpleQueue()
    with Room() as room:
        monkeypatch.setenv("PULSE_COOKIE", room.env["PULSE_COOKIE"])
        card = 'pcm.{0} {{ type pulse server "{1}" device {2} }}\n'
        cards = {"default": "room", "room": "room", "ear": "ear"}
        no_server.write_text("".join(card.format(name, room.env["PULSE_SERVER"], cards[name]) for name in cards))
        assert {device.name for device in plugged_in("output")} == set(cards)
        with (
            closing(Speaker(Voice("en", problems.append), problems.append, device="room")) as speaker,
            closing(Earphone(Voice("en", problems.append), problems.append, speaker)) as earphone,
        ):
            (candidate,) = earphone.candidates()
            earphone.choose(candidate.name)
            for mouth, there, elsewhere in ((earphone, "ear", "room"), (speaker, "room", "ear")):
                with room.record(there) as heard, room.record(elsewhere) as unheard:
                    mouth.say(["Bark is red."], on_done=outcomes.put)
                    assert outcomes.get(timeout=60) == Outcome(1, False)
                    heard.run_on()
                    assert heard.seconds_of_sound > 0.2
                    assert not unheard.samples.any()
    assert not problems


def first_problems():
    problems = []
    with (
        closing(Speaker(Voice("en", problems.append), problems.append)),
        closing(Microphone(lambda *_: None, problems.append)),
    ):
        wait_until(lambda: len(problems) == 2)
    return set(problems)


@pytest.mark.slow
def test_no_device_at_all_is_reported_and_nothing_is_printed(no_server, capfd):
    assert first_problems() == {Problem.NO_SPEAKER, Problem.NO_MICROPHONE}
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
def test_a_missing_portaudio_library_is_named(no_server, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert first_problems() == {Problem.NO_PORTAUDIO}
