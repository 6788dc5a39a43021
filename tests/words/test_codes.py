import json
from hashlib import sha256
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from tests.refusals import refused
from voicegame.pictures.deck import deck
from voicegame.rules import Mode
from voicegame.words import codes
from voicegame.words.clashes import clashes
from voicegame.words.lists import built_in, read_words
from voicegame.words.picture_cards import on_board

# Printed sheets depend on these. Add to them for a new edition, and never change one.
PRINTED = json.loads(Path(__file__).with_name("printed.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("code", PRINTED["boards"])
def test_a_code_gives_the_same_words_and_key_in_every_release(code):
    board, mode, language = codes.board_for(code, PRINTED["boards"][code][0])
    key = " ".join("".join("x" if each == "assassin" else each[:2] for each in face) for face in board.faces)
    assert [language, mode, " ".join(board.words), key] == PRINTED["boards"][code]


def test_an_edition_never_changes():
    texts = {path.name: path.read_text(encoding="utf-8") for path in codes.EDITIONS.iterdir()}
    assert {name: sha256(text.encode()).hexdigest() for name, text in texts.items()} == PRINTED["editions"]


@pytest.mark.parametrize("name", built_in())
def test_the_latest_edition_has_the_words_of_its_list(name):
    latest = json.loads(max(codes.EDITIONS.glob(f"??-{name}.json")).read_text(encoding="utf-8"))
    assert tuple(latest["clashes"]) == read_words(name), "The list has changed: freeze it, as docs/words.md shows."


@pytest.mark.parametrize("mode", Mode)
def test_a_new_code_keeps_its_mode_and_its_sound_alikes_apart(mode):
    for seed in range(10):
        board, *rest = codes.board_for(codes.new_code("en", mode, Random(seed)))
        assert rest == [mode, "en"]
        assert clashes(board.words, "en") == []


def test_the_latest_edition_of_pictures_has_the_whole_deck_and_no_edition_a_card_that_is_gone():
    editions = [json.loads(path.read_bytes())["clashes"] for path in sorted(codes.EDITIONS.glob("??-pictures.json"))]
    assert list(editions[-1]) == list(deck()), "The deck has changed: freeze it, as docs/pictures.md shows."
    assert all(set(edition) <= set(deck()) for edition in editions)


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.COOP])
def test_a_picture_code_gives_the_same_cards_and_key_in_every_language_and_no_thing_twice(mode):
    for seed in range(20):
        code = codes.new_code(codes.PICTURES, mode, Random(seed))
        (english, its_mode, _), (norwegian, *_) = codes.board_for(code), codes.board_for(code, "nb")
        pictures = on_board(english.words, "en").values()
        assert (its_mode, english.faces) == (mode, norwegian.faces)
        assert [each.id for each in pictures] == [each.id for each in on_board(norwegian.words, "nb").values()]
        things = [thing for picture in pictures for thing in picture.things]
        assert len(pictures) == 20 and len(set(things)) == len(things)


def test_no_code_stands_for_duet_with_pictures():
    with refused("doesn't know"):
        codes.board_for(codes.new_code(codes.PICTURES, Mode.DUET, Random(1)))


def test_a_new_edition_leaves_old_codes_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(codes, "EDITIONS", tmp_path)
    words = read_words("kitchen")
    monkeypatch.setattr(codes, "read_words", lambda name: words[:40])
    codes.freeze("kitchen")
    old = codes.new_code("kitchen", Mode.DUET, Random(1))
    before = codes.board_for(old)
    monkeypatch.setattr(codes, "read_words", lambda name: words[40:80])
    codes.freeze("kitchen")
    assert codes.board_for(old) == before
    assert set(codes.board_for(codes.new_code("kitchen", Mode.DUET, Random(1)))[0].words) <= set(words[40:80])


def test_either_team_starts_and_the_assassin_lies_anywhere():
    rng = Random(1)
    boards = [codes.board_for(codes.new_code("kitchen", Mode.CLASSIC, rng))[0] for _ in range(150)]
    assert {board.starter for board in boards} == {"red", "blue"}
    assert len({board.faces[0].index("assassin") for board in boards}) == 25


def test_one_wrong_digit_or_two_swapped_are_refused():
    code = codes.new_code("en", Mode.CLASSIC, Random(1)).replace(" ", "")
    slips = {code[:at] + digit + code[at + 1 :] for at in range(9) for digit in "0123456789"}
    slips |= {code[:i] + code[j] + code[i + 1 : j] + code[i] + code[j + 1 :] for i, j in combinations(range(9), 2)}
    for slip in slips - {code}:
        with refused("wrong digit"):
            codes.board_for(slip)


def test_spaces_and_hyphens_do_not_matter():
    code = codes.new_code("en", Mode.COOP, Random(1))
    assert codes.board_for(code) == codes.board_for(code.replace(" ", "-")) == codes.board_for(" ".join(code))


@pytest.mark.parametrize(("code", "cause"), [("1234", "9 digits"), ("²" * 9, "9 digits"), ("990 000 008", "update")])
def test_what_is_no_code_is_refused_with_its_cause(code, cause):
    with refused(cause):
        codes.board_for(code)


def test_a_list_of_ones_own_has_no_code():
    with refused("built-in"):
        codes.new_code("mine.txt", Mode.CLASSIC, Random(1))
