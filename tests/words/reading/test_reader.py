"""Lists in the forms in which players publish them."""

import io
import json
import zipfile

import pytest

from tests.refusals import message, refused
from voicegame.words.lists import parse_words, read_words

_PLAIN = """lemon anchor zebra balloon castle dragon engine forest guitar hammer island jungle kettle ladder mirror
needle orange pirate queen rocket spider tiger umbrella violin whale yacht button candle desert eagle"""
PLAIN = _PLAIN.split()
WORDS = (*PLAIN[:9], "ice cream", "o'clock", "7 up", "yo-yo", "blåbær", *PLAIN[9:])
OTHER = tuple(f"{word[::-1]}en" for word in WORDS)
GROUPS = {"Food": WORDS[:12], "Wild Animals": WORDS[12:24], "Things": WORDS[24:]}


def each(form, words=WORDS, between="\n"):
    """{w} is the word, {n} its number, {o} the word in another language, and {kind} one of two labels."""
    rows = enumerate(zip(words, OTHER, strict=False), 1)
    return between.join(form.format(n=n, w=w, o=o, kind=("easy", "hard")[n % 2], W=w.upper()) for n, (w, o) in rows)


def grouped(heading, form="{w}", between="\n", gap="\n\n"):
    return gap.join(heading.format(name, name.upper()) + each(form, words, between) for name, words in GROUPS.items())


def grid(words, between, width=5):
    return "\n".join(between.join(words[start : start + width]) for start in range(0, len(words), width))


