import tomllib

import pytest

from fitting.talk.examples import read_examples
from fitting.talk.fit import FINGERPRINT, fingerprint
from voicegame.language.intents import KEY_STEPS, Act
from voicegame.language.phrasebook import PHRASES, languages, load
from voicegame.language.talk.labels import LABELS
from voicegame.language.talk.model import FITTED

pytestmark = pytest.mark.parametrize("code", languages())


def test_the_fitted_model_is_in_step_with_the_examples(code):
    fitted = (FITTED / code / FINGERPRINT).read_text(encoding="utf-8").strip()
    assert fitted == fingerprint(load(code), read_examples(code)), f"Run: python -m fitting.talk {code}"


def test_a_changed_example_is_noticed(code):
    book, examples = load(code), read_examples(code)[:30]
    assert fingerprint(book, examples) != fingerprint(book, [*examples[:-1], examples[-1]._replace(text="changed")])


def test_everything_that_can_be_said_has_examples(code):
    said = set(tomllib.loads((PHRASES / code / "hear.toml").read_text("utf-8"))["hear"]) - KEY_STEPS
    assert {example.label for example in read_examples(code)} == said | {Act.TALK} | LABELS - {*Act}
