"""The lines of a list that hold anything, without their comments, bullets and numbers."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from voicegame.rules import SIZE

SEPARATORS = ",;\t|\u2022\u00b7\u3001\uff0c"
SEPARATOR = re.compile(f"[{SEPARATORS}]")
MOST = 0.8  # the share of lines that makes a pattern; the rest may be headings or slips

_AROUND = SEPARATORS + " \u00a0\ufeff"
_DASH = "\\-\u2013\u2014"
# "#,word" heads a table, "C#" and "room #5" are entries, and "sep=;" is Excel's.
_COMMENT_LINE = re.compile(r'"?#(?![,;\t])|//|; +\w|/\*.*\*/$|<!--.*-->$|"?sep=.?"?$')
_LONG_STRING = re.compile(r'[^=]{1,80}= *(`|""")$|(`|""")(\.\w.*|;)?$')  # its first or last line, in a program
_COMMENT = re.compile(r"#(?<=[ \t,;]#)(?![\d,;\t]| *\|).*|//(?<=[ \t]//).*")
_RULE = re.compile(f"[{_DASH}=*_~+|: ]{{3,}}|```\\w*")
_BULLET = f"[{_DASH}*+>]\\s+|[\u2022\u00b7\u2023\u25aa\u25cb\u25cf\u25e6\u2610\uf0b7]\\s*"
_SURE_MARKER = re.compile(f"(?:{_BULLET}|\\(?\\d{{1,6}}[.)]\\s+)+(?:\\[[ xX]\\] )?")
# These also start "7-eleven" and "101 dalmatians", so they count only where most lines have one.
_LOOSE_MARKER = re.compile(
    f"[(\\[]?(\\d{{1,6}})(?: *[{_DASH}.:)\\]=\xba\xb0] *| +)(?=\\S)|[a-zA-Z]{{1,3}}[.)] +|[-*](?=\\w[^*]*$)"
    "|[\u2190-\u2bff\U0001f000-\U0001faff]\ufe0f? +"  # an arrow or an emoji
)
_SPACED_SEPARATOR = re.compile(f" [{_DASH}/] ")
_NUMBER_IN_LINE = re.compile(f"(?<![^\\s,;])\\(?(\\d{{1,6}})(?:[.):]\\s+|[.)](?=[^\\W\\d])| [{_DASH}] )")


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool = False  # it is the first, or follows a blank line
    is_item: bool = False  # it had a bullet or a number
    is_indented: bool = False
    is_underlined: bool = False

    @property
    def bare(self) -> str:
        """Without the empty cells that a spreadsheet adds."""
        return self.text.strip(_AROUND)

    @property
    def width(self) -> int:
        return len(SEPARATOR.findall(self.bare)) + 1


def mostly(flags: Iterable[object]) -> bool:
    votes = list(map(bool, flags))
    return bool(votes) and sum(votes) >= MOST * len(votes)


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    after_gap = True
    for number, whole in enumerate(text.split("\n"), 1):
        if whole.isalnum():  # nearly every line, so a long list reads quickly
            lines.append(Line(number, whole, after_gap))
        elif _COMMENT_LINE.match(bare := whole.strip().lstrip("\ufeff")) or _LONG_STRING.match(bare):
            continue
        elif _RULE.fullmatch(bare := bare.strip(_AROUND)) or not bare.strip(_AROUND + '"'):
            if bare.strip(_AROUND + '"') and not after_gap and "`" not in bare:
                lines[-1] = lines[-1]._replace(is_underlined=lines[-1].after_gap)
            after_gap = True
            continue
        else:
            lines += _items(Line(number, _COMMENT.sub("", whole), after_gap, is_indented=whole[0] in " \t"))
        after_gap = False
    if lines and mostly(line.text.endswith(".") for line in lines[: SIZE**2]):
        lines = [line._replace(text=line.text.removesuffix(".")) for line in lines]
    return _without_loose_markers(lines)


def _items(line: Line) -> Iterator[Line]:
    """A line may hold several: "1. anchor, 2. balloon"."""
    pieces = _NUMBER_IN_LINE.split(line.text)
    numbers = list(map(int, pieces[1::2]))
    if len(numbers) > 1 and numbers == sorted(set(numbers)):
        for place, piece in enumerate(pieces[::2]):
            if bare := piece.strip(_AROUND):
                yield Line(line.number, bare, line.after_gap and place < 2, is_item=place > 0)
    elif marker := _SURE_MARKER.match(bare := line.text.strip()):
        yield line._replace(text=bare[marker.end() :], is_item=True)
    elif len(spaced := _SPACED_SEPARATOR.split(line.text)) > SIZE:
        yield line._replace(text=",".join(spaced))
    else:
        yield line._replace(text=line.text.strip(" "))


def _without_loose_markers(lines: list[Line]) -> list[Line]:
    markers = [None if line.is_item or line.text.isalnum() else _LOOSE_MARKER.match(line.text) for line in lines]
    different = {marker[1] or place for place, marker in enumerate(markers) if marker}  # "1 up, 1 down" counts once
    numbered = sum(line.is_item for line in lines) + sum(1 for marker in markers if marker)
    if len(different) < 2 or numbered <= len(lines) / 2:
        return lines
    return [
        line._replace(text=line.text[marker.end() :], is_item=True) if marker else line
        for line, marker in zip(lines, markers, strict=True)
    ]
