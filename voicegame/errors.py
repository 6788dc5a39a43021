"""The errors that are shown to people without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause, and the fix where there is one."""


class Fault(UserError):
    """One that a table can meet, so its message is a saying of the phrase files. `Phrasebook.explain` words it."""

    def __init__(self, saying: str, /, source: str = "", line: int | None = None, **fields: object) -> None:
        super().__init__(saying, fields)
        self.saying, self.source, self.line, self.fields = saying, source, line, fields

    def at(self, source: str, line: int | None = None) -> "Fault":
        return Fault(self.saying, source, line, **self.fields)
