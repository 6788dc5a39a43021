import pytest
from hypothesis import settings

from tests.room import Room
from tests.table import Table

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the user's own saves or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEGAME_HOME", str(folder))
    return folder


@pytest.fixture
def room(monkeypatch):
    """A sound server of the test's own, for this process and those that it starts."""
    with Room() as room:
        room.enter(monkeypatch)
        yield room


@pytest.fixture
def table(home):
    """Seats a table round a real host, with no audio device. See tests/table.py."""
    tables = []

    def seat(*args, **options):
        tables.append(Table(home, *args, **options))
        return tables[-1]

    yield seat
    for each in tables:
        each.host.stop()
        assert each.host.failure is None
