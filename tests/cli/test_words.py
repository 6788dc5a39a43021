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
    assert '"tommer" sounds like "dommer"' in err
    assert "I skipped 'ord' as a heading" in err


def test_a_list_that_is_checked_only_in_part_says_so_and_is_printed_whole(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("voicegame.cli.words.MOST_CHECKED", 25)
    (path := tmp_path / "mine.txt").write_text("\n".join(read_words("kitchen")[:30]))
    words(str(path))
    out, err = capsys.readouterr()
    assert len(out.splitlines()) == 30
    assert "only the first 25 of 30 entries" in err
