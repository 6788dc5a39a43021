import pytest

from voicegame.errors import UserError
from voicegame.players.table import Row, Sense, read_rows, read_table
from voicegame.words.lists import built_in, read_words
from voicegame.words.spelling import fold

ROW = "bark: dog woof | (as on a tree) tree Birch\n"
BARK = Row("bark", (Sense("", ("dog", "woof")), Sense("as on a tree", ("tree", "Birch"))))


@pytest.mark.parametrize(
    "data",
    [
        ROW.encode(),
        f"# a comment\r\n\r\n{ROW}".encode("utf-8-sig"),
        b" bark :dog,  woof|( as on a tree )tree\tBirch",
        b"bark: dog woof\nBark: (as on a tree) tree Birch",
    ],
    ids=["plain", "Notepad", "commas", "two rows"],
)
def test_a_row_reads_the_same_however_it_was_saved(data, tmp_path):
    (tmp_path / "rows.txt").write_bytes(data)
    assert read_rows([tmp_path / "rows.txt"]) == [BARK]


def test_a_file_in_another_encoding_is_refused_for_that_cause(tmp_path):
    (tmp_path / "rows.txt").write_bytes("café: coffee".encode("cp1252"))
    with pytest.raises(UserError, match="not_utf8"):
        read_rows([tmp_path / "rows.txt"])


@pytest.mark.parametrize("line", ["bark dog woof", "bark:", "bark: dog |", "bark: dog (as on a tree) tree", ": dog"])
def test_a_faulty_row_is_refused_with_its_file_and_line(line, tmp_path):
    (tmp_path / "rows.txt").write_text(ROW + line)
    with pytest.raises(UserError, match=r"rows\.txt, line 2"):
        read_rows([tmp_path / "rows.txt"])


@pytest.mark.parametrize(("name", "language"), built_in().items())
def test_every_built_in_word_has_sixty_associates(name, language):
    counts = {fold(row.word): len({a for s in row.senses for a in s.associates}) for row in read_table(language)}
    assert [word for word in read_words(name, language=language) if counts.get(fold(word), 0) < 60] == []
