"""What must hold for every language."""

import string
import tomllib

import pytest
from babel import Locale
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.audio.problems import Problem
from voicegame.language.intents import Act, Expect
from voicegame.language.phrasebook import PHRASES, languages, load
from voicegame.rules import Refusal, Remark
from voicegame.saves.store import Trouble
from voicegame.words.judge import Reason

ENGLISH = load("en")
NEVER_SAID = {Act.MEAN, Act.WHICH, Act.UNCLEAR, Act.TALK, Act.OWN_CARDS, Act.WORD_LIST, Act.SET_UP}

pytestmark = pytest.mark.parametrize("code", languages())


def forms(saying):
    return [saying] if isinstance(saying, str) else list(saying.values())


def fields(saying):
    return {name for form in forms(saying) for _, name, _, _ in string.Formatter().parse(form) if name}


def test_no_saying_is_missing_and_each_has_the_same_fields_as_in_english(code):
    sayings = load(code).sayings
    assert set(sayings) == set(ENGLISH.sayings)
    assert {key: fields(saying) for key, saying in sayings.items()} == {
        key: fields(saying) for key, saying in ENGLISH.sayings.items()
    }


def test_every_plural_form_of_the_language_is_given(code):
    wanted = {Locale.parse(code).plural_form(count) for count in range(200)}
    assert all(set(saying) >= wanted for saying in load(code).sayings.values() if not isinstance(saying, str))


def test_every_reason_has_its_saying(code):
    kinds = {"refusal": Refusal, "judge": Reason, "problem": Problem, "saving": Trouble, "history": Remark}
    assert {f"{table}.{value}" for table, kind in kinds.items() for value in kind} <= set(load(code).sayings)


def test_everything_can_be_asked_for(code):
    assert set(tomllib.loads((PHRASES / code / "hear.toml").read_text("utf-8"))["hear"]) == set(Act) - NEVER_SAID


def test_every_phrase_is_understood_as_what_it_was_written_for(code):
    book = load(code)
    one_of_each = {(intent.act, len(text), text[:3]): (text, intent) for text, intent in book.sentences(["zebra"])}
    for text, intent in one_of_each.values():
        assert book.parse(text, Expect.GUESS) == intent, text


@settings(max_examples=80)
@given(data=st.data())
def test_arbitrary_text_is_parsed_or_not_understood_and_comes_out_printable(code, data):
    book = load(code)
    pieces = st.one_of(
        st.text(max_size=12), st.sampled_from([*book.reserved, "{word}", "[", "(a|b)", "<x>", "\x1b[2J"])
    )
    intent = book.parse(" ".join(data.draw(st.lists(pieces, max_size=8))), data.draw(st.sampled_from(Expect)))
    assert intent is None or intent.act is Act.OWN_CARDS or (intent.word + intent.who).isprintable()
