"""`voicegame doctor`: checks each part that sound depends on, in plain lines that a screen reader can follow."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated

import typer

from voicegame.screens.text import harmless


def doctor(
    word: Annotated[str | None, typer.Option(help="A word to try: you say it, and see what was heard.")] = None,
    language: Annotated[str | None, typer.Option(help="Such as en, nb or sl.")] = None,
) -> None:
    """Check the microphone, speaker, voices and models, and say how to fix each. Exits with 1 if one needs it."""
    from voicegame.cli.checkup import Checkup, Finding
    from voicegame.settings import load_settings

    faults = 0

    def show(finding: Finding) -> None:
        nonlocal faults
        faults += bool(finding.fix)
        typer.echo(
            harmless(f"{'FIX' if finding.fix else 'ok':3}  {finding.part}: {finding.text} {finding.fix}").strip()
        )

    checkup = Checkup(load_settings({"game.language": language}))
    for finding in checkup.findings():
        show(finding)
    for each in [word] if word else _ask_for_words() if checkup.can_hear else []:
        show(checkup.try_word(each, on_ready=lambda: typer.echo("Say it now, from where you will sit.")))
    raise typer.Exit(min(faults, 1))


def _ask_for_words() -> Iterator[str]:
    if not (sys.stdin and sys.stdin.isatty()):
        typer.echo("To try a word: voicegame doctor --word penguin")
        return
    with suppress(EOFError):
        while word := input("Type a word to try by voice, or only Enter to finish: ").strip():
            yield word
