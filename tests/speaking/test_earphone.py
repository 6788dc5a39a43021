from contextlib import closing

import pytest

from tests.room import wait_until
from voicegame.audio.devices import Device
from voicegame.audio.problems import Problem
from voicegame.speaking.earphone import Earphone, private_devices
from voicegame.speaking.replies import Outcome
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

KEY = "The assassin is penguin, and yours are " + "apple, castle, bark, lemon, " * 5


@pytest.fixture
def earphone(speaker, problems):
    with closing(Earphone(Voice("en-us", problems.append), problems.append, speaker)) as earphone:
        yield earphone


@pytest.mark.slow
def test_the_key_sounds_on_the_earphone_and_not_in_the_room(room, earphone, begin):
    assert [device.name for device in earphone.candidates()] == ["ear"]
    earphone.choose("ear")
    with room.record("room") as aloud, room.record("ear") as private:
        assert begin(earphone, "The assassin is penguin.")() == Outcome(1, False)
        aloud.run_on()
        assert private.seconds_of_sound > 0.5
        assert not aloud.samples.any()


@pytest.mark.slow
def test_no_sample_of_the_key_reaches_the_room_when_the_earphone_drops_in_mid_sentence(room, earphone, problems, begin):
    earphone.choose("ear")
    with room.record("room") as aloud, room.record("ear") as private:
        outcome = begin(earphone, KEY)
        wait_until(lambda: private.seconds_of_sound > 0.5)
        room.remove("ear")
        assert outcome() == Outcome(0, True)
        assert begin(earphone, KEY)() == Outcome(0, True)
        room.add("ear")
        wait_until(lambda: problems == [Problem.EARPHONE_LOST, Problem.EARPHONE_BACK])
        assert begin(earphone, "Penguin.")() == Outcome(1, False)
        aloud.run_on()
        assert not aloud.samples.any()


@pytest.mark.slow
def test_the_server_can_move_neither_voice_even_when_told_to(room, earphone, begin):
    earphone.choose("ear")
    begin(earphone, "Hello.")()
    streams = [line.split()[0] for line in room.pactl("list", "short", "sink-inputs").splitlines()]
    assert len(streams) == 2
    room.add("other")
    for stream in streams:
        with pytest.raises(Exception, match="move-sink-input"):
            room.pactl("move-sink-input", stream, "other")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["missing", "room", "ea"])
def test_a_missing_or_public_device_gets_nothing_of_the_key(room, earphone, problems, begin, name):
    with room.record("room") as aloud, room.record("ear") as private:
        earphone.choose(name)
        assert begin(earphone, KEY)() == Outcome(0, True)
        aloud.run_on()
        assert not aloud.samples.any()
        assert not private.samples.any()
    assert problems == [Problem.EARPHONE_LOST]


@pytest.mark.slow
def test_the_table_goes_on_while_the_earphone_speaks(room, speaker, earphone, begin):
    earphone.choose("ear")
    outcome = begin(earphone, KEY)
    assert begin(speaker, "Bark is red.")() == Outcome(1, False)
    speaker.stop()
    with room.record("ear") as private:
        wait_until(lambda: private.seconds_of_sound > 0.3)
    earphone.stop()
    assert outcome() == Outcome(0, True)


@pytest.mark.slow
def test_the_public_voice_never_moves_to_the_earphone(room, speaker, earphone, problems, begin):
    earphone.choose("ear")
    with room.record("ear") as private:
        outcome = begin(speaker, KEY)
        room.remove("room")
        assert outcome() == Outcome(0, True)
        private.run_on(2.5)  # it looks for a device every second
        assert begin(speaker, "Bark is red.")() == Outcome(0, True)
        assert not private.samples.any()
    room.add("room")
    wait_until(lambda: problems == [Problem.SPEAKER_LOST, Problem.SPEAKER_BACK])


@pytest.mark.slow
def test_a_remembered_earphone_that_is_the_default_does_not_become_the_speaker(room, problems):
    room.pactl("set-default-sink", "ear")
    with closing(Speaker(Voice("en", problems.append), problems.append, earphone="ear")) as speaker:
        assert speaker.device.name == "room"


def test_a_device_that_may_be_the_loudspeaker_under_another_name_is_no_candidate():
    default = Device("default", "default", default=True, indirect=True)
    mixer, usb = Device("dmix", "dmix", indirect=True), Device("USB (hw:1,0)", "USB")
    assert private_devices([default, mixer, usb], default) == [usb]
    assert private_devices([default, mixer, usb], usb) == []
