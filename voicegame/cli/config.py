"""`voicegame config`: writes and locates the user's settings."""

import typer

from voicegame.errors import file_fault
from voicegame.folders import settings_file


def config() -> None:
    """Print where your config.toml is. If there is none, write one with every setting and its default."""
    from voicegame.settings import load_settings, write_template

    try:
        write_template()
    except OSError as error:
        raise file_fault("unwritable", settings_file(), error) from None
    typer.echo(settings_file())
    load_settings()  # tells of any mistake in it
