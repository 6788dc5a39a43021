import pytest

from tests.table import KEY, WORDS
from voicegame.cli.opening import Start
from voicegame.rules import Side
from voicegame.words.clashes import clashes


def test_a_swap_keeps_the_key_and_the_game_and_survives_a_restart(table):
    t = table()
    number = t.state.game_number
    assert "takes the place of cactus, in row 1, column 4" in t.type("swap cactus")
    t = table(start=Start(resume=True))
    new = t.view.words[3]
    assert new not in WORDS and not [pair for pair in clashes(t.view.words, "en") if new in pair]
    assert (list(t.host.spymaster_view(Side.RED).key.values()), t.state.game_number) == (KEY, number)
    assert t.view.dealt == tuple(WORDS)
    assert f"{new.capitalize()} is red." in t.type("zzz 1", f"guess {new}")


def test_a_swap_is_read_back_can_be_undone_and_must_come_before_the_first_clue(table):
    t = table()
    assert t.say("swap cactus") == t.type("swap cactos", "no", "swap cacti") == "Swap cactus for another word?"
    assert t.type("yes", "undo").startswith("Cactus is back.")
    assert "only before the first clue" in t.type("tree 2", "swap cactus")
    assert t.view.words == tuple(WORDS)


def test_a_list_of_just_25_words_borrows_one_for_a_swap(table, tmp_path):
    (path := tmp_path / "own.txt").write_text("\n".join(WORDS))
    t = table(start=Start(seed=1), settings={"game.wordlists": [str(path)]})
    t.type("swap cactus")
    assert len(set(t.view.words) - set(WORDS)) == 1


def test_neither_the_new_word_nor_a_meaning_depends_on_the_key(table):
    other = [*KEY[:3], KEY[-1], *KEY[4:-1], KEY[3]]
    lines = ("what does cactus mean", "swap cactus")
    first, second = ([t.type(line) for line in lines] for t in (table(), table(key=other)))
    assert first == second


@pytest.mark.parametrize(
    ("language", "line", "senses"),
    [
        ("en", "what does bark mean", ["trees", "dog"]),
        ("en", "what does mouse mean", ["rodent", "computer"]),
        ("en", "what does turkey mean", ["bird", "country"]),
        ("en", "what does guinea mean", ["coin", "republic"]),
        ("nb", "hva betyr mus", ["gnager", "datamaskin"]),
        ("sl", "kaj pomeni list", ["rastlin", "papir"]),
    ],
)
def test_a_word_is_told_in_all_its_main_senses(table, language, line, senses):
    reply = table(settings={"game.language": language}).type(line)
    assert all(sense in reply for sense in senses)


def test_a_card_with_no_definition_is_offered_for_a_swap(table):
    t = table(words=["zorblax", *WORDS[1:]])
    assert t.type("what does zorblax mean") == "I have no definition of zorblax. You can say: swap zorblax."
