from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.table import BLUE, BYSTANDERS, RED, WORDS
from voicegame.cli.opening import Start
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.language.phrasebook import load
from voicegame.rules import Mode
from voicegame.settings import load_settings
from voicegame.words.codes import board_for, new_code


def test_a_rematch_has_25_other_words_and_changes_spymasters(table):
    t = table()
    assert "Change spymasters." in t.say("tree two", "shadow", "yes", "rematch", "yes")
    assert not set(t.view.words) & set(WORDS)
    assert t.view.history == ()


@pytest.mark.parametrize("moves", [["score"], ["tree 2", "shadow"]])
def test_a_spoken_rematch_waits_for_a_yes_before_the_first_clue_and_after_the_end(table, moves):
    t = table()
    t.type(*moves)
    assert t.say("rematch") == "Start a new game?"
    t.say("no")
    assert t.view.words == tuple(WORDS)


def test_naming_a_mode_in_full_answers_which_game(table):
    t = table(start=Start(), interviews=True)
    assert t.say("let's play Duet").startswith("A new game of Duet.")


def test_a_seed_fixes_the_deal_and_other_deals_avoid_recent_words(table):
    first, second = (table(start=Start(seed=7)).view.words for _ in range(2))
    assert first == second
    assert not set(table(start=Start()).view.words) & set(first)


def test_names_replace_the_sides_and_the_rematch_says_who_is_spymaster(table):
    t = table()
    t.say("I'm Ana", "yes", "I'm Bo", "yes")
    assert t.say("let's play Duet", "yes").endswith("Ana, your clue.")
    assert "Bo may guess" in t.type("zzz 1")
    assert "It is Bo's turn to be spymaster." in t.type("rematch")


def test_three_players_change_only_the_wording(table):
    assert table(settings={"game.three_players": True}).type("tree 2") == "Tree, two. Guesser, 3 guesses for red."


def test_replies_get_shorter_after_the_first_turns_or_on_request(table):
    t = table()
    for word in BYSTANDERS[:4]:
        t.type("tree 2", word)
    assert t.type("tree 2") == "Tree, two. 3 guesses."
    assert t.type("undo", "longer", "tree 2") == "Tree, two. Red has 3 guesses."


def test_the_voice_reaches_400_words_a_minute_and_is_remembered(table):
    assert table().say(*["faster"] * 5) == "400 words a minute."
    table().say("quieter", "shorter")
    voice = load_settings().voice
    assert (voice.rate, voice.volume, voice.replies) == (400, 0.5, "short")


def test_the_timer_says_when_it_runs_out_and_forfeits_only_by_house_rule(table):
    for forfeits, turn in ((False, "red"), (True, "blue")):
        t = table(settings={"house_rules.timer_forfeits": forfeits})
        t.say("start the timer")
        t.now += 90
        t.wait_for(lambda t=t: t.state.say.startswith("Time is up."))
        assert (t.view.turn, t.state.timer) == (turn, None)


def test_a_move_stops_the_timer(table):
    t = table()
    t.say("timer", "tree two")
    assert t.state.timer is None


def test_pause_stops_moves_and_the_timer(table):
    t = table()
    t.say("start the timer")
    t.now += 30
    t.say("pause")
    t.now += 200
    assert "paused" in t.say("tree two")
    assert "60 seconds are left." in t.say("resume")
    assert t.view.phase == "clue"
    assert t.say("pause", "continue").startswith("We go on.")


def test_after_a_long_silence_the_first_reply_says_where_the_game_stands(table):
    t = table()
    t.say("tree two")
    t.now += 600
    assert t.say("pirate") == "Red has 9 left, and blue has 8. The clue is tree, two. Red to guess. Pirate?"
    assert t.say("yes").startswith("Pirate is red.")


def test_the_household_keeps_its_best_scores(table):
    table("coop").type("tree 1", BLUE[0], f"cover {BLUE[1]}", "tree 9", *RED)
    t = table("coop")
    assert "That is a new best." in t.type("tree 9", *RED)
    assert t.say("best scores").endswith("8, 6.")


