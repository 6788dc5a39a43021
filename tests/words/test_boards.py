import json
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.refusals import message, refused
from voicegame.errors import UserError
from voicegame.rules import Mode
from voicegame.rules.board import DUET_PAIRS
from voicegame.words.boards import read_board

WORDS = ["Blåbær", "ice cream", *(f"word{number}" for number in range(23))]
KEY = ["blue"] * 9 + ["red"] * 8 + ["bystander"] * 7 + ["assassin"]
KEY_A, KEY_B = zip(*DUET_PAIRS.elements(), strict=True)


@pytest.fixture
def read(tmp_path):
    def read(content, mode=Mode.CLASSIC):
        path = tmp_path / "board.json"
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        return read_board(path, mode)

    return read


def test_a_board_keeps_its_spelling_and_its_key(read):
    board = read({"words": WORDS, "key": KEY})
    assert (list(board.words), list(board.faces[0]), board.starter) == (WORDS, KEY, "blue")


def test_a_duet_board_has_two_faces(read):
    assert read({"words": WORDS, "key_a": KEY_A, "key_b": KEY_B}, Mode.DUET).faces == (KEY_A, KEY_B)


def test_a_board_as_people_save_it_is_the_same_board(read):
    words = [" Bla\u030abær", "ice  cream ", *WORDS[2:]]
    text = json.dumps({"Words": words, "KEY": [f"{each.title()} " for each in KEY], "note": 1}, indent=1)
    assert read("\ufeff" + text.replace("\n", "\r\n")) == read({"words": WORDS, "key": KEY})


def test_a_board_as_people_type_it_is_the_same_board(read):
    text = f'```json\n// tonight\n{{\n  "words": {WORDS!r},\n  "key": {json.dumps(KEY)},\n}}\n```'
    assert read(text) == read({"words": WORDS, "key": KEY})


def test_a_board_in_utf16_with_curly_quotation_marks_is_the_same_board(read, tmp_path):
    text = re.sub(r'"(.*?)"', "\u201c\\1\u201d", json.dumps({"words": WORDS, "key": KEY}, ensure_ascii=False))
    (path := tmp_path / "notepad.json").write_text(text, encoding="utf-16")
    assert read_board(path, Mode.CLASSIC) == read({"words": WORDS, "key": KEY})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"words": [,]}', "line 1, column 12"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep"),
        ('{"key": [], "Key": []}', "'key' is given twice"),
        (WORDS, "looks like"),
        ({"words": WORDS}, '"key" is missing'),
        ({"words": WORDS[1:], "key": KEY}, '"words" has 24 entries'),
        ({"words": [*WORDS[:24], 7], "key": KEY}, "quotation marks"),
        ({"words": [*WORDS[:24], "Ice-Cream"], "key": KEY}, "'ice cream' is on the board twice"),
        ({"words": [*WORDS[:24], "a\x1b[2Jb"], "key": KEY}, "control character"),
        ({"words": [*WORDS[:24], " "], "key": KEY}, "no letter"),
        ({"words": WORDS, "key": ["green", *KEY[1:]]}, "'green'.* red, blue"),
        ({"words": WORDS, "key": ["assassin", *KEY[1:]]}, "9 agents"),
        ({"words": WORDS, "key_a": KEY_A, "key_b": KEY_B}, "--mode duet"),
    ],
)
def test_a_bad_board_is_refused_with_its_cause(read, content, cause):
    with refused(f"board.json.*{cause}"):
        read(content)


def test_a_classic_board_is_refused_for_duet(read):
    with refused("--mode classic"):
        read({"words": WORDS, "key": KEY}, Mode.DUET)


VALUES = st.recursive(st.none() | st.integers() | st.text(), st.lists, max_leaves=5)


@pytest.mark.slow
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.text() | VALUES.map(lambda value: {"words": [value, *WORDS[1:]], "key": KEY}))
def test_any_text_gives_a_board_or_one_message(read, content):
    try:
        assert list(read(content).words[1:]) == WORDS[1:]
    except UserError as error:
        assert message(error).isprintable()
