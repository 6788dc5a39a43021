from voicegame.hearing.decision.policy import UNHEARD, decide, is_settled
from voicegame.language.intents import Act, Intent

CASTLE, CANDLE = Intent(Act.GUESS, "castle"), Intent(Act.GUESS, "candle")


def clue(word, number):
    return Intent(Act.CLUE, word, number)


def test_a_clear_favourite_is_acted_on():
    assert decide({CANDLE: 0.1, CASTLE: 0.8}) == CASTLE


def test_a_near_tie_is_asked_about_with_the_likelier_word_first():
    assert decide({CANDLE: 0.4, CASTLE: 0.5}) == Intent(Act.WHICH, options=("castle", "candle"))


def test_a_far_runner_up_is_not_named():
    assert decide({CANDLE: 0.01, CASTLE: 0.45}).options == ("castle",)


def test_a_likely_guess_is_read_back_unless_another_is_near():
    assert decide({CANDLE: 0.1, CASTLE: 0.6}) == CASTLE
    assert decide({CANDLE: 0.3, CASTLE: 0.6}).options == ("castle", "candle")


def test_a_guess_with_even_odds_is_asked_about_since_it_may_be_a_word_off_the_board():
    assert decide({CASTLE: 0.55}) == Intent(Act.WHICH, options=("castle",))


def test_nothing_likely_is_unclear():
    assert decide({}) == decide({CASTLE: 0.1, CANDLE: 0.05}) == Intent(Act.UNCLEAR)


def test_a_yes_needs_more_than_a_no():
    assert decide({Intent(Act.YES): 0.8}).act is Act.UNCLEAR
    assert decide({Intent(Act.NO): 0.8}).act is Act.NO


def test_a_clue_with_a_doubtful_number_waits_for_a_yes():
    assert decide({clue("tree", 2): 0.9}).sure
    assert decide({clue("tree", 2): 0.5, clue("tree", 3): 0.4}) == Intent(Act.CLUE, "tree", 2, sure=False)


def test_a_clue_whose_number_could_be_anything_comes_without_one():
    assert decide({clue("tree", number): 0.15 for number in range(6)}) == Intent(Act.CLUE, "tree")


def test_a_number_that_leads_is_read_back_as_a_question():
    assert decide({clue("tree", 2): 0.3, clue("tree", 1): 0.2}) == Intent(Act.CLUE, "tree", 2, sure=False)


def test_a_command_gets_a_second_opinion_sooner_than_a_guess():
    assert is_settled({CASTLE: 0.95})
    assert not is_settled({Intent(Act.STOP): 0.95})


def test_a_fairly_sure_guess_gets_a_second_opinion_only_in_a_quiet_room():
    assert is_settled({CASTLE: 0.85})
    assert not is_settled({CASTLE: 0.85}, is_quiet=True)


def test_clues_that_differ_in_their_word_add_up_and_name_the_runners_up():
    meanings = {clue("tree", 2): 0.4, clue("free", 2): 0.3, clue("three", 2): 0.2, clue("treat", 2): 0.001}
    assert decide(meanings) == Intent(Act.CLUE, "tree", 2, sure=False, runners_up=("free", "three"))
    assert not is_settled(meanings)


def test_a_word_that_may_well_be_none_of_those_named_is_unsure():
    assert decide({clue("tree", 2): 0.3, clue(UNHEARD, 2): 0.7}) == Intent(Act.CLUE, "tree", 2, sure=False)


def test_what_a_sentence_said_besides_its_move_is_kept():
    several = Intent(Act.GUESS, "castle", sure=False, then=("candle",))
    remarked = Intent(Act.CLUE, "tree", 2, remark=True)
    assert decide({several: 0.5, CASTLE: 0.3}) == several
    assert decide({remarked: 0.6, clue("tree", 2): 0.3}) == remarked
