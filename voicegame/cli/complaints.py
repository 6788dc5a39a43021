"""Errors and warnings on standard error."""

import sys
from contextlib import suppress

from voicegame.errors import UserError
from voicegame.screens.text import harmless


def complain(error: UserError) -> None:
    from voicegame.language import phrasebook

    with suppress(OSError):
        print(harmless(phrasebook.load("en").explain(error)), file=sys.stderr)
