import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.rules import HouseRules, Verdict
from voicegame.words.judge import Reason, judge

CASES = tomllib.loads(Path(__file__).with_name("clues.toml").read_text(encoding="utf-8"))
ASK = HouseRules(compounds="ask", names="ask", acronyms="ask", homophones="ask")
VERDICTS = dict.fromkeys(["plural", "verb", "comparative", "form", "too_many"], Verdict.INVALID) | dict.fromkeys(
    ["unrelated", "valid"], Verdict.VALID
)  # every other kind is doubtful
KINDS = [(language, group, kind) for language in CASES for group in CASES[language] for kind in CASES[language][group]]

# The dictionaries lack these links,
MISSED = "cupboard/cup root/route time/thyme bean/been cigarette/cigar driverless/drive"
MISSED += " verd/hvert nogomet/noga"
# and see one in these, mostly through a rare sense: a "tower" is also one who tows.
MISSED += " cartoon/car cower/cow coward/cow tower/tow butter/butt polish/pole discover/disc invest/vest thousand/sand"
MISSED += " caterpillar/pillar understand/stand kidnap/nap standard/stand"
# Outside English, a visible word that may be a form of the clue or a word of its own is only doubted.
MISSED += " tenner/tann fisker/fisk sprang/springe øyne/øye žabo/žaba"


@pytest.mark.slow
@pytest.mark.parametrize(("language", "group", "kind"), KINDS)
def test_each_kind_of_clue_gets_its_verdict_either_way_round(language, group, kind):
    def verdicts(case):
        words = case.replace("_", " ").split("/")
        tries = [words, words[::-1]] if group == "pairs" else [[*words, "zebra"]]
        return {judge(clue, [word], language, ASK).verdict for clue, word in tries}

    cases = CASES[language][group][kind].split()
    wrong = {case for case in cases if verdicts(case) != {VERDICTS.get(kind, Verdict.DOUBTFUL)}}
    assert wrong == set(cases) & set(MISSED.split())


@pytest.mark.parametrize(
    ("clue", "reason", "word"),
    [
        ("Candle!", Reason.VISIBLE, "CANDLE"),
        ("ice-cream", Reason.VISIBLE, "ice cream"),
        ("candles", Reason.FORM, "CANDLE"),
        ("mice", Reason.FORM, "mouse"),
        ("Mickey Mouse", Reason.HOLDS_VISIBLE, "mouse"),
        ("Toy Story", Reason.NAME, None),
        ("shoe", Reason.PART_OF_COMPOUND, "horseshoe"),
        ("cream", Reason.PART_OF_COMPOUND, "ice cream"),
        ("mousetrap", Reason.COMPOUND_OF, "mouse"),
        ("snowshoe", Reason.SHARED_PART, "horseshoe"),
        ("lucky", Reason.DERIVATION, "luck"),
        ("theatre", Reason.SPELLING_VARIANT, "theater"),
        ("knight", Reason.HOMOPHONE, "night"),
        ("hungry tree", Reason.TOO_MANY_WORDS, None),
        ("seacreature", Reason.INVENTED_COMPOUND, None),
        ("polar bear", Reason.WRITTEN_APART, None),
        ("Albert Einstein", Reason.NAME, None),
        ("FBI", Reason.ACRONYM, None),
        ("sparrow", None, None),
    ],
)
def test_the_judge_says_why_and_names_the_visible_word(clue, reason, word):
    visible = ["CANDLE", "mouse", "horseshoe", "luck", "theater", "night", "ice cream", "row"]
    assert judge(clue, visible, "en", ASK)[1:] == (reason, word)


@pytest.mark.parametrize(
    ("rule", "clue"),
    [("compounds", "polar bear"), ("names", "New York"), ("acronyms", "FBI"), ("homophones", "knight")],
)
def test_a_house_rule_settles_its_kind(rule, clue):
    verdicts = [judge(clue, ["night"], "en", HouseRules(**{rule: s})).verdict for s in ("allow", "ask", "forbid")]
    assert verdicts == [Verdict.VALID, Verdict.DOUBTFUL, Verdict.INVALID]


@pytest.mark.parametrize(
    ("clue", "language"),
    [
        *((title, "en") for title in ("Toy Story", "Lion King", "the lion king", "STAR WARS", "Lord of the Rings")),
        *((title, "en") for title in ("Tom & Jerry", "oceans eleven", "My Neighbour Totoro", "Spider-Man")),
        ("Løvenes konge", "nb"),
        ("Toy Story", "nb"),
        ("vojna zvezd", "sl"),
    ],
)
def test_a_well_known_title_follows_the_house_rule_for_names(clue, language):
    verdicts = [judge(clue, ["zebra"], language, HouseRules(names=s)).verdict for s in ("allow", "ask", "forbid")]
    assert verdicts == [Verdict.VALID, Verdict.DOUBTFUL, Verdict.INVALID]


@pytest.mark.parametrize(
    ("clue", "word"),
    [
        ("Star Wars", "STAR"),
        ("Star Wars", "war"),
        ("ice cream", "ice"),
        ("x-ray", "ray"),
        ("t-shirt", "shirt"),
        ("polar bear", "bear"),
        ("fire engine", "engine"),
        ("New York City", "new york"),
    ],
)
def test_a_name_or_compound_that_holds_a_visible_word_is_invalid_under_any_house_rule(clue, word):
    anything = HouseRules(compounds="allow", names="allow")
    assert judge(clue, [word], "en", anything) == (Verdict.INVALID, Reason.HOLDS_VISIBLE, word)
    assert judge(word, [clue], "en", ASK).verdict is Verdict.DOUBTFUL


def test_no_house_rule_allows_a_visible_word_or_a_sentence():
    anything = HouseRules(compounds="allow", names="allow", acronyms="allow", homophones="allow")
    for clue in ("night", "nights", "very dark"):
        assert judge(clue, ["night"], "en", anything).verdict is Verdict.INVALID


def test_a_forbidden_kind_outweighs_an_earlier_doubt():
    verdict, reason, _ = judge("nightgown", ["night"], "en", HouseRules(compounds="forbid"))
    assert (verdict, reason) == (Verdict.INVALID, Reason.COMPOUND_OF)
    assert judge("sunny", ["sun", "sonny"], "en", HouseRules(homophones="forbid")).word == "sonny"


def test_a_language_without_a_grammar_table_still_knows_forms():
    assert judge("kissat", ["kissa"], "xx").verdict is Verdict.VALID  # no dictionary at all
    assert judge("kissa", ["kissa"], "xx").verdict is Verdict.INVALID
    assert judge("maisons", ["maison"], "fr").reason is Reason.FORM


def test_a_huge_clue_is_judged_without_a_dictionary():
    assert judge("sun" * 100_000, ["sun"], "en").verdict is Verdict.VALID
    assert judge("sun " * 100_000, ["sun"], "en").reason is Reason.TOO_MANY_WORDS


@pytest.mark.slow
@settings(max_examples=150)
@given(st.text(max_size=20), st.text(max_size=10), st.sampled_from(["en", "nb", "sl"]))
def test_any_text_gets_a_verdict_and_is_no_clue_for_itself(clue, word, language):
    verdict, reason, _ = judge(clue, [word], language)
    assert (verdict is Verdict.VALID) == (reason is None)
    assert judge(clue.strip(), [word, clue.strip()], language).reason is Reason.VISIBLE
