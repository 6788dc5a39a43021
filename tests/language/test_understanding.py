from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.downloads import store
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import languages, load
from voicegame.language.talk.model import load_model
from voicegame.language.understanding import Understanding, likeliest, meanings, understand
from voicegame.rules import Side

BOARD = (
    *("anchor", "balloon", "candle", "dolphin", "engine", "feather", "garden", "helmet", "island", "jacket"),
    *("kitchen", "lemon", "magnet", "needle", "orange", "penguin", "rabbit", "saddle", "tractor", "time"),
    *("violin", "window", "ice cream", "castle", "volcano"),
)


@pytest.fixture(scope="module", params=["", pytest.param("minilm", marks=pytest.mark.slow)])
def english(request):
    """Without the encoder, and with it."""
    if request.param:
        store.ensure(request.param)
    understanding = Understanding(load("en"), load_model("en", request.param))
    return lambda text, expect: likeliest(understanding.meanings(text, expect, BOARD))


def unsure(act, *fields, **named):
    return Intent(act, *fields, sure=False, **named)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Right, ocean, two", unsure(Act.CLUE, "ocean", 2)),
        ("Honestly, ocean, 2", unsure(Act.CLUE, "ocean", 2)),
        ("I'm going to go with ocean for two", unsure(Act.CLUE, "ocean", 2)),
        ("three words, and the clue is ocean", unsure(Act.CLUE, "ocean", 3)),
        ("ocean, two, no, make that three", unsure(Act.CLUE, "ocean", 3)),
        ("Would you kindly jot ocean for two", unsure(Act.CLUE, "ocean", 2)),
        ("ocean, ocean, two", unsure(Act.CLUE, "ocean", 2)),
        ("bush, no, sorry, tree, two", unsure(Act.CLUE, "tree", 2, options=("bush",))),
        ("this is a stretch, but river for three", unsure(Act.CLUE, "river", 3, remark=True)),
    ],
)
def test_a_clue_is_found_among_framing_and_is_to_be_read_back(english, text, intent):
    assert english(text, Expect.CLUE) == intent


@pytest.mark.parametrize(
    "clue", ["hungry tree", "big tree", "cold night", "right angle", "Toy Story", "red apple", "house bake"]
)
def test_a_plain_clue_of_two_words_is_caught(english, clue):
    assert english(f"{clue} two", Expect.CLUE) == Intent(Act.CLUE, clue, 2)


@pytest.mark.parametrize("clue", ["bake shower", "kites tool", "spankle color", "stats reporter", "kill boots"])
def test_a_word_that_frames_nothing_is_read_back_with_the_clue(english, clue):
    assert english(f"{clue} two", Expect.CLUE) == Intent(Act.CLUE, clue, 2, sure=False)


@pytest.mark.parametrize("text", ["ocean links two", "ocean obviously two", "ocean fer two"])
def test_framing_between_the_word_and_the_number_is_no_second_word(english, text):
    assert english(text, Expect.CLUE) == unsure(Act.CLUE, "ocean", 2)


@pytest.mark.parametrize(
    "text", ["tree, two, think plants", "my clue is big tree for two", "tree, two, as in the plant"]
)
def test_added_meaning_stays_in_the_clue(english, text):
    intent = english(text, Expect.CLUE)
    assert (intent.act, intent.number) == (Act.CLUE, 2) and "tree" in intent.word and " " in intent.word


@pytest.mark.parametrize("word", ["row", "column", "score", "turn", "board", "card"])
@pytest.mark.parametrize("form", ["clue {} 2", "clue, {}, two", "okay, my clue is {} for two"])
def test_a_clue_that_is_called_one_is_never_a_question(english, form, word):
    assert english(form.format(word), Expect.CLUE) == Intent(Act.CLUE, word, 2)


def test_a_title_is_not_cut_down_to_one_word(english):
    assert english("my clue is back to the future for two", Expect.CLUE).word == "back to the future"


@pytest.mark.parametrize("word", ["time", "game", "music", "help", "turn", "board", "team", "card", "money", "phone"])
def test_a_word_of_ordinary_talk_is_a_clue_like_any_other(english, word):
    assert english(f"{word}, three", Expect.CLUE) == Intent(Act.CLUE, word, 3)


@pytest.mark.parametrize(
    "word", ["picture", "paper", "print", "speed", "partner", "duet", "alphabet", "screen", "slow"]
)
@pytest.mark.parametrize(("said", "number"), [("one", 1), ("two", 2)])
def test_a_clue_that_is_a_word_of_the_set_up_changes_nothing(english, word, said, number):
    assert english(f"{word}, {said}", Expect.CLUE) == Intent(Act.CLUE, word, number)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("lemon", Intent(Act.GUESS, "lemon")),
        ("volcano?", unsure(Act.GUESS, "volcano")),
        ("guess volcano?", unsure(Act.GUESS, "volcano")),
        ("I think it's lemon", unsure(Act.GUESS, "lemon")),
        ("I think it's lemmon", unsure(Act.GUESS, "lemon")),
        ("I reckon it has to be ice cream", unsure(Act.GUESS, "ice cream")),
        ("this time we'll go for lemon", unsure(Act.GUESS, "lemon")),
        ("not lemon, castle", unsure(Act.GUESS, "castle")),
        ("the one under anchor", unsure(Act.GUESS, "feather")),
        ("lemon and then castle", unsure(Act.GUESS, "lemon", then=("castle",))),
        ("we want the one in row two, column three", unsure(Act.GUESS, row=2, column=3)),
        ("the one under castle", Intent(Act.UNCLEAR)),
    ],
)
def test_only_a_plain_guess_is_sure(english, text, intent):
    assert english(text, Expect.GUESS) == intent


