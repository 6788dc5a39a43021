import numpy as np
import pytest

from voicegame.downloads import store
from voicegame.players import preparation
from voicegame.players.mentions import index_mentions
from voicegame.players.preparation import Knowledge
from voicegame.words import wordnet
from voicegame.words.embeddings import MiniLM


@pytest.fixture
def made():
    vectors = np.random.default_rng(0).random((2, 4)).astype(np.float16)
    return Knowledge(["tree", "fish"], vectors, index_mentions(wordnet.senses("manta")))


def test_what_is_kept_comes_back_and_nothing_else_is_left(made, tmp_path):
    path = tmp_path / "models" / "kept.npz"
    preparation.keep(made, path)
    kept = preparation.load(path)
    assert kept.words == made.words
    np.testing.assert_equal(kept.vectors, made.vectors)
    np.testing.assert_equal(vars(kept.mentions), vars(made.mentions))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: b"text", lambda data: data[:-40], lambda data: data.replace(b"ray", b"rat")],
)
def test_a_damaged_file_is_not_used(made, tmp_path, damage):
    path = tmp_path / "kept.npz"
    preparation.keep(made, path)
    path.write_bytes(damage(path.read_bytes()))
    assert preparation.load(path) is None


def test_a_file_from_another_version_is_not_used(made, tmp_path):
    path = tmp_path / "kept.npz"
    preparation.keep(made, path)
    with np.load(path) as kept:
        arrays = dict(kept)
    np.savez(path, **{**arrays, "recipe": "older"})
    assert preparation.load(path) is None


def test_a_folder_that_cannot_be_written_costs_only_a_warning(made, tmp_path, caplog):
    (tmp_path / "models").write_text("a file in the folder's place")
    preparation.keep(made, tmp_path / "models" / "kept.npz")
    assert "Can't keep" in caplog.text


@pytest.mark.slow
def test_only_the_first_use_prepares_and_a_term_added_later_costs_no_new_start(tmp_path, monkeypatch):
    monkeypatch.setattr(preparation, "model_folders", lambda: [tmp_path])
    first, second = [], []
    minilm, terms = MiniLM(store.ensure("minilm")), ["ladder", "fruit", "cloud", "tiger", "violin"]
    fresh = preparation.likeness(terms, minilm, first.append)
    kept = preparation.likeness(terms, minilm, second.append)
    np.testing.assert_equal(kept.study("apple", [])[1], fresh.study("apple", [])[1])

    mended = preparation.likeness(["piano", *terms], minilm, second.append)
    assert (first, second) == ([0, 25, 50, 75, 100], [])
    assert mended.study("pianist", [])[1].mean(axis=0).argmax() == 0
    assert "piano" in preparation.load(tmp_path / "clue-vectors.npz").words
