import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.refusals import message, refused
from voicegame.errors import UserError
from voicegame.words.lists import MOST_ENTRIES, built_in, parse_words, read_words

WORDS = ("ice cream", "yo-yo", "o'clock", "blåbær", "žaba", "c#", "room #5", *(f"word{n}x" for n in range(23)))
LINES = "\n".join(WORDS)

SAVED = {
    "commas": ", ".join(WORDS),
    "semicolons": ";".join(WORDS) + ";",
    "tabs": "\t".join(WORDS),
    "grid": "\n".join(",".join(WORDS[start : start + 5]) for start in range(0, 30, 5)),
    "crlf and bom": "\ufeff" + LINES.replace("\n", "\r\n"),
    "old mac": LINES.replace("\n", "\r"),
    "quoted csv": "sep=;\n" + "".join(f'"{word}";;\n' for word in WORDS),
    "csv with a title and a heading": "Our party list,\n\nWord,\n" + LINES,
    "blank lines and spaces": "\n\n" + LINES.replace("\n", " \n\n\u00a0 ").replace("ice ", "ice   "),
    "comments": '# mine, "all"; mine\n' + LINES.replace("\n", "  # good, one\n"),
    "upper case": LINES.upper(),
    "decomposed": unicodedata.normalize("NFD", LINES),
    "curly apostrophe and invisible marks": LINES.replace("'", "\u2019").replace("word", "wo\u00adrd\u200b"),
    "repeats": f"{LINES}\n{LINES.title()}",
    "numbered": "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
    "bullets": "\n".join(f"- {word}" for word in WORDS),
}
REFUSED = {
    "24 different words": "\n".join(WORDS[:24] * 2),
    "0 different words": "",
    "Line 2: .* control character": f"apple\n\x1b[31mpear\n{LINES}",
    "Line 1: .* control character": f"app\u202ele\n{LINES}",
    "limit of 40 characters": f"{'a' * 41}\n{LINES}",
    "far too long": "a" * 1_000_000,
    "Line 31: .* more than 4 words": f"{LINES}\n{' '.join(WORDS[7:])}",
    "no letter or digit": f"{LINES}\n?!",
    "lost a letter": f"bl\ufffdb\ufffdr\n{LINES}",
    "Line 1: A quotation mark": f'"apple\n{LINES}',
    "one entry or several": f'"salt, pepper"\n{LINES}',
    "looks like a table": "\n".join(f"{word},{word}s" for word in WORDS),
    "which column": "\n".join(f"{word},{word}s,easy" for word in WORDS),
    "limit is 100,000 entries": "\n" * 1_000_000,
}


@pytest.mark.parametrize("form", SAVED)
def test_a_list_as_people_save_it_gives_the_same_words(form, tmp_path):
    (path := tmp_path / "mine.csv").write_bytes(SAVED[form].encode())
    assert read_words(path) == parse_words(SAVED[form]) == WORDS


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_or_ambiguous_list_is_refused_with_its_cause(cause):
    with refused(cause):
        parse_words(REFUSED[cause])


def test_a_files_refusal_names_it_and_the_line(tmp_path):
    (path := tmp_path / "mine.txt").write_text(f"apple\n?!\n{LINES}", encoding="utf-8")
    with refused(r"mine\.txt, line 2: '\?!' has no letter"):
        read_words(path)


def test_words_that_a_board_takes_for_one_are_repeats():
    assert parse_words(f"straße\nSTRASSE\n{LINES}") == ("straße", *WORDS)


@pytest.mark.parametrize("encoding", ["utf-32", "utf-16-le", "cp1252"])
def test_a_file_in_an_encoding_that_it_does_not_declare_is_refused_with_the_fix(encoding, tmp_path):
    (path := tmp_path / "mine.txt").write_text(LINES, encoding=encoding)
    with refused("UTF-8"):
        read_words(path)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_as_notepad_and_excel_save_it_gives_the_words(encoding, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes(f"\ufeff{LINES}".replace("\n", "\t\r\n").encode(encoding))
    assert read_words(path) == WORDS


def test_a_repeat_among_25_cards_is_named():
    with refused("24 different words.* Repeated: 'yo-yo'"):
        parse_words("\n".join([*WORDS[:24], "Yo-yo"]))


def test_a_missing_list_names_the_cause():
    with refused(r"Built in: .*nature"):
        read_words("natur")
    with refused("No such file"):
        read_words("~nobody-here/mine.txt")


def test_lists_mix_without_repeats_and_one_may_be_short(tmp_path):
    (path := tmp_path / "family.txt").write_text("grandpa\nZebra")
    assert read_words("easy", path) == (*read_words("easy"), "grandpa")


@pytest.mark.slow
def test_the_most_entries_are_read_and_one_more_is_refused():
    text = "\n".join(f"w{number}" for number in range(MOST_ENTRIES))
    assert len(parse_words(text)) == MOST_ENTRIES
    with refused("100,001 entries"):
        parse_words(text + "\nmore")


def test_the_list_of_names_and_places_mixes_with_the_standard_one():
    assert len(read_words("names")) >= 200
    assert {"paris", "new york", "einstein", *read_words("en")} <= set(read_words("en", "names"))


def test_each_language_has_400_words_of_its_own():
    for language in set(built_in().values()):
        assert len(read_words(language=language)) >= 400


@pytest.mark.slow
@given(st.text() | st.text(',;\t\r\n"#-1. aé\x00\ufeff'))
def test_any_text_gives_clean_words_or_one_message(text):
    try:
        words = parse_words(f"{text}\n{LINES}")
    except UserError as error:
        assert message(error).isprintable()
    else:
        assert words[-len(WORDS) :] == WORDS
        assert all(word == word.strip() and "\x1b" not in word and 0 < len(word) <= 40 for word in words)
