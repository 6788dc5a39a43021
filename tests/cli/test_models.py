import pytest
from typer.testing import CliRunner

from voicegame.cli import models
from voicegame.downloads.store import Progress


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_MODELS", str(tmp_path / "models"))
    return lambda *arguments: CliRunner().invoke(models.app, arguments, catch_exceptions=False).stdout


def line_of(name, listing):
    return next(line for line in listing.splitlines() if line.startswith(f"{name} "))


def test_the_list_follows_imports_and_removals(run, tmp_path):
    (tmp_path / "minilm").mkdir()
    (tmp_path / "minilm/model.onnx").write_bytes(bytes(2_000_000))
    (tmp_path / "minilm/tokenizer.json").write_text("{}")

    assert run("import", str(tmp_path)) == "Copied in minilm.\n"
    assert "here, 2 MB" in line_of("minilm", run("list"))
    assert run("download", "minilm") == f"minilm is in {tmp_path / 'models/minilm'}\n"
    assert run("remove", "minilm") == "Removed minilm.\n"
    assert "24 MB to get" in line_of("minilm", run("list"))


def test_with_no_subcommand_it_lists_the_models_and_their_folder(run, tmp_path):
    assert run() == run("list")
    assert str(tmp_path / "models") in run()


def test_progress_in_a_log_is_a_few_lines_on_standard_error(capsys):
    with models.progress_bar() as progress:
        for percent in range(0, 101, 7):
            progress(Progress("minilm", "downloading", percent * 10**6, 10**8))
        progress(Progress("minilm", "ready", 10**8, 10**8))
    written = capsys.readouterr()
    assert written.out == ""
    assert written.err.splitlines() == [
        *(f"minilm: downloading, {percent}% of 100 MB" for percent in (0, 28, 56, 77)),
        "minilm: ready",
    ]