@pytest.mark.parametrize("text", ["castle or lemon, hmm", "definitely not volcano", "don't pick volcano", "no problem"])
def test_thinking_aloud_is_no_move(english, text):
    assert english(text, Expect.GUESS) == Intent(Act.TALK)


@pytest.mark.parametrize("text", ["maybe three", "just two", "those two", "I need something for three"])
def test_a_spymaster_who_counts_aloud_gives_no_clue(english, text):
    assert english(text, Expect.CLUE) == Intent(Act.TALK)


@pytest.mark.parametrize("text", ["for three", "for 3", "It's for 3.", "my clue is for two", "Let's go for 2."])
def test_a_number_whose_word_never_came_makes_no_clue_of_its_framing(english, text):
    assert english(text, Expect.CLUE).act in (Act.TALK, Act.UNCLEAR)


@pytest.mark.parametrize(
    "text", ["Yeah, go for it", "that's it", "sure", "why not", "go on", "yes please, that's the one"]
)
def test_a_yes_is_taken_as_people_say_it(english, text):
    assert english(text, Expect.ANSWER) == Intent(Act.YES)


@pytest.mark.parametrize(
    "text", ["yeah, but wait", "I guess, unless...", "Yeah, no.", "yes, maybe", "yes, if Ana agrees"]
)
def test_a_doubt_is_a_no(english, text):
    assert english(text, Expect.ANSWER) == Intent(Act.NO)


@pytest.mark.parametrize("code", languages())
def test_no_line_with_a_word_of_doubt_is_a_yes(code):
    book = load(code)
    yes = next(text for text, intent in book.sentences(()) if intent.act is Act.YES)
    lines = [line for doubt in book.doubts for line in (f"{yes}, {doubt}", f"{yes} {yes} {doubt} {yes}")]
    assert [line for line in lines if Intent(Act.YES) in meanings(book, line, Expect.ANSWER, BOARD)] == []


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("How many have we got left to guess?", Intent(Act.GUESSES_LEFT)),
        ("sorry, whose go is it now", Intent(Act.WHOSE_TURN)),
        ("put two minutes on the clock", Intent(Act.TIMER, seconds=120)),
        ("set a timer for forty-five seconds", Intent(Act.TIMER, seconds=45)),
        ("can we have the easy words", Intent(Act.SET_WORDS, options=("easy",))),
        ("I don't know what volcano means", Intent(Act.DEFINE, "volcano")),
        ("Anna and Ben are on the red team", Intent(Act.JOIN_TEAM, side=Side.RED, who="Anna, Ben")),
    ],
)
def test_questions_and_set_up_are_understood_in_ordinary_words(english, text, intent):
    assert replace(english(text, Expect.CLUE), sure=True) == intent


@pytest.mark.parametrize(
    ("code", "text", "expect", "intent"),
    [
        ("nb", "Da sier jeg hav, tre", Expect.CLUE, unsure(Act.CLUE, "hav", 3)),
        ("nb", "jeg tror det må være sitronen", Expect.GUESS, unsure(Act.GUESS, "sitron")),
        ("nb", "i hvert fall ikke sitron", Expect.GUESS, Intent(Act.TALK)),
        ("nb", "ja, kjør på", Expect.ANSWER, Intent(Act.YES)),
        ("sl", "No, rekel bom morje, tri", Expect.CLUE, unsure(Act.CLUE, "morje", 3)),
        ("sl", "mislim, da bomo vzeli limono", Expect.GUESS, unsure(Act.GUESS, "limona")),
        ("sl", "limona pa zagotovo ne", Expect.GUESS, Intent(Act.TALK)),
        ("sl", "ja, seveda", Expect.ANSWER, Intent(Act.YES)),
    ],
)
def test_other_languages_are_understood_with_their_inflections(code, text, expect, intent):
    assert understand(load(code), text, expect, ("sitron", "limona", "motor")) == intent


@pytest.mark.parametrize("code", languages())
@given(data=st.data())
def test_any_text_has_meanings_that_add_up_to_one_at_most(code, data):
    words = st.sampled_from([*list(load_model(code, "").known)[::20], *BOARD, "2", "99999999999999", "?", "...", "-"])
    text = " ".join(data.draw(st.lists(st.one_of(words, st.text(max_size=6)), max_size=9)))
    shares = meanings(load(code), text, data.draw(st.sampled_from(Expect)), BOARD)
    assert sum(shares.values()) <= 1.001 and all((intent.word + intent.who).isprintable() for intent in shares)


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("there are six of us", Act.TWO_TEAMS),
        ("there are only two of us", Act.PLAY_COOP),
        ("you give the clues and I guess", Act.SEAT_SPYMASTER),
        ("what does the number mean?", Act.RULES),
        ("can I use two words?", Act.RULES),
        ("I give up", Act.GIVE_UP),
    ],
)
def test_a_newcomer_is_understood_and_asked_before_anything_changes(english, text, act):
    assert english(text, Expect.CLUE) == unsure(act)


@pytest.mark.parametrize("text", ["skip volcano", "I guess not volcano", "volcano no wait"])
def test_a_card_that_is_turned_down_is_not_offered(english, text):
    assert english(text, Expect.GUESS) == Intent(Act.TALK)


@pytest.mark.parametrize("code", ["nb", "sl"])
def test_a_guest_can_ask_for_english_in_english(code):
    assert understand(load(code), "can we go back to English", Expect.CLUE) == unsure(Act.SET_LANGUAGE, options=("en",))


@pytest.mark.parametrize("word", ["dog", "music", "pizza"])
def test_a_lone_word_that_table_talk_also_has_is_half_a_clue(english, word):
    assert english(word, Expect.CLUE) == Intent(Act.CLUE, word)