LINES, QUOTED = each("{w}"), each('"{w}"', between=", ")
CODE = {
    "json": json.dumps(WORDS),
    "indented json": json.dumps(WORDS, indent=2, ensure_ascii=False),
    "json with a name": json.dumps({"English": WORDS}),
    "json with more fields": json.dumps({"name": "Mine", "version": 2, "data": {"words": WORDS}}, indent=1),
    "json records": json.dumps([{"id": n, "word": w, "seen": False, "level": "easy"} for n, w in enumerate(WORDS)]),
    "json records in an object": json.dumps({"cards": [{"text": word} for word in WORDS]}),
    "json lines": each('{{"word": "{w}"}}'),
    "json rows": json.dumps([WORDS[start : start + 5] for start in range(0, 35, 5)]),
    "json by number": json.dumps(dict(enumerate(WORDS))),
    "json with definitions": json.dumps({word: f"a thing that we call {word}" for word in WORDS}),
    "json with a last comma": f"[{QUOTED},]",
    "json with a comma missing": f"[{QUOTED.replace(', ', ' ', 1)}]",
    "json with curly quotes": "[" + each("\u201c{w}\u201d", between=", ") + "]",
    "json in markdown": f"```json\n[{QUOTED}]\n```",
    "python": repr(list(WORDS)),
    "python module": f'"""Our words."""\n\n# all of them\nWORDS: list[str] = {WORDS!r}  # done\n',
    "javascript": f"// ours\nconst words = [\n  // it's all\n{QUOTED}, /* end */\n];\n\nexport default words;\n",
    "typescript": f"export const WORDS: string[] = [{QUOTED}] as const;",
    "default export": f"export default [\n{QUOTED}\n]",
    "commonjs": f"'use strict';\nmodule.exports = {{\n  english: [{QUOTED}],\n}};",
    "java": f"String[] words = {{{QUOTED}}};",
    "php": f"<?php\n$words = array({QUOTED});",
    "go": f"package main\n\nvar words = []string{{\n{QUOTED},\n}}",
    "r": f"words <- c({QUOTED})",
    "c#": f"var words = new List<string> {{ {QUOTED} }};",
    "a title above json": f"My list\n[{QUOTED}]",
    "a long string": f"const words = `\n{LINES}\n`.split('\\n');",
    "yaml records": each("- word: {w}\n  level: easy"),
    "toml": f'name = "mine"\nwords = [{QUOTED}]',
    "the inside of an array": each('  "{w}",'),
    "single quotes": each("'{w}'", between=", "),
    "quotes and spaces": each('"{w}"', between=" "),
    "brackets and no quotes": f"[{', '.join(WORDS)}]",
    "yaml": "---\nname: Mine\nlanguage: en\nwords:\n" + each("  - {w}"),
    "yaml with quotes": "words:\n" + each('- "{w}"'),
    "yaml on one line": f"words: [{', '.join(WORDS)}]",
}
NUMBERED = {
    form: each(form)
    for form in ("{n}.{w}", "{n} - {w}", "{n}) {w}", "({n}) {w}", "{n}: {w}", "{n} {w}", "{n:03}-{w}", "{n}.\t{w}")
} | {
    "on one line": each("{n}. {w}", between=", "),
    "on one line with no commas": each("{n}. {w}", between=" "),
    "on one line with dashes": each("{n} - {w}", between="; "),
    "on one line after a label": "Words: " + each("{n}) {w}", between=", "),
    "starting again in each group": grouped("{}\n", "{n}.{w}"),
    "bullets with no space": each("-{w}"),
    "bullets from word": each("\uf0b7\t{w}"),
    "bullets on one line": each("{w}", between=" \u2022 "),
    "emoji for bullets": each("\U0001f539 {w}"),
    "numbers on lines of their own": each("{n}\n{w}"),
    "a count on top": f"{len(WORDS)}\n{LINES}",
    "full stops": each("{w}."),
    "slashes": each("{w}", between=" / "),
    "check boxes": each("- [ ] {w}"),
    "bold": each("* **{w}**"),
    "links": each("- [{w}](#{n})"),
    "a sentence": f"{', '.join(WORDS[:-1])}, and {WORDS[-1]}.",
}
TABLES = {
    "a header": f"codename\n{LINES}",
    "a quoted header": '"Codename"\n' + each('"{w}"'),
    "a header that is also a word": f"Name\n{LINES}",
    "a language for a header": f"English\n{LINES}",
    "row numbers": each("{n},{w}"),
    "row numbers and a header": "id,codename\n" + each("{n},{w}"),
    "row numbers and an unknown header": "Lfd,Begriff\n" + each("{n},{w}"),
    "a hash for a header": "#\tWord\n" + each("{n}\t{w}"),
    "from pandas": ",0\n" + each("{n},{w}"),
    "from r": '"","x"\n' + each('"{n}","{w}"'),
    "labels": each("{kind};{w}"),
    "counts": each("{w} {n}0"),
    "a named column beside another": "Word,Hint\n" + each("{w},{o}"),
    "definitions": each("{w}\tit is, in short, a {o}"),
    "definitions after a colon": each("{w}: it is what we call {o}, or so"),
    "definitions after a dash": each("{w} \u2013 it is what we call {o}"),
    "notes of two lines": "word,note\n" + each('{w},"{o}\nand more"'),
    "excel with a title": "sep=;\nParty 2024;;\n;;\nNr;Word;\n" + each("{n};{w};") + "\n;;\nTotal;35;",
    "a title right above the header": "Party,\nid,word\n" + each("{n},{w}"),
    "an empty first column": ",Word\n" + each(",{w}"),
    "two exports joined": "id,word\n" + each("{n},{w}", WORDS[:20]) + "\nid,word\n" + each("{n},{w}", WORDS[20:]),
    "markdown": "| # | Word |\n|---|:---|\n" + each("| {n} | {w} |"),
    "markdown with one column": "| Ours |\n| --- |\n" + each("| {w} |"),
    "a markdown grid": grid(WORDS, " | ").replace("\n", "\n--- | --- | --- | --- | ---\n", 1),
    "a grid with rulers": ",A,B,C,D,E\n" + each("{n},{w}", grid(WORDS, ",").split("\n")),
    "lined up with spaces": grid([word.ljust(12) for word in WORDS], ""),
}
HEADED = {
    "a one-word title": f"Holiday\n\n{LINES}",
    "a two-word title": f"Summer party\n\n{LINES}",
    "a long title": f"The big list that we made for the summer party of 2024\n\n{LINES}",
    "a title with commas": f"Made for Anna, Ben and Carl\n\n{LINES}",
    "a title of two lines": f"Summer party\nby Anna\n\n{LINES}",
    "a title and a subtitle": f"Summer party\n\nSecond edition\n\n{LINES}",
    "a title with no gap": f"My Codenames words\n{LINES}",
    "a title above spaced lines": "Our word list\n\n" + each("{w}", between="\n\n"),
    "a title above one line": f"Summer party\n\n{', '.join(WORDS)}",
    "a title above a grid": "Holiday\n" + grid(WORDS, ", "),
    "an underlined title": f"Holiday\n=======\n{LINES}",
    "a title and headings": "Summer party\n\n" + grouped("{}:\n"),
    "colons with no gaps": grouped("{}:\n", gap="\n"),
    "colons on the same line": grouped("{}: ", between=", ", gap="\n"),
    "capitals": grouped("{1}\n"),
    "capitals with no gaps": grouped("{1}\n", gap="\n"),
    "a title in other case with no gap": f"Summer Party\n{LINES}",
    "bold on the same line": grouped("**{}:** ", between=", "),
    "alone between gaps": grouped("{}\n\n", "{W}"),
    "above one line each": grouped("{}\n", between=", "),
    "above bullets": grouped("{}\n", "- {w}", gap="\n"),
    "outer bullets": grouped("- {}\n", "  - {w}", gap="\n"),
    "indents": grouped("{}\n", "\t{w}", gap="\n"),
    "brackets": grouped("[{}]\n"),
    "decorated": grouped("--- {} ---\n"),
    "bold headings": grouped("**{}**\n"),
    "rules": grouped("", gap="\n-----\n"),
    "other comments": f"// ours\n; all ours\n<!-- really -->\n{each('{w} // good')}",
    "a readme": "# Ours\n\nWe made these, and you may use them.\n\n"
    + grouped("## {}\n\n", "* {w}")
    + "\n\nHave fun with all of them!",
    "a source": f"{LINES}\n\nFrom https://example.org/list",
    "gaps here and there": grouped("").replace("\n", "\n\n", 2),
    "a gap after the first word": LINES.replace("\n", "\n\n", 1),
}
FORMS = CODE | NUMBERED | TABLES | HEADED


