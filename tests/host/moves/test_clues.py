from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue


def test_a_spoken_clue_is_read_back_and_stands(table):
    t = table()
    assert t.say("tree, two") == "Tree, two. Red has 3 guesses."
    assert (t.view.clue, t.state.pending) == (Clue("tree", 2), None)


def test_the_judge_says_why(table):
    assert "Rockets is a form of rocket, which is on the board." in table().type("rockets 2")


def test_a_spoken_invalid_clue_is_read_back_before_any_penalty(table):
    t = table()
    assert t.say("hungry tree two") == "Hungry tree is more than one word. Hungry tree, two?"
    assert (t.view.phase, t.state.pending) == ("clue", Clue("hungry tree", 2))
    t.say("yes")
    assert (t.view.phase, t.view.turn) == ("cover", "blue")


def test_a_denied_clue_stays_in_the_history_and_the_turn_can_be_challenged(table):
    t = table()
    t.say("rockets two", "no", "space two")
    assert "Withdrawn: rockets." in t.say("history")
    t.say("challenge")
    assert t.view.phase == "ruling"


def test_a_clue_with_an_unsure_number_waits_for_a_yes(table):
    t = table()
    assert t.send(Intent(Act.CLUE, "tree", 2, sure=False), Source.VOICE) == "Tree, two?"
    t.say("no, three")
    assert t.view.clue == Clue("tree", 3)


def test_no_corrects_or_spells_the_clue_until_the_first_guess(table):
    t = table()
    t.say("three two", "no, tree")
    assert t.view.clue == Clue("tree", 2)
    t.say("no, F-R-E-E, one")
    assert t.view.clue == Clue("free", 1)
    assert "Too late" in t.say("pirate", "yes", "no, tree, two")
    assert "Withdrawn: three. Withdrawn: tree." in t.say("history")


def test_a_bare_no_asks_before_it_takes_the_clue_back(table):
    t = table()
    assert t.say("tree two", "no") == "Take back the clue tree?"
    t.say("yes")
    assert t.view.phase == "clue"


def test_a_word_without_a_number_is_completed_by_the_number(table):
    t = table()
    assert t.type("tree") == "Tree, and what number?"
    t.type("2")
    assert t.view.clue == Clue("tree", 2)


def test_a_bad_number_or_a_mumble_costs_nothing_and_the_reply_says_what_to_do(table):
    t = table()
    assert "zero to nine" in t.type("tree 12")
    assert "60 letters" in t.type("x" * 100 + " 2")
    assert "too long" in t.type("x" * 2001)
    assert (t.view.phase, t.view.history) == ("clue", ())


def test_after_two_misses_the_game_suggests_spelling(table):
    t = table()
    assert "Spell" not in t.say("mumble mumble")
    assert "Spell" in t.say("mumble mumble")
    t.say("tango romeo echo echo two")
    assert t.view.clue == Clue("tree", 2)


def test_house_rules_settle_doubtful_clues_in_advance(table):
    phases = []
    for stance in ("allow", "ask", "forbid"):
        t = table(settings={"house_rules.compounds": stance})
        t.type("ice cream 2")
        phases.append(t.view.phase)
    assert phases == ["guess", "ruling", "cover"]


def test_an_unsure_word_is_said_to_be_so_and_a_homophone_is_spelled(table):
    unsure = Intent(Act.CLUE, "three", 2, sure=False, runners_up=("tree",))
    assert table().send(unsure, Source.VOICE) == "I am not sure of the word. Three, two?"
    homophone = Intent(Act.CLUE, "night", 2, runners_up=("knight",))
    assert table().send(homophone, Source.VOICE).startswith("Night, two. Night: N, I, G, H, T.")


def test_an_invalid_clue_is_first_of_all_the_end_of_the_turn(table):
    t = table()
    assert t.type("rockets 2").startswith("The turn is over.")
    assert t.state.banner.startswith("Turn over")


def test_a_remark_lets_the_clue_stand_and_earns_one_reminder_an_evening(table):
    t, remark = table(), Intent(Act.CLUE, "tree", 2, remark=True)
    assert "no comments" in t.send(remark, Source.VOICE)
    t.type("honey")
    assert "no comments" not in t.send(remark, Source.VOICE)
    assert (t.view.turn, t.view.clue) == ("blue", Clue("tree", 2))


def test_a_clue_that_was_taken_back_in_the_same_breath_stays_in_the_history(table):
    t = table()
    t.send(Intent(Act.CLUE, "tree", 2, options=("bush",), sure=False), Source.KEYBOARD)
    assert t.type("yes", "history") == "Red: tree, two. Withdrawn: bush."
