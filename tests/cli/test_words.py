import pytest

from tests.refusals import refused
from voicegame.cli.words import words
from voicegame.words.lists import read_words


def test_the_words_go_to_standard_output_and_the_warnings_to_standard_error(tmp_path, capsys):
    entries = ["knight", "night", "ate", "commuter", "formula one", "no way", "ice cream", *read_words("kitchen")[:25]]
    (path := tmp_path / "mine.txt").write_text(", ".join(entries).upper())
    words(str(path))
    out, err = capsys.readouterr()
    assert out.splitlines() == entries
    assert '"knight" and "night" sound alike' in err
    assert '"commuter" sounds like "computer"' in err
    assert '"ate" sounds like' in err
    assert '"formula one" alone is taken for' in err
    assert '"no way" alone is taken for' in err
    assert "almond" not in err
    assert "ice cream" not in err


def test_with_no_file_the_languages_own_list_is_printed_without_warnings(capsys):
    words()
    assert capsys.readouterr() == ("\n".join(read_words("en")) + "\n", "")


def test_the_settings_give_the_language_and_the_wake_word(tmp_path, home, capsys):
    (home / "config.toml").write_text('[game]\nlanguage = "nb"\n[hearing]\nwake_word = "dommer"')
    (path := tmp_path / "mine.txt").write_text("\n".join(["Ord", "hummer", "tommer", *read_words("nb")[:25]]), "utf-8")
    words(str(path))
    err = capsys.readouterr().err
    assert '"tommer" høres ut som "dommer"' in err
    assert "Jeg hoppet over 'ord' som en overskrift" in err


@pytest.mark.slow
def test_every_entry_is_checked_and_the_warnings_are_a_few_lines_with_the_rest_on_request(tmp_path, capsys):
    entries = [*(f"w{number}" for number in range(1000)), *read_words("en"), "zephyr", "zephyrs", "ate"]
    (path := tmp_path / "mine.txt").write_text("\n".join(entries))
    words(str(path))
    out, err = capsys.readouterr()
    assert out.splitlines() == entries
    assert len(err.splitlines()) <= 4
    assert len(err) < 800
    assert "--details" in err
    words(str(path), details=True)
    err = capsys.readouterr().err
    assert '"zephyr" and "zephyrs" sound alike' in err
    assert '"ate" sounds like' in err


def test_an_option_or_a_setting_picks_the_column(tmp_path, home, capsys):
    english, norwegian = read_words("en")[:25], read_words("nb")[:25]
    (path := tmp_path / "mine.txt").write_text(
        "\n".join(map(" - ".join, zip(english, norwegian, strict=True))), "utf-8"
    )
    with refused("--column"):
        words(str(path))
    words(str(path), column="1")
    assert tuple(capsys.readouterr().out.splitlines()) == english
    (home / "config.toml").write_text("[game]\ncolumn = 2")
    words(str(path))
    assert tuple(capsys.readouterr().out.splitlines()) == norwegian
