"""Expects a refusal, by the message that the command line would print for it."""

import re
from contextlib import contextmanager

import pytest

from voicegame.errors import UserError
from voicegame.language.phrasebook import load


def message(error):
    return load("en").explain(error)


@contextmanager
def refused(pattern):
    with pytest.raises(UserError) as caught:
        yield
    assert re.search(pattern, message(caught.value))
    assert message(caught.value).isprintable()