def test_a_tap_that_was_aimed_at_an_older_state_is_refused(table):
    t = table()
    t.type("tree 2")
    seen = t.state.version
    t.send("pirate", Source.PAGE, seen=seen)
    t.send("rocket", Source.PAGE, seen=seen)
    assert (t.accepted, list(t.view.revealed)) == (False, ["pirate"])
    t.say("turtle")
    seen = t.state.version
    t.say("shadow")
    t.send("yes", Source.PAGE, seen=seen)
    assert not t.accepted


def test_a_spoken_code_starts_that_game_and_reveals_say_where_the_word_lies(table):
    code = new_code("en", Mode.COOP, Random(1))
    t = table()
    t.say("code", *code.split())
    assert (t.view.words, t.view.mode) == (board_for(code)[0].words, Mode.COOP)
    assert "Row 2, column 3." in t.type("zzz 1", "row 2 column 3")
    assert "not right" in t.type(f"code {code[:-1]}{(int(code[-1]) + 1) % 10}")


def test_the_tables_own_cards_get_a_key_and_a_warning_of_sound_alikes(table):
    t, cards = table(), ["night", "knight", *WORDS[2:]]
    assert "Night and knight sound alike" in t.type("cards: " + ", ".join(cards))
    assert t.view.words == tuple(cards)
    t.type("\n".join(WORDS))
    assert t.view.words == tuple(WORDS)
    assert "those are 26" in t.type("cards " + ", ".join([*cards, "extra"]))


def test_the_lesson_is_a_practice_turn_that_leaves_the_game_as_it_was(table):
    t = table()
    t.type("tree 2", "pirate")
    before = t.view
    assert "fruit, two" in t.say("teach me")
    assert "apple" in t.say("fruit two")
    assert "Apple is red." in t.say("apple", "yes")
    assert "Back to your game." in t.say("pass", "yes")
    assert t.view == before == table(start=Start(resume=True)).view


def test_the_first_run_gets_to_the_first_clue_by_voice_and_remembers_how_the_key_is_had(table):
    t = table(start=Start(), interviews=True)
    assert t.state.say == "Which game: classic, co-op or Duet?"
    assert t.say("help").endswith("Which game: classic, co-op or Duet?")
    assert t.say("teach me", "stop").endswith("Which game: classic, co-op or Duet?")
    assert t.say("co-op").endswith("phones, paper, earphone or screen?")
    assert "Spymaster, your clue." in t.say("screen")
    assert table(start=Start(Mode.DUET), interviews=True).state.options == ()


def test_play_offers_to_go_on_with_an_unfinished_game_until_that_is_declined(table):
    table().type("tree 2", "pirate")
    t = table(start=Start(), interviews=True, settings={"game.key": "screen"})
    assert t.state.say == "There is an unfinished game. Go on with it?"
    assert t.say("yes").startswith("We go on. Red has 8 left")
    assert table(start=Start(), interviews=True).say("no").startswith("Which game")
    assert table(start=Start(), interviews=True).state.say.startswith("Which game")


PHRASES = sorted({intent.act: text for text, intent in load("en").sentences(["pirate"])}.values())
LINES = [line for line in PHRASES if line not in ("stop the game",) and not line.startswith("be ")]


@pytest.mark.slow
@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    mode=st.sampled_from(Mode),
    lines=st.lists(
        st.tuples(
            st.sampled_from([*LINES, *["tree 2", "rockets 1", "yes", "robot", "no, 3"] * 8]) | st.text(),
            st.sampled_from(Source),
        ),
        min_size=10,
        max_size=40,
    ),
)
def test_any_line_at_any_time_gets_a_reply(table, mode, lines):
    t = table(mode)
    assert all(t.send(line, source) for line, source in lines)


def test_the_table_is_told_of_a_heading_that_was_skipped_in_a_file_or_a_paste(table, tmp_path):
    (path := tmp_path / "mine.csv").write_text(text := "\n".join(["Word", *WORDS]))
    t = table(start=Start(seed=1), settings={"game.wordlists": [str(path)]})
    assert "mine.csv: I skipped 'word' as a heading." in t.state.say
    assert "I skipped 'word'" in table(start=Start(cards=path)).state.say
    assert t.send(Intent(Act.WORD_LIST, text), Source.PAGE).startswith("I skipped 'word'")
