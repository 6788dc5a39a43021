"""Lists that are written as JSON, or as an array in Python, JavaScript and their like. Nothing in them is run."""

import ast
import json
import re
from collections.abc import Callable, Iterator

from voicegame.errors import Fault
from voicegame.words.reading.cells import Row
from voicegame.words.reading.headings import LONGEST_TITLE
from voicegame.words.reading.lines import lines_of
from voicegame.words.reading.tables import MOST_OFFERED, Table

# "const words: string[] =", "$words = array", "words <- c", "var words = new List<string>"
_DECLARATION = (
    r"""^[^\n"'`=\[{(]{0,80}?(?:\[\] *)?\b(\w{1,80})(?:\[\])? *+(?::[^=\n]{0,80})?(?:=|<-)"""
    r" *+(?:new )?(?:(?:\[\])?\w[\w.<>]{0,40}(?:\[\])? ?)?(?=[\[{(])"
)
_OPENING = r"""[\[{(]\s*+(?:(?:#|//).*+\s*+)*+(?:["'\[{]|\w++ *+: *+["'\[{])"""
_START = re.compile(rf"(?:{_DECLARATION}|^[ \t]*+(?:export default +)?){_OPENING}", re.MULTILINE)
_STRING = r"""("{3}[\s\S]*?(?:"{3}|\Z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)"""
_COMMENT = r"(?:#|//|^```).*|/\*[\s\S]*?(?:\*/|\Z)| as const|^export (?:default \w+|\{[\w ,]*\});?$"
_STRING_OR_COMMENT = re.compile(f"{_STRING}|{_COMMENT}", re.MULTILINE)
_STRING_AND_NO_COMMA = re.compile(rf"""{_STRING}(\s+(?=["']))?""")
LATEST_START = 5000  # characters, which leaves room for a licence above the list

Fields = Callable[[list[tuple[str, object]]], dict[str, object]]


def table_in_code(text: str) -> Table | None:
    """None if the text is no such thing."""
    if not (start := _START.search(text, 0, LATEST_START)):
        return None
    above = text[: start.start()]
    if len(lines_of(above)) <= LONGEST_TITLE and "/*" not in above:  # a title, or "package main"
        text = "\n" * above.count("\n") + text[start.start() :]
    try:
        try:
            return _table(json.loads(text, parse_int=str, parse_float=str))
        except json.JSONDecodeError:
            return _table(parse_code(text))
    except SyntaxError as error:
        raise Fault("fault.broken_code", line=error.lineno) from None
    except (RecursionError, MemoryError, ValueError):
        raise Fault("fault.broken_code") from None


def parse_code(text: str, fields: Fields = dict) -> dict[str, object] | list[object]:
    """The arrays and objects in it, by name if they have names. Raises SyntaxError.

    Without their comments and declarations, those of other languages are Python too.
    """
    text = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
    text = _STRING_AND_NO_COMMA.sub(lambda found: found[1] + ("," + found[2] if found[2] else ""), text)
    text = re.sub(_DECLARATION, r"_\1 = ", text.replace("export default", "words ="), flags=re.MULTILINE)
    named, unnamed = {}, []
    for statement in ast.parse("\n".join(map(str.strip, text.split("\n")))).body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.List() | ast.Tuple() | ast.Set() | ast.Dict() as node):
                named[name.removeprefix("_")] = _value(node, fields)
            case ast.Expr(ast.List() | ast.Tuple() | ast.Dict() | ast.Set() as node):
                unnamed.append(_value(node, fields))
    return named or unnamed


def _value(node: ast.expr | None, fields: Fields) -> object:
    match node:
        case ast.List(items) | ast.Tuple(items) | ast.Set(items):
            return [_value(item, fields) for item in items]
        case ast.Dict(keys, values):
            return fields([(str(_value(k, fields)), _value(v, fields)) for k, v in zip(keys, values, strict=True)])
        case ast.Name("true" | "false" | "null") | ast.Constant(None | bool()):
            return None
        case ast.Constant(value) | ast.Name(value):
            return str(value)
    raise SyntaxError("not a plain value", ("", node.lineno if node else 1, 0, ""))


def _table(value: object) -> Table:
    while isinstance(value, list | dict) and len(value) == 1:
        [inner] = value.values() if isinstance(value, dict) else value
        if not isinstance(inner, list | dict):
            break
        value = inner
    if isinstance(value, list) and all(isinstance(item, list) for item in value):
        return Table([Row(None, list(_texts(row))) for row in value], may_be_grid=True)
    if lists := list(_lists(value, "")):
        tables = [(name, _flat(items)) for name, items in lists]
        if len(tables) == 1:
            return tables[0][1]
        columns = [(name or column.name, column.cells) for name, table in tables for column in table.of_words[:1]]
        return Table.of_lists(columns)
    return Table([Row(None, [key, *_texts(item)]) for key, item in value.items()] if isinstance(value, dict) else [])


def _lists(value: object, name: str) -> Iterator[tuple[str, list[object]]]:
    """Each innermost list, by the key that leads to it. In a list of packs, each goes by its first text."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _lists(item, name if name and key.lower() == "words" else key)
    elif isinstance(value, list):
        packs = [item for item in value if isinstance(item, dict) and isinstance(item.get("words"), list)]
        for pack in packs:
            yield next((text for text in pack.values() if isinstance(text, str)), ""), pack["words"]
        if value and not packs:
            yield name, value


def _flat(items: list[object]) -> Table:
    records = [item for item in items if isinstance(item, dict)]
    if len(records) < len(items):
        return Table([Row(None, [text]) for text in _texts(items)])
    names = list(dict.fromkeys(name for record in records[:100] for name in record))[:MOST_OFFERED]
    return Table([Row(None, [next(_texts(record.get(name)), "") for name in names]) for record in records], names)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value.strip()
    elif isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
