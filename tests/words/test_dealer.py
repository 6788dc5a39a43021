import json
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from voicegame.language import phrasebook
from voicegame.words.clashes import clashes, reserved_clashes
from voicegame.words.dealer import deal_words
from voicegame.words.lists import built_in, read_words

POOL = read_words("en")
SEEDED = json.loads(Path(__file__).with_name("seeded.json").read_bytes())  # written by release 36257be
RHYMES = ("bat", "cat", "fat", "hat", "mat", "pat", "rat", "sat")
DISTINCT = deal_words(POOL, Random(0), "en", reserved=["three", "computer", *RHYMES])


@pytest.mark.parametrize("name", [pytest.param(name, marks=[pytest.mark.slow] * (name != "en")) for name in built_in()])
def test_a_board_has_25_words_and_no_sound_alikes(name):
    for seed in range(10):
        words = deal_words(read_words(name), Random(seed), built_in()[name])
        assert len(set(words)) == 25
        assert clashes(words, built_in()[name]) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", built_in())
def test_hardly_a_built_in_word_sounds_like_a_command(name):
    """The dealer skips such words, but a board code can't. Versions of eSpeak differ on a few."""
    language, words = built_in()[name], read_words(name)
    found = reserved_clashes(words, phrasebook.load(language).reserved, language)
    assert len(found) <= len(words) // 100, found


def test_the_seed_fixes_the_deal():
    assert deal_words(POOL, Random(1), "en") == deal_words(POOL, Random(1), "en") != deal_words(POOL, Random(2), "en")


@pytest.mark.parametrize("name", SEEDED)
def test_a_seed_deals_the_same_board_in_every_release(name):
    """The list, its pronunciations and the reserved words all count. Other languages depend on eSpeak's version."""
    pool, reserved = read_words(name), phrasebook.load("en").reserved
    boards = [deal_words(pool, Random(seed), "en", reserved) for seed in range(30)]
    assert sha256(repr(boards).encode()).hexdigest() == SEEDED[name]


def test_a_word_like_a_number_or_the_wake_word_is_left_out():
    for seed in range(5):
        words = deal_words([*DISTINCT, "tree", "commuter"], Random(seed), "en", reserved=["three", "computer"])
        assert set(words) == set(DISTINCT)


def test_a_tables_own_words_are_all_dealt_but_few_like_a_command_at_a_time():
    like_commands = {"pass", "code", "score", "help", "stop", "review"}
    pool, reserved = [*DISTINCT, *sorted(like_commands)], phrasebook.load("en").reserved
    boards = [set(deal_words(pool, Random(seed), "en", reserved, is_own=True)) for seed in range(10)]
    assert set().union(*boards) == set(pool)
    assert max(len(board & like_commands) for board in boards) == 3


def test_recent_words_are_avoided():
    assert set(deal_words(POOL, Random(3), "en", recent=POOL[:400])).isdisjoint(POOL[:400])


def test_when_all_words_are_recent_the_last_game_is_avoided():
    assert set(deal_words(POOL[:100], Random(3), "en", recent=POOL[:100])).isdisjoint(POOL[:25])


def test_a_small_list_of_sound_alikes_still_deals():
    pool = [*DISTINCT[:17], *RHYMES]
    assert sorted(deal_words(pool, Random(4), "en", reserved=["that"], recent=pool)) == sorted(pool)
