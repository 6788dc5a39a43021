import numpy as np
import pytest

from voicegame.players import preparation, seats
from voicegame.players.level import Level
from voicegame.players.links import Knowledge, Vectors
from voicegame.players.mentions import index_mentions
from voicegame.words import wordnet


@pytest.fixture
def made():
    vectors = Vectors(*np.random.default_rng(0).random((3, 2, 4), np.float32))
    return Knowledge(["tree", "fish"], vectors, index_mentions(wordnet.senses("manta")))


def test_what_is_kept_comes_back_and_nothing_else_is_left(made, tmp_path):
    path = tmp_path / "models" / "kept.npz"
    preparation.keep(made, path)
    kept = preparation.load(path)
    assert kept.clue_words == made.clue_words
    np.testing.assert_equal(vars(kept.vectors), vars(made.vectors))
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
def test_only_the_first_use_prepares_and_it_reports_its_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(preparation, "model_folders", lambda: [tmp_path])
    first, second = [], []
    fresh, _ = seats.prepare(Level.NORMAL, preparing=first.append)
    kept, _ = seats.prepare(Level.NORMAL, preparing=second.append)
    assert (first, second) == ([0, 25, 50, 75, 100], [])
    words = ["ladder", "apple", "cloud", "tiger", "violin"]
    assert kept.rank("fruit", words) == fresh.rank("fruit", words)
