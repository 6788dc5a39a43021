"""Players who know only what was spoken."""

import re
from contextlib import closing

import pytest

from tests.players.positions import players
from tests.room import wait_until
from voicegame.cli.opening import Start
from voicegame.rules import Mode
from voicegame.speaking.earphone import Earphone
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice


def test_a_guesser_plays_a_whole_game_knowing_only_what_was_spoken(table):
    t = table(start=Start(seed=3))
    said, found = t.state.say, []
    while "wins" not in said:
        if "your clue" in said:
            t.type("zzz 1")  # the spymaster, who is somebody else
        word = re.match(r".*? left\. ([\w ]+)", t.say("what is left"))[1].lower()
        row, column = re.search(r"row (\d), column (\d)", t.say(f"where is {word}")).groups()
        assert t.say(f"row {row} column {column}").lower() == f"{word}?"
        said = t.say("yes")
        found.append(word)
    assert list(t.view.revealed) == found
    assert said.count(f"{t.view.winner.title()} wins") == 1


class OverheardVoice(Voice):
    """The real voice, which also keeps what it was made to say."""

    def __init__(self):
        super().__init__("en-us", lambda problem: None, rate=450)
        self.said = []

    def render(self, text, *arguments):
        self.said.append(text)
        return super().render(text, *arguments)


class Spymaster:
    """Sits at a host with a real loudspeaker and a real earphone."""

    def __init__(self, t, speaker, private):
        self.t, self.public, self.private = t, speaker.voice, private
        t.host.equipment.speaker = speaker
        t.host.equipment.open_earphone = lambda: Earphone(private, t.host.report, speaker)

    def press(self, key):
        before = len(self.private.said)
        assert self.t.type(key) == ""
        return wait_until(lambda: self.private.said[before:])[0]

    def group(self):
        name, words = self.press("key group").rstrip(".").split(": ")
        return name.lower(), words.split(", ")


@pytest.fixture
def seat(table, room):
    with closing(Speaker(OverheardVoice(), lambda problem: None)) as speaker:
        seated = []

        def sit(mode):
            seated.append(Spymaster(table(start=Start(mode, seed=3)), speaker, OverheardVoice()))
            assert "No earphone is chosen" in seated[-1].t.type("key group")
            assert seated[-1].t.type("use the earphone").endswith("on ear. Did only the spymaster hear it?")
            return seated[-1]

        yield sit
        seated[-1].t.host.equipment.earphone.close()


@pytest.mark.slow
def test_a_hint_is_spoken_on_the_earphone_alone(seat):
    spymaster = seat(Mode.CLASSIC)
    spymaster.t.host.equipment.computer = players
    spymaster.t.say("yes")
    assert "is on the earphone" in spymaster.t.type("give me a hint")
    wait_until(lambda: any("you could say" in text for text in spymaster.private.said))
    assert not any("you could say" in text for text in spymaster.public.said)


@pytest.mark.slow
def test_a_spymaster_wins_a_game_knowing_only_what_the_earphone_said(seat):
    spymaster = seat(Mode.CLASSIC)
    t = spymaster.t
    team = re.search(r"The earphone is for (\w+)", t.say("yes"))[1]
    (first, assassin), (second, own) = spymaster.group(), spymaster.group()
    assert (first, second, len(own)) == ("assassin", team, 9)
    assert spymaster.press("key next").lower().startswith(f"{own[0]}, {team}, row")
    assert spymaster.press("key back").lower().startswith(f"{assassin[0]}, assassin, row")
    assert spymaster.press("key row").startswith("Row 1:")
    t.say("zzz nine", own[0], "yes")
    assert [spymaster.group(), spymaster.group()][1] == (team, own[1:])
    for word in own[1:]:
        said = t.say(word, "yes")
    assert f"{team.title()} wins" in said
    assert not any(assassin[0] in text.lower() for text in spymaster.public.said)


@pytest.mark.slow
def test_in_duet_the_earphone_has_one_face_and_the_table_is_told_of_a_handover(seat):
    spymaster = seat(Mode.DUET)
    t = spymaster.t
    t.say("yes")
    for side in t.view.sides:
        key = t.host.spymaster_view(side).key
        assert spymaster.group() == ("assassin", [word for word in key if key[word] == "assassin"])
        assert t.type("key swap") == f"The earphone is for side {side.other.upper()}."
    assert "by keyboard" in t.say("key group")


@pytest.mark.slow
def test_the_key_reaches_the_ear_and_never_the_room_also_when_the_earphone_is_pulled_out(seat, room):
    spymaster = seat(Mode.CLASSIC)
    t = spymaster.t
    t.say("yes")
    wait_until(lambda: not t.host.equipment.speaker.speaking)
    t.host.equipment.speaker.volume = 0  # so that any sound in the room is a leak
    t.host.equipment.earphone.voice.rate = 80
    with room.record("room") as aloud, room.record("ear") as private:
        spymaster.press("key row")
        wait_until(lambda: private.seconds_of_sound > 0.3)
        room.remove("ear")
        t.wait_for(lambda: "The earphone is gone" in t.state.say)
        t.type("key group")
        aloud.run_on(2)
    assert aloud.seconds_of_sound == 0


@pytest.mark.slow
def test_a_device_that_the_table_heard_gets_no_key(seat):
    t = seat(Mode.CLASSIC).t
    assert "I find no earphone" in t.say("no")
    assert "No earphone is chosen" in t.type("key group")


@pytest.mark.slow
def test_a_long_reading_can_be_stopped_and_goes_on_with_the_row_that_was_cut_off(seat):
    spymaster = seat(Mode.CLASSIC)
    t = spymaster.t
    spymaster.public.rate = 120
    t.say("no", "read the board")
    wait_until(lambda: any(text.startswith("Row 4") for text in spymaster.public.said))  # rendered a row ahead
    t.say("stop")
    wait_until(lambda: not t.host.equipment.speaker.speaking)
    assert re.findall(r"Row (\d)", t.say("go on")) in (list("2345"), list("345"), list("45"))
