"""`voicegame demo`: synthetic players, the real recogniser and the real host, with no audio device."""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer


def demo(language: Annotated[str | None, typer.Option(help="Such as en, nb or sl.")] = None) -> None:
    """Play a short game with synthetic voices through the real recogniser. It needs no microphone or speaker."""
    from voicegame.cli.demo_table import DemoTable
    from voicegame.cli.models import progress_bar
    from voicegame.hearing.engines import open_engine
    from voicegame.hearing.listener import Listener
    from voicegame.language import phrasebook
    from voicegame.settings import load_settings
    from voicegame.speaking.voice import Voice

    settings = load_settings({"game.language": language})
    book = phrasebook.load(settings.game.language, settings.hearing.wake_word)
    with progress_bar(book.code) as progress:
        engine = open_engine(book, settings.hearing.engine, settings.hearing.size, progress)
    with (
        closing(Voice(book.voice, lambda problem: typer.echo(book.say(f"problem.{problem}"), err=True))) as voice,
        TemporaryDirectory() as folder,
    ):
        table = DemoTable(settings, book, Path(folder), voice, Listener(engine, book))
        for line in table.play():
            typer.echo(line)
    typer.echo(book.say("demo.heard", heard=table.heard, said=table.said))
    if table.heard * 2 < table.said:
        raise typer.Exit(1)
