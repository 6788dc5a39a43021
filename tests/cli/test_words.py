from voicegame.cli.words import words
from voicegame.words.lists import read_words


def test_the_words_go_to_standard_output_and_the_warnings_to_standard_error(tmp_path, capsys):
    entries = ["knight", "night", "ate", "commuter", *read_words("kitchen")[:25]]
    (path := tmp_path / "mine.txt").write_text(", ".join(entries).upper())
    words(str(path))
    out, err = capsys.readouterr()
    assert out.splitlines() == entries
    assert '"knight" and "night" sound alike' in err
    assert '"commuter" sounds like "computer"' in err
    assert '"ate" sounds like' in err
    assert "almond" not in err


def test_with_no_file_the_languages_own_list_is_printed_without_warnings(capsys):
    words()
    assert capsys.readouterr() == ("\n".join(read_words("en")) + "\n", "")
