import re
from dataclasses import replace

import numpy as np
import pytest

from tests.players.positions import players
from tests.room import wait_until
from tests.table import BYSTANDERS, RED, WORDS
from voicegame.cli.opening import Start
from voicegame.errors import UserError
from voicegame.players.guesser import Guesser
from voicegame.players.vocabulary import UNSAYABLE, Vocabulary
from voicegame.rules import Mode, Side


def seated(table, *arguments, **options):
    t = table(*arguments, **options)
    t.host.equipment.computer = players
    return t


@pytest.mark.slow
def test_one_person_guesses_the_computers_clues_and_the_review_tells_what_it_meant(table):
    t = seated(table, "coop")
    assert "My clue is:" in t.say("you be the spymaster", "yes")
    assert t.say("spell the clue").lower().startswith(f"{t.view.clue.word}: ")
    t.type(BYSTANDERS[0])
    assert (t.view.phase, sorted(t.view.revealed.values())) == ("guess", ["blue", "bystander"])
    t.type("shadow")
    meant = t.type("review").split("It was meant for ")[1].split(".")[0]
    assert {word for word in t.view.words if re.search(rf"(^|[,;] ){word}([,;]|$)", meant)} <= set(RED)
    assert re.match(r"\w+", meant)[0] in RED


@pytest.mark.slow
def test_a_clue_to_the_computer_waits_for_a_yes_and_undo_takes_its_guesses_back_too(table):
    t = seated(table, "coop")
    assert t.say("you be the guesser", "yes", "buccaneer one") == "Buccaneer, one?"
    assert "I guess pirate." in t.say("yes")
    t.type("undo")
    assert (t.view.phase, t.view.revealed) == ("clue", {})
    assert "I don't know the word" in t.type("qzxvkj 1")


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.COOP])
def test_the_computer_can_fill_every_seat(table, mode):
    t = seated(table, start=Start(mode, seed=1))
    keeper = t.host.conversation.keeper
    t.type("pause")
    keeper.reseat(replace(keeper.evening.seating, computer=("spymaster", "guesser")))
    t.type("resume")
    assert t.view.winner


@pytest.mark.slow
def test_the_computer_is_a_duet_partner_into_sudden_death(table):
    t = seated(table, "duet")
    t.type("pause", "you be my partner", "no computer players", "resume", *["rockets 1", "reject"] * 9)
    t.type("you be my partner")
    guesses = len(t.view.history)
    assert "I guess" in t.type("your turn")
    assert t.view.history[guesses].side is Side.A
    t.type("undo")
    assert t.view.phase == "ruling"


@pytest.mark.slow
def test_each_new_board_is_studied_before_a_move_is_due(table, monkeypatch):
    studied = []
    monkeypatch.setattr(Guesser, "study", lambda _, word: studied.append(word))
    t = seated(table, "coop")
    for line in ("you be the guesser", "rematch"):
        t.type(line)
        wait_until(lambda: set(studied) >= set(t.view.words))
    t.type("score", "score")
    assert len(studied) == 50


def test_a_computer_that_cannot_be_loaded_leaves_its_seat_and_says_why(table):
    def offline(language):
        raise UserError("There is no network.")

    t = table("coop")
    t.host.equipment.computer = offline
    assert t.type("you be the spymaster") == "I can't take a seat. There is no network. Spymaster, your clue."
    assert "In Duet" in t.type("you be my partner")


def test_a_language_with_no_table_leaves_every_seat_to_people(table):
    t = table("coop")
    t.host.equipment.computer = lambda language: None
    assert t.type("you be the spymaster").startswith("I have no word table for this language")


@pytest.mark.slow
def test_it_tells_the_sense_that_it_meant_but_only_once_the_game_is_over(table):
    t = seated(
        table, "coop", words=["bark", "trunk", "root", *WORDS[3:15], "wallet", *WORDS[16:19], "jam", *WORDS[20:]]
    )
    t.type("you be the spymaster")
    assert t.type("why that clue") == "My clues' reasons would give away agents. Ask me when the game is over."
    t.type("shadow")
    for question in ("why that clue", "review"):
        assert re.search("bark, as on a tree|root, of a plant", t.type(question))


@pytest.mark.slow
def test_it_explains_its_guesses_at_once(table):
    t = seated(table, "coop", words=["bark", *WORDS[1:]])
    t.type("you be the guesser", "woof 1")
    assert t.type("why that clue") == "I took woof to mean bark, as a dog does."


@pytest.mark.slow
def test_it_spells_a_clue_that_sounds_like_another_word(table, monkeypatch):
    drawbacks = Vocabulary.drawbacks
    others = np.array(players("en").links.terms) != "knight"
    monkeypatch.setattr(Vocabulary, "drawbacks", lambda self, rarest: drawbacks(self, rarest) + UNSAYABLE * others)
    assert "K, N, I, G, H, T" in seated(table, "coop").type("you be the spymaster")


@pytest.mark.slow
def test_it_names_the_cards_that_it_does_not_know(table):
    t = seated(table, "coop", words=["Qwyxzl", *WORDS[1:]])
    assert "I don't know these words, so I will play them badly: Qwyxzl." in t.type("you be the guesser")
