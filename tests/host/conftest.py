import pytest


@pytest.fixture
def guessing(table):
    t = table()
    t.type("tree 2")
    return t
