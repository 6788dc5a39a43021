from voicegame.words.matching import Match, match
from voicegame.words.names import Names

OWL, CAT = "owl on a bicycle", "cat in a boat"
NAMES = Names([OWL, CAT], {OWL: ["owl", "bicycle", "bike", "animal"], CAT: ["cat", "boat", "animal"]})


def test_any_name_of_a_card_is_that_card():
    assert {match(name, NAMES, "en").word for name in (OWL, "owl", "Bike")} == {OWL}


def test_a_slip_near_two_names_of_one_card_offers_it_once():
    assert match("bikecle", NAMES, "en") == Match(candidates=(OWL,))


def test_a_name_that_two_cards_share_offers_both():
    assert match("Animal", NAMES, "en") == Match(candidates=(OWL, CAT))
    assert "animal" not in NAMES


def test_some_of_the_cards_keep_their_names():
    assert NAMES.among([CAT, "paper"]) == (CAT, "paper", "cat", "boat", "animal")