@pytest.mark.parametrize("form", FORMS)
def test_a_published_form_gives_the_same_words_as_a_clean_list(form):
    assert parse_words(FORMS[form]) == WORDS


def test_the_letters_of_an_alphabetical_list_are_no_entries():
    words = sorted(PLAIN)
    text = "\n".join(f"{word[0].upper()}\n{word}" for word in words[::2]) + "\n" + "\n".join(words[1::2])
    assert sorted(parse_words(text)) == words


@pytest.mark.parametrize(
    "words",
    [
        ("7-eleven", "101 dalmatians", "3.14", "1984", "dr. no", "ac/dc", "bat (animal)", "tron: legacy", *PLAIN),
        ("name", *PLAIN, "word"),
        ("ice cream", "new york", *PLAIN),
        tuple(f"room {number}" for number in range(30)),
        tuple(map(str, range(30))),
        tuple("abcdefghijklmnopqrstuvwxyz"),
        tuple(f"the big {word} show" for word in PLAIN),
    ],
    ids=lambda words: words[0],
)
def test_entries_that_look_like_something_else_are_kept(words):
    assert parse_words("\n".join(words)) == parse_words(", ".join(words)) == parse_words(grid(words, ",")) == words


def test_what_was_left_out_is_told():
    warnings = []
    parse_words(HEADED["a title and headings"], warnings.append)
    parse_words(TABLES["labels"], warnings.append)
    assert "'summer party', 'food:', 'wild animals:', 'things:'" in message(warnings[0])
    assert "column 2 ('lemon')" in message(warnings[1])


