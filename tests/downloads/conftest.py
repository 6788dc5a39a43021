import pytest

from tests.downloads.server import serving


@pytest.fixture
def server(monkeypatch):
    with serving(monkeypatch) as server:
        yield server


@pytest.fixture
def models(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    return tmp_path / "models"
