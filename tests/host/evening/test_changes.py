from random import Random

import pytest

from tests.game import typed
from tests.table import WORDS
from voicegame.cli.opening import Start
from voicegame.rules import Mode
from voicegame.settings import load_settings
from voicegame.words.codes import board_for, new_code
from voicegame.words.lists import read_words


def is_from(t, name):
    return set(t.view.words) <= set(read_words(name))


def test_before_the_first_move_a_list_or_a_language_deals_again_and_undo_takes_it_back(table):
    t = table()
    t.type("use the easy words")
    assert is_from(t, "easy")
    assert "Nytt spill" in t.type("play in Norwegian")
    assert is_from(t, "nb") and t.state.language == "nb"
    t.type("angre")
    assert is_from(t, "easy") and (load_settings().game.language, load_settings().game.wordlists) == ("en", ("easy",))


def test_later_they_count_from_the_next_game_even_across_a_restart(table):
    t = table()
    t.type("tree 2")
    for line in ("play in Slovenian", "forbid compounds"):
        assert t.type(line).endswith("That counts from the next game.")
    t = table(start=Start(resume=True))
    assert (t.view.words, t.state.language, t.view.house_rules.compounds) == (tuple(WORDS), "en", "ask")
    t.type("rematch")
    assert is_from(t, "sl") and t.view.house_rules.compounds == "forbid"


def test_a_house_rule_before_the_first_move_counts_on_the_same_board(table):
    t = table()
    t.type("allow compounds")
    t = table(start=Start(resume=True))
    t.type("toy story 2", "undo", "dragonfly 1")
    assert (t.view.words, t.view.phase) == (tuple(WORDS), "guess")


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        (
            "en",
            "forbid names|play with eleven turns|the timer ends the turn|time every turn|"
            "set the level to bold|use push listening|change the wake word to jarvis",
        ),
        (
            "nb",
            "forby navn|spill med elleve runder|klokka avslutter turen|ta tiden på hver tur|"
            "sett nivået til dristig|lytt med knapp|endre vekkeordet til jarvis",
        ),
        (
            "sl",
            "prepovej imena|igrajmo enajst potez|ura konča potezo|meri čas vsako potezo|"
            "nastavi raven na drzno|poslušaj na način gumb|spremeni klicno besedo v jarvis",
        ),
    ],
)
def test_each_change_is_remembered_in_every_language(table, language, lines):
    table(settings={"game.language": language}).type(*lines.split("|"))
    settings = load_settings()
    rules, hearing = settings.house_rules, settings.hearing
    assert (rules.names, rules.duet_turns, rules.timer_forfeits) == ("forbid", 11, True)
    assert (settings.game.timer_every_turn, settings.computer.level) == (True, "bold")
    assert (hearing.listen, hearing.wake_word) == ("push", "jarvis")


@pytest.mark.parametrize("line", ["play in Norwegian", "use the easy words", "use push listening"])
def test_a_spoken_change_that_could_end_the_evening_waits_for_a_yes(table, line):
    t, before = table(), load_settings()
    assert t.say(line).endswith("?")
    t.say("no")
    assert (t.view.words, load_settings()) == (tuple(WORDS), before)


def test_a_spoken_wake_word_is_spelt_back(table):
    assert table().say("change the wake word to jarvis").startswith("Jarvis: J, A, R, V, I, S.")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("change the wake word to undo", "won't do"),
        ("change the wake word to 123", "won't do"),
        ("change the wake word to pirate", "on the board"),
        ("play with five turns", "9, 10 or 11"),
    ],
)
def test_a_change_that_cannot_work_is_refused_with_its_cause(table, line, cause):
    before = load_settings()
    assert cause in table().type(line)
    assert load_settings() == before


def test_an_english_list_reaches_no_norwegian_game_unasked(table):
    assert "bare på engelsk" in table(settings={"game.language": "nb"}).type("bruk de lette ordene")
    table().type("use the easy words")
    assert set(typed("--language", "nb")[0]["words"]) <= set(read_words("nb"))


def test_a_printed_code_brings_its_language_with_it(table):
    t, code = table(), new_code("nb", Mode.CLASSIC, Random(1))
    t.type(f"code {code}")
    assert (t.view.words, t.state.language) == (board_for(code)[0].words, "nb")


def test_the_opening_question_comes_again_after_a_change(table):
    t = table(start=Start(), interviews=True)
    assert t.say("call the red team Foxes").endswith("Which game: classic, co-op or Duet?")
    assert t.say("play in Norwegian", "yes").endswith("Hva vil dere spille: klassisk, samarbeid eller Duett?")
    assert t.say("duett").startswith("Nytt spill: Duett.")


def test_the_set_up_is_read_out(table):
    assert "Acronyms are forbidden. I ask about homophones." in table().type("forbid acronyms", "read the settings")


@pytest.mark.parametrize(
    ("language", "lines", "offered", "dealt"),
    [
        ("en", ("change the language", "Slovenian"), "English, Norwegian or Slovenian?", "sl"),
        ("en", ("which word lists are there", "kitchen"), "standard, easy, kitchen", "kitchen"),
        ("nb", ("bytt språk", "engelsk"), "slovensk?", "en"),
        ("sl", ("zamenjaj jezik", "norveščina"), "angleščina", "nb"),
    ],
)
def test_a_table_that_names_no_language_or_list_is_told_the_choices(table, language, lines, offered, dealt):
    t = table(settings={"game.language": language})
    assert offered in t.type(lines[0])
    t.type(lines[1])
    assert is_from(t, dealt)