@pytest.mark.parametrize(
    "form", ["{w},{o}", "{w}\t{o}", "{w} - {o}", "{w} = {o}", "{w}: {o}", "{w}/{o}", "{w} ({o})", "{n}. {w} - {o}"]
)
def test_two_columns_of_words_are_asked_about_and_either_can_be_picked(form):
    with refused(r"Line 1: .*which column.*1 \('lemon'\), 2 \('nomelen'\).*--column"):
        parse_words(each(form))
    assert parse_words(each(form), column="1") == WORDS
    assert parse_words(each(form), column="2") == OTHER
    assert set(parse_words(each(form), column="all")) == {*WORDS, *OTHER}


@pytest.mark.parametrize(
    "text",
    [
        "English;Norsk;Deutsch\n" + each("{w};{o};{o}x"),
        json.dumps({"English": WORDS, "Norsk": OTHER}),
        json.dumps([{"name": "English", "words": WORDS}, {"name": "Norsk", "words": OTHER}]),
        f"English = {WORDS!r}\nNorsk = {OTHER!r}",
        f"English:\n{each('- {w}')}\nNorsk:\n{each('- {o}')}",
    ],
    ids=["csv", "json", "packs", "python", "yaml"],
)
def test_several_lists_are_named_and_picked_by_name(text):
    with refused("'English'.*'Norsk'"):
        parse_words(text)
    assert parse_words(text, column="norsk") == OTHER
    with refused("no column 'svenska'.*'English'"):
        parse_words(text, column="svenska")


def test_three_columns_with_no_header_are_one_list_and_the_table_is_told_how_to_pick_one():
    text, warnings = each("{w},{o},{o}x"), []
    assert len(parse_words(text, warnings.append)) == 3 * len(WORDS)
    assert "all 3 columns" in message(warnings[0])
    assert parse_words(text, column="2") == OTHER


def test_a_column_that_was_chosen_for_another_file_leaves_a_plain_list_whole():
    assert parse_words(LINES, column="2") == parse_words(grid(WORDS, ","), column="2") == WORDS


@pytest.mark.parametrize("title", ["", "Our board\n", "The board that we play on tonight\n\n"])
@pytest.mark.parametrize("width", [5, 25])
def test_cards_with_spaces_between_are_the_board(title, width):
    assert parse_words(title + grid(PLAIN[:25], " ", width)) == tuple(PLAIN[:25])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (grid([*PLAIN[:9], "ice cream", *PLAIN[9:24]], " "), "Line 2: This row has 6 words"),
        (" ".join([*PLAIN, "ice cream"]), "Line 1: 'ice cream' could be one entry or two"),
        (f'[\n"anchor",\n"balloon,\n{QUOTED}]', "Line 3: .*JSON"),
        (f"[{QUOTED}, open('x').read()]", "Line 1: .*JSON"),
        ("[" * 100_000, "JSON"),
        ('["' + '\\"' * 100_000, "JSON"),
        ("[ " + "# " * 100 + "x", "no letter"),
        ("a," * 5000 + "\n" + "a,b\n" * 5000, "too long"),
        (f"{LINES}\nzoo]", "Line 36: 'zoo]' has a bracket"),
        ("<ul>\n" + each("<li>{w}</li>") + "\n</ul>", "This is HTML.*copy the words"),
        ('<?xml version="1.0"?>\n' + each("<item>{w}</item>"), "This is XML"),
        ("{\\rtf1\\ansi\n" + each("{w}\\") + "}", "RTF.*plain text"),
    ],
    ids=lambda value: value[-20:],
)
def test_what_is_unclear_is_refused_with_its_cause_and_line(text, cause):
    with refused(cause):
        parse_words(text)


def archive(name, content=""):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as packed:
        packed.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (archive("xl/workbook.xml"), r"\.xlsx.*CSV UTF-8"),
        (archive("word/document.xml"), r"\.docx.*plain text"),
        (archive("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), r"\.ods.*CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", r"\.xls.*CSV"),
        (b"%PDF-1.7\n%\xe2\xe3", "PDF.*copy the words"),
        (b"{\\rtf1\\ansi bl\xe5}", "RTF.*plain text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_document_is_refused_by_its_format_whatever_its_name(content, cause, tmp_path):
    (path := tmp_path / "mine.txt").write_bytes(content)
    with refused(f"mine.txt: .*{cause}"):
        read_words(path)
