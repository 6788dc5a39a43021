import pytest

from voicegame.hearing.engines.whisper.transcript import Word, before_echo


@pytest.mark.parametrize(
    ("wake_word", "written", "told"),
    [
        ("computer", "tree, 2. Computer, tree", "tree, 2."),
        ("computer", "brown, Compute", "brown,"),
        ("datamaskin", "frukt, 2. Datamask", "frukt, 2."),
        ("computer", "compute", "compute"),
        ("computer", "ice comet", "ice comet"),
        ("", "tree, 2. tree, 2. tr", "tree, 2."),
        ("", "No, no, not that one.", "No, no, not that one."),
        ("", "I think I want lemon, not the other lemon", "I think I want lemon, not the other lemon"),
        ("", "row 2, column 2", "row 2, column 2"),
    ],
)
def test_a_second_telling_is_cut_off_even_inside_the_wake_word(wake_word, written, told):
    words = [Word(step, written=text) for step, text in enumerate(written.split())]
    assert " ".join(word.written for word in before_echo(words, wake_word, {"2"})) == told
