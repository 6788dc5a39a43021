from voicegame.hearing.decision.policy import ACT_ON, CLUE_STANDS
from voicegame.hearing.engines.interface import Hypothesis
from voicegame.hearing.engines.whisper.odds import WORD_BONUS, Opinion, Scored, join, temper, weigh
from voicegame.language.intents import Act


def chances(scores, likeness):
    known = [Scored(word, score, habit=-10, bonus=WORD_BONUS) for word, score in scores.items()]
    return weigh(temper(known, likeness), None, [], "").known


def test_in_a_poorly_known_language_a_small_lead_is_not_enough_to_act_on():
    assert 0.5 < chances({"hund": -1.0, "hånd": -1.7}, {"hund": 0.75, "hånd": 0.75})["hund"] < ACT_ON[Act.GUESS]


def test_the_word_that_is_spelt_like_the_transcript_overtakes_one_that_is_not():
    found = chances({"hjort": -2.0, "sykkel": -1.0}, {"hjort": 0.8, "sykkel": 0.1})
    assert found["hjort"] > ACT_ON[Act.GUESS]


def clue(word, **numbers):
    return Opinion({}, [Hypothesis(f"{word}, {number}", p) for number, p in numbers.items()], f"{word} 1")


def likeliest(opinion):
    return max(opinion.hypotheses, key=lambda hypothesis: hypothesis.probability)


def test_the_careful_model_names_a_clues_word_and_both_name_its_number():
    assert likeliest(join(clue("bet", one=0.1, two=0.7), clue("bed", one=0.45, two=0.35))).text == "bed, two"


def test_a_number_that_the_quick_model_hardly_heard_does_not_end_the_clue():
    careful = clue("dog", one=0.75, two=0.01)
    assert likeliest(join(clue("dog", one=0.75, two=0.01), careful)).probability > CLUE_STANDS
    assert likeliest(join(clue("dog", one=0.4, two=0.01), careful)).probability < CLUE_STANDS


def test_two_models_that_cut_a_clue_into_words_differently_are_joined():
    hyphened = Opinion({}, [*clue("tree", one=0.05, two=0.7).free, Hypothesis("tree-two", 0.2)], "tree 2")
    assert likeliest(join(hyphened, clue("tree", one=0.05, two=0.9))).text == "tree, two"
