"""The errors that are shown to people without a traceback."""

import errno
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

_SYSTEM_SAYINGS = ("ENOENT", "EACCES", "EISDIR", "ENOSPC", "EROFS")
_VALUE_SAYINGS = {
    "literal_error": "choice",
    "value_error": "choice",  # Typer's, for an option with choices
    "bool_parsing": "choice",
    "bool_type": "choice",
    "greater_than_equal": "low",
    "less_than_equal": "high",
    "string_too_long": "long",
    "too_long": "long",
    "int_parsing": "whole",
    "int_type": "whole",
    "int_from_float": "whole",
    "float_parsing": "number",
    "float_type": "number",
    "finite_number": "number",
    "string_pattern_mismatch": "letters",
    "string_too_short": "letters",
    "string_type": "text",
    "tuple_type": "list",
}


class UserError(Exception):
    """Something that the user can put right. The message names the cause, and the fix where there is one."""


class Fault(UserError):
    """One that a table can meet, so its message is a saying of the phrase files. `Phrasebook.explain` words it.

    A field may be another Fault, for a part of the sentence.
    """

    def __init__(self, saying: str, /, source: str = "", line: int | None = None, **fields: object) -> None:
        super().__init__(saying, fields)
        self.saying, self.source, self.line, self.fields = saying, source, line, fields

    def at(self, source: str, line: int | None = None) -> "Fault":
        return Fault(self.saying, source, line, **self.fields)


def file_fault(saying: str, path: object, error: OSError) -> Fault:
    """The system gives its reason in English, so the common ones have sayings."""
    name = errno.errorcode.get(error.errno or 0)
    reason = Fault(f"fault.system.{name}") if name in _SYSTEM_SAYINGS else error.strerror or str(error)
    return Fault(f"fault.file.{saying}", path=path, reason=reason)


def wrong_value(name: str | Fault, error: "ValidationError") -> Fault:
    """pydantic's complaint, worded by its kind. The value is a setting's or an option's."""
    first = error.errors()[0]
    kind, context = first["type"], first.get("ctx", {})
    quoted = re.findall(r"'[^']*'", first["msg"].rpartition(" one of ")[2])
    return Fault(
        f"fault.value.{_VALUE_SAYINGS.get(kind, 'wrong')}",
        name=name,
        entry=f"{first['input']!r:.60}",
        choices=", ".join(["true", "false"] if kind.startswith("bool") else quoted),
        limit=str(next((context[bound] for bound in ("ge", "le", "max_length") if bound in context), "")),
    )
