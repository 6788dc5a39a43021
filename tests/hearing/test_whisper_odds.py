from voicegame.hearing.policy import ACT_ON
from voicegame.hearing.whisper_odds import WORD_BONUS, Scored, temper, weigh
from voicegame.language.intents import Act


def chances(scores, likeness):
    known = [Scored(word, score, habit=-10, bonus=WORD_BONUS) for word, score in scores.items()]
    return weigh(temper(known, likeness), None, [], "").known


def test_in_a_poorly_known_language_a_small_lead_is_not_enough_to_act_on():
    assert 0.5 < chances({"hund": -1.0, "hånd": -1.7}, {"hund": 0.75, "hånd": 0.75})["hund"] < ACT_ON[Act.GUESS]


def test_the_word_that_is_spelt_like_the_transcript_overtakes_one_that_is_not():
    found = chances({"hjort": -2.0, "sykkel": -1.0}, {"hjort": 0.8, "sykkel": 0.1})
    assert found["hjort"] > ACT_ON[Act.GUESS]
