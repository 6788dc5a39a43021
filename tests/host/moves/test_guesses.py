import pytest

from tests.table import KEY, WORDS, duet_words
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent


def test_a_spoken_guess_reveals_nothing_until_a_yes(guessing):
    assert guessing.say("pirate") == "Pirate?"
    assert (guessing.state.pending, guessing.view.revealed) == ("pirate", {})
    assert guessing.say("yes") == "Pirate is red. 2 guesses left."


@pytest.mark.parametrize("line", ["no", "yeah, but wait", "score", "no, I don't think so"])
def test_a_later_yes_does_not_confirm_a_read_back_that_was_dropped(guessing, line):
    guessing.say("shadow", line, "yes")
    assert not guessing.view.revealed


def test_repeat_and_a_mumble_ask_the_question_again(guessing):
    guessing.say("pirate")
    assert guessing.say("repeat") == "Pirate?"
    assert guessing.say(Intent(Act.UNCLEAR)).endswith("Pirate?")
    assert not guessing.view.revealed


@pytest.mark.parametrize(
    ("answer", "reply"), [("yes, or maybe rocket", "Which word, then?"), ("yes, rocket", "Rocket?")]
)
def test_a_yes_that_names_another_word_reveals_nothing(guessing, answer, reply):
    assert guessing.say("pirate", answer) == reply
    assert not guessing.view.revealed


def test_no_with_another_word_reads_that_one_back(guessing):
    assert guessing.say("pirate", "no, rocket") == "Rocket?"


def test_a_near_tie_is_asked_about(guessing):
    assert guessing.send(Intent(Act.WHICH, options=("pirate", "pillow")), Source.VOICE) == "Pirate or pillow?"
    assert guessing.say("the second one").startswith("Pillow is red.")


def test_a_word_that_answers_which_is_still_read_back(guessing):
    guessing.send(Intent(Act.WHICH, options=("pirate", "pillow")), Source.VOICE)
    assert guessing.say("pillow") == "Pillow?"


def test_a_typed_guess_counts_at_once_unless_it_is_a_near_miss(guessing):
    assert guessing.type("guess turtel").startswith("Turtle is red.")
    assert guessing.type("guess pocket") == "Did you mean rocket?"
    assert list(guessing.view.revealed) == ["turtle"]


def test_a_word_off_the_board_or_covered_costs_nothing(guessing):
    assert "not on the board" in guessing.type("spaghetti")
    assert "already covered" in guessing.say("pirate", "yes", "pirate")
    assert "1 to 5" in guessing.type("row 6 column 1")
    assert guessing.view.guesses_left == 2


def test_after_two_misses_the_game_suggests_row_and_column(guessing):
    assert "row two" not in guessing.say("pirate", "no")
    assert "row two, column three" in guessing.say("rocket", "no")
    assert guessing.say("row two, column three") == "Mirror?"


def test_a_denied_word_is_kept_from_the_listener_for_a_while(guessing):
    guessing.say("pirate", "no")
    assert guessing.host.context.refused == ("pirate",)
    guessing.wait(21)
    assert guessing.host.context.refused == ()


def test_words_that_sound_the_same_are_told_apart_by_position(table):
    t = table(words=["night", "knight", *WORDS[2:]])
    assert t.say("tree two", "night") == "Night in row 1, column 1 or knight in row 1, column 2?"


def test_a_spoken_cover_is_read_back_alike_whatever_the_card_is(table):
    t = table()
    t.type("rockets 2")
    assert [t.say(f"cover {word}") for word in ("robot", "shadow")] == ["Cover robot?", "Cover shadow?"]
    assert t.view.notes == ()
    refusals = {t.type(f"cover {word}").removeprefix(word.title()) for word in ("pirate", "honey", "shadow")}
    assert len(refusals) == 1


def test_a_late_guess_is_not_taken_for_a_cover(table):
    t = table()
    t.type("rockets 2", "robot", "guess robot")
    assert (t.view.revealed, t.view.notes) == ({}, ())


@pytest.mark.parametrize("line", ["pass", "undo", "rematch", "quit"])
def test_what_cannot_be_taken_lightly_is_confirmed_by_voice(guessing, line):
    guessing.type("pirate")
    before = guessing.view
    guessing.say(line)
    assert guessing.state.asking
    assert guessing.view == before
    guessing.say("yes")
    assert guessing.ended.wait(10) if line == "quit" else guessing.view != before


def test_in_sudden_death_the_game_asks_who_guesses(table):
    t = table("duet", settings={"game.players": ["Ana", "Bo"]})
    t.type(*["rockets 1", "reject"] * 9)
    first, second, *_ = duet_words("agent", "bystander")
    assert t.type(first) == "Who guesses: Ana or Bo?"
    t.type("Bo", f"Bo guesses {second}")
    assert t.view.revealed == {first: "agent", second: "agent"}


def test_nothing_that_is_said_depends_on_the_unrevealed_key(table):
    script = ["tree two", "shadow", "no", "pirate", "yes", "where is shadow", "read the board", "score", "help", "pass"]
    script += ["yes", "rockets two", "yes", "cover rocket", "no", "skip", "show the key", "review", "history"]
    lines = []
    for key in (KEY, [KEY[0], *reversed(KEY[1:])]):
        t = table(key=key)
        t.say(*script)
        lines.append([(snapshot.as_json(), snapshot.version, snapshot.banner) for snapshot in t.snapshots])
    assert lines[0] == lines[1]


@pytest.mark.parametrize("said", ["too", "to", "two", Intent(Act.CHOICE, number=2, sure=False)])
def test_a_choice_that_might_be_chance_talk_is_read_back(guessing, said):
    guessing.send(Intent(Act.WHICH, options=("pirate", "shadow")), Source.VOICE)
    assert guessing.say(said) == "Shadow?"
    assert not guessing.view.revealed


def test_a_spoken_answer_to_who_guesses_does_not_reveal_a_typed_word_unasked(table):
    t, word = table("duet"), duet_words("agent", "bystander")[0]
    t.type(*["rockets 1", "reject"] * 9, word)
    t.say("too")
    assert (t.view.revealed, t.state.pending) == ({}, word)


def test_further_guesses_are_confirmed_one_at_a_time_and_dropped_when_the_turn_ends(guessing):
    guessing.send(Intent(Act.GUESS, "pirate", sure=False, then=("honey", "shadow")), Source.VOICE)
    assert guessing.say("yes") == "Pirate is red. 2 guesses left. Honey?"
    guessing.say("yes", "yes")
    assert list(guessing.view.revealed) == ["pirate", "honey"]


def test_taking_back_a_read_back_leaves_the_guess_before_it(guessing):
    guessing.type("pirate", "dragon?", "take it back", "yes")
    assert list(guessing.view.revealed) == ["pirate"]
