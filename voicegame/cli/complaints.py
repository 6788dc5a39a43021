"""Errors and warnings on standard error, in the language that the options or the settings ask for."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from voicegame.errors import UserError
from voicegame.screens.text import harmless

if TYPE_CHECKING:
    from voicegame.language.phrasebook import Phrasebook


def complain(error: UserError, book: "Phrasebook | None" = None) -> None:
    with suppress(OSError):
        print(harmless((book or asked_language(sys.argv[1:])).explain(error)), file=sys.stderr)


def asked_language(arguments: Sequence[str]) -> "Phrasebook":
    """The command line and the settings are only skimmed, since the mistake may be in either."""
    from voicegame.language import phrasebook
    from voicegame.settings import default_settings, written_language

    options = re.findall(r"--language[ =]+(\w+)", " ".join(arguments))
    asked = (code.lower() for code in (*reversed(options), written_language(), default_settings().game.language))
    return phrasebook.load(next(code for code in asked if code in phrasebook.languages()))
