"""Which lines are about the list and not in it: titles, headings and remarks."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicegame.rules import SIZE
from voicegame.words.entries import MOST_WORDS_IN_ENTRY
from voicegame.words.reading.lines import MOST, SEPARATOR, Line, mostly
from voicegame.words.spelling import fold, tokens

LONGEST_TITLE = 4  # lines

# What people write above a column of words,
_WORDS = re.compile(
    r"(code|kode)?(words?|wordlist|ord(ene|liste)?|besed[ae]?)|codenames?|kodenavn|seznambesed"
    r"|nouns?|vocabulary|wort|wörter|mots|palabras?|parola|woord(en)?"
)
# and above other columns. These are also words that a list may hold.
_LABELS = re.compile(
    r"(column|col|field|kolonne|stolpec|unnamed)\d*|id|nr?|no|num(ber)?|index|(name|card|term|item|value)s?|text"
    r"|title|list|entry|category|theme|type|level|difficulty|count|frequency|notes?|definition|meaning|translation"
    r"|navn|kort|kategori|ime|karta|kategorija"
)
_LANGUAGES = re.compile(
    r"en|nb|sl|de|fr|es|english|engelsk|angleščina|angleško|norwegian|norsk"
    r"|slovenian|slovene|slovenščina|slovensko|german|deutsch|french|français|spanish|español|italian|italiano"
    r"|dutch|nederlands|swedish|svenska|danish|dansk|portuguese|português|polski|russian|czech"
)
_REMARK = re.compile(
    r".*(:[*_\"]*|://.*)|\[[^,;\"']*\]|([-=~<\u2013\u2014]{2,}|\*{3,}).*[-=~>*\u2013\u2014]{2}"
    r"|(title|name|author|by|lang(uage)?|version|description|source|date|licen[cs]e|notes?|category) *[:=] .*"
    r"|(total|sum|count)\W+\d+( \w+)?\W*|\d+ words",
    re.IGNORECASE,
)
_BOLD = re.compile(r"(\*\*|__).*\1")
_FIELD = re.compile(r"(\w{1,20}): +(.*)")
_LABELLED = re.compile(r"([^,;:\t\"]{1,40})(?::\**| [-=\u2013\u2014]) +(?=[^,;]+[,;] *\S|\[)")


def names_words(cell: str) -> bool:
    return bool(_WORDS.fullmatch(fold(cell)))


def is_label(cell: str) -> bool:
    return names_words(cell) or is_language(cell) or bool(_LABELS.fullmatch(fold(cell)))


def is_language(cell: str) -> bool:
    return bool(_LANGUAGES.fullmatch(fold(cell)))


def case_of(text: str) -> str:
    return "upper" if text.isupper() else "capital" if text.lstrip('"')[:1].isupper() else "lower"


def without_headings(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The list's own lines, and what was left out. Each test sees what the ones before it have kept."""
    skipped: list[Line] = []
    lines = _from_records(lines)
    for find in (_counters, _remarks, _above_items, _above_groups, _in_capitals, _title, _column_name, _footer):
        if len(lines) > 1 and (found := set(find(lines))):
            skipped += (lines[at] for at in found)
            lines = _without(lines, found)
    labels = [_LABELLED.match(line.text) if " " in line.text else None for line in lines]
    if len(lines) < SIZE**2 or not mostly(labels):  # "Food: apple, bread", but not a word and its definition
        for at, label in enumerate(labels):
            if label:
                skipped.append(lines[at]._replace(text=label[1]))
                lines[at] = lines[at]._replace(text=lines[at].text[label.end() :])
    return lines, sorted(skipped)


def _without(lines: list[Line], found: set[int]) -> list[Line]:
    kept = (at for at in range(len(lines)) if at not in found)
    return [lines[at]._replace(after_gap=True) if at - 1 in found else lines[at] for at in kept]


def _from_records(lines: list[Line]) -> list[Line]:
    """In YAML, each "word: anchor" may have further fields below it."""
    fields = ((line, _FIELD.fullmatch(line.text)) for line in lines if ": " in line.text)
    words = [line._replace(text=field[2]) for line, field in fields if field and names_words(field[1])]
    return words if len(words) > SIZE else lines


def _counters(lines: list[Line]) -> Iterator[int]:
    """The number of entries on top, or each one's number on the line above it, as when a page's table is copied."""
    if lines[0].text == str(len(lines) - 1) and not lines[1].text.isdigit():
        yield 0
    is_numbered = all(line.text.rstrip(".") == str(number) for number, line in enumerate(lines[::2], 1))
    if is_numbered and not lines[1].text.isdigit():
        yield from range(0, len(lines), 2)


def _remarks(lines: list[Line]) -> Iterator[int]:
    """Lines that show by themselves what they are: "Food:", "== Food ==", "**Food**", or the "B" before "balloon"."""
    marked = [at for at, line in enumerate(lines) if not line.text.isalnum() or line.is_underlined]
    remarks = [at for at in marked if _REMARK.fullmatch(lines[at].bare)]
    bold = [at for at in marked if _BOLD.fullmatch(lines[at].bare) and lines[at].after_gap and not lines[at].is_item]
    yield from (at for found in (remarks, bold) if len(found) < MOST * len(lines) for at in found)
    yield from (at for at in marked if lines[at].is_underlined and lines[at].width == 1)
    letters = [at for at, line in enumerate(lines[:-1]) if len(line.text) == 1 and line.text.isalpha()]
    if len(letters) > 2 and all(lines[at + 1].bare.lower().startswith(lines[at].text.lower()) for at in letters):
        yield from letters


