import pytest

from tests.table import BYSTANDERS, RED
from voicegame.cli.opening import Start
from voicegame.host.evening import timing
from voicegame.saves.record import Timing

RESUME = Start(resume=True)


def test_a_rematch_is_not_paused(table):
    t = table()
    t.type("tree 2", "pause", "rematch", "zzz 2")
    assert (t.state.evening.paused, t.view.phase) == (False, "guess")


def test_the_pause_and_the_time_that_was_left_survive_a_restart(table):
    t = table()
    t.type("tree 2", "start the timer")
    t.now += 30
    t.type("pause")
    t = table(start=RESUME)
    assert (t.state.evening.paused, t.state.timer) == (True, 60)
    assert "paused" in t.state.say and "paused" in t.type("pirate")
    assert "60 seconds are left." in t.type("resume")


def test_a_running_timer_survives_a_restart(table):
    table().type("set a timer for 10 minutes")
    t = table(start=RESUME)
    assert 500 < t.state.timer <= t.state.evening.timer_length == 600
    t.now += 600
    t.wait_for(lambda: t.state.say.startswith("Time is up."))


@pytest.mark.parametrize(("now", "left"), [(1020, 70), (5000, timing.GRACE_SECONDS), (0, 90)])
def test_a_restart_neither_forfeits_a_turn_nor_lengthens_it(now, left):
    assert timing.taken_up(timing.started(Timing(), 90, 1000), now).left(now) == left


def test_a_timer_has_any_length_and_tells_what_is_left(table):
    t = table()
    assert t.type("how much time is left").startswith("No timer is running.")
    assert t.type("set a timer for 150 seconds") == "2 minutes 30 seconds, from now."
    t.now += 149
    assert t.type("how much time is left") == "One second is left."
    assert t.type("set a timer for 0 seconds") == t.type("set a timer for 9999 minutes") != ""
    assert t.state.timer == 1


def test_a_timed_turn_gives_the_clue_and_its_guesses_their_own_time(table):
    table().type("set a timer for 30 seconds on every turn")
    t = table()
    assert t.state.timer == 30
    t.now += 20
    t.type("tree 3")
    t.now += 20
    t.type(RED[0])
    assert t.state.timer == 10
    t.type(BYSTANDERS[0])
    assert t.state.timer == 30
    t.type("stop timing every turn")
    assert t.state.timer is None


@pytest.mark.parametrize(
    ("language", "line", "seconds", "said"),
    [
        ("en", "set a timer for 1 hour 5 minutes", 3900, "One hour 5 minutes"),
        ("nb", "sett klokka på en time", 3600, "Én time"),
        ("sl", "nastavi uro na dve uri", 7200, "2 uri"),
    ],
)
def test_a_timer_can_run_for_hours(table, language, line, seconds, said):
    t = table(settings={"game.language": language})
    assert (t.type(line).partition(",")[0], t.state.timer) == (said, seconds)
