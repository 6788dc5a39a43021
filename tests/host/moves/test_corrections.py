import pytest

from tests.host.test_computer import seated
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue


@pytest.mark.parametrize("line", ["no problem", "no worries", "no rush", "no chance"])
@pytest.mark.parametrize("source", Source)
def test_talk_that_starts_with_no_changes_no_clue(guessing, line, source):
    before = guessing.view
    guessing.send(line, source)
    assert guessing.view == before


def test_a_correction_that_is_nothing_like_the_clue_waits_for_a_yes(guessing):
    assert guessing.send(Intent(Act.CORRECT, "weather"), Source.VOICE) == "Weather, two?"
    assert guessing.say("no").startswith("The clue is tree, two.")
    guessing.send(Intent(Act.CORRECT, "weather"), Source.VOICE)
    guessing.say("yes")
    assert guessing.view.clue == Clue("weather", 2)


@pytest.mark.parametrize(("mode", "misheard"), [("classic", "honey"), ("classic", "shadow"), ("coop", "robot")])
def test_naming_another_card_after_a_guess_that_ended_the_turn_offers_to_undo(table, mode, misheard):
    t = table(mode)
    assert t.say("tree two", misheard, "yes", "no, I said dragon") == f"Undo the guess {misheard}?"
    assert t.say("yes").endswith("Dragon?")
    assert not t.view.revealed
    assert t.say("yes").startswith("Dragon is red.")


def test_a_card_named_after_a_no_in_mid_turn_is_a_guess_to_be_read_back(guessing):
    guessing.type("pirate")
    assert guessing.type("no, I said dragon") == "Dragon?"
    assert list(guessing.view.revealed) == ["pirate"]


@pytest.mark.parametrize("sure", [True, False])
def test_no_to_a_clue_offers_the_runner_up(table, sure):
    t = table()
    t.send(Intent(Act.CLUE, "three", 2, sure=sure, runners_up=("tree", "free")), Source.VOICE)
    assert t.say("no").endswith("Tree, two?")
    t.say("yes")
    assert t.view.clue == Clue("tree", 2)
    assert "Withdrawn: three." in t.say("history")


def test_a_refused_clue_is_kept_from_the_listener_for_the_turn_and_never_offered_again(table):
    t = table()
    t.send(Intent(Act.CLUE, "three", 2, sure=False, runners_up=("free",)), Source.VOICE)
    assert t.say("no", "no").startswith("Say the clue again.")
    t.wait(60)
    assert t.host.context.refused == ("three", "free")
    again = t.send(Intent(Act.CLUE, "three", 2, runners_up=("free", "tree")), Source.VOICE)
    assert again.endswith("Tree, two?")
    t.say("yes", "honey", "yes")
    assert t.host.context.refused == ()


def test_a_refused_clue_does_not_hide_a_card_from_the_guessers(table):
    t = table()
    t.say("pirate two", "no", "pilot two")
    assert t.host.context.refused == ()


@pytest.mark.slow
def test_the_offer_to_undo_outlasts_the_computers_next_clue(table):
    t = seated(table, "coop")
    t.type("you be the spymaster", "honey")
    assert t.say("no, I said dragon") == "Undo the guess honey?"
    t.say("yes", "yes")
    assert t.view.revealed == {"dragon": "red"}


def test_a_no_after_a_guess_points_to_undo(guessing):
    assert guessing.type("pirate", "no").startswith("If I misheard, say undo.")