def _above_items(lines: list[Line]) -> Iterator[int]:
    """Where the entries have bullets, numbers or an indent, what stands above one without is a heading."""
    items = [at for at, line in enumerate(lines) if line.is_item]
    if len(items) > len(lines) / 2 or len(items) >= SIZE**2 > len(lines) - len(items):
        yield from (at for at in range(items[-1]) if not lines[at].is_item)
    outer = [at for at, line in enumerate(lines) if not line.is_indented]
    if 1 < len(outer) <= len(lines) / 3 and all(b - a > 2 for a, b in pairwise([*outer, len(lines)])):
        yield from outer


def _above_groups(lines: list[Line]) -> Iterator[int]:
    """Lines that lead each group of entries, and differ from them in case, in width, or by standing alone."""
    single = [at for at, line in enumerate(lines) if line.text.isalnum() or line.width == 1]
    if all(at + 1 < len(lines) and lines[at + 1].width >= SIZE and lines[at].text[-1:] != "," for at in single):
        yield from single
    groups = [(start, end) for start, end in _blocks(lines) if end - start > 2]
    if len(groups) < 2:
        return
    if all(start and lines[start - 1].after_gap and _may_head(lines[start - 1]) for start, _ in groups):
        yield from (start - 1 for start, _ in groups)
    elif all(_may_head(lines[start]) for start, _ in groups):
        cases = [[case_of(line.text) for line in lines[start:end]] for start, end in groups]
        if sum(first not in rest for first, *rest in cases) > len(groups) / 2:
            yield from (start for start, _ in groups)


def _in_capitals(lines: list[Line]) -> Iterator[int]:
    """The first line and its like, if the entries are written otherwise: "FOOD", or "Summer Party" over lower case."""
    first = lines[0].bare
    if _may_head(lines[0]) and first.isupper() and len(first) > 3:
        upper = [at for at, line in enumerate(lines) if line.text.isupper()]
        if all(b - a > SIZE for a, b in pairwise([*upper, len(lines)])):
            yield from upper
    elif _may_head(lines[0]) and first.istitle() and " " in first and len(lines) > SIZE**2:
        yield from [0] * all(case_of(line.text) == "lower" for line in lines[1:])


def _may_head(line: Line) -> bool:
    return line.width == 1 and not line.is_item and case_of(line.text) != "lower"


def _blocks(lines: list[Line]) -> list[tuple[int, int]]:
    return list(pairwise([*(at for at, line in enumerate(lines) if line.after_gap), len(lines)]))


def _title(lines: list[Line]) -> Iterator[int]:
    """The first lines, if they speak of the list, or are set apart from it as its entries are not from each other."""
    blocks = _blocks(lines)
    alone = sum(end - start == 1 and lines[start].width == 1 for start, end in blocks if start >= LONGEST_TITLE)
    for start, end in blocks:
        top = lines[start:end]
        if end > LONGEST_TITLE or end == len(lines):
            break
        is_apart = not alone and (all(map(_is_phrase, top)) or (end == 1 and _is_one_word_title(lines)))
        if not (is_apart or any(_speaks_of_list(line) or _is_sentence(line) for line in top if line.width == 1)):
            return
        yield from range(start, end)
    has_short_entries = mostly(" " not in line.bare or line.width > 1 for line in lines[: SIZE**2])
    for at, line in enumerate(lines[start:LONGEST_TITLE], start):
        if line.width > 1 or not (_speaks_of_list(line) or (has_short_entries and _is_sentence(line))):
            break
        yield at


def _is_phrase(line: Line) -> bool:
    """Two words, or with commas in it, more than an entry usually has: "Made for Anna, Ben and Carl"."""
    most = max(len(cell.split()) for cell in SEPARATOR.split(line.bare))
    return not line.is_item and most > (1 if line.width == 1 else 2) and line.width < SIZE


def _is_one_word_title(lines: list[Line]) -> bool:
    first, *rest = (line.bare for line in lines[: SIZE**2])
    is_in_order = case_of(first) == case_of(rest[0]) and _is_sorted([first, *rest])
    is_out_of_order = len(rest) > SIZE and _is_sorted(rest) and not _is_sorted([first, *rest])
    return (_may_head(lines[0]) or (is_out_of_order and lines[0].width == 1)) and not is_in_order


def _column_name(lines: list[Line]) -> Iterator[int]:
    """A word such as "Word" on top, with any title above it. "Name" or "English" must also stand out."""
    for at, line in enumerate(lines[: min(LONGEST_TITLE, len(lines) - 1)]):
        rest = [other.bare for other in lines[at + 1 : at + SIZE**2]]
        is_out_of_order = _is_sorted(rest) and not _is_sorted([line.bare, *rest])
        stands_out = is_out_of_order or not mostly(case_of(other) == case_of(line.bare) for other in rest)
        if line.width == 1 and (names_words(line.bare) or (is_label(line.bare) and stands_out and not line.is_item)):
            yield from range(at + 1)
        if " " not in line.bare or line.width > 1:
            break


def _footer(lines: list[Line]) -> Iterator[int]:
    start, _ = _blocks(lines)[-1]
    last = lines[start:]
    if start and len(last) <= LONGEST_TITLE and all(_is_sentence(line) or _speaks_of_list(line) for line in last):
        yield from range(start, len(lines))


def _speaks_of_list(line: Line) -> bool:
    words = tokens(line.bare)
    return not line.is_item and line.width == 1 and len(words) > 1 and any(map(names_words, words))


def _is_sentence(line: Line) -> bool:
    first = SEPARATOR.split(line.bare)[0]
    return not line.is_item and len(first.split()) > MOST_WORDS_IN_ENTRY and not re.search(r": | [-=\u2013] ", first)


def _is_sorted(texts: Sequence[str]) -> bool:
    return all(a.casefold() <= b.casefold() for a, b in pairwise(texts))
