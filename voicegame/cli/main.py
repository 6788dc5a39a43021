"""The `voicegame` command."""

import io
import os
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from voicegame.cli import config, demo, doctor, key, models, paper, play, probe, words
from voicegame.cli.complaints import complain
from voicegame.errors import UserError, file_fault

EXAMPLES = """\b
Examples:
  voicegame play                        listen, speak and show the board
  voicegame play --mode duet --web 8000 Duet, with the board in a browser too
  voicegame play --typed                no microphone: type "tree 2", "guess bark"
  voicegame play --language nb          in Norwegian
  voicegame print --games 10 --out pack.pdf
"""

app = typer.Typer(
    help="An offline, spoken host for a word game that follows the Codenames rules.",
    epilog=EXAMPLES,
    rich_markup_mode=None,  # boxes get in a screen reader's way
    pretty_exceptions_enable=False,  # a traceback with its variables could show the key
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(play.play)
app.command()(key.key)
app.command("print")(paper.print_boards)
app.command()(words.words)
app.command()(demo.demo)
app.command()(config.config)
app.command()(doctor.doctor)
app.command()(probe.probe)
app.add_typer(models.app, name="models")


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"voicegame {version('voicegame')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    sys.stdout = sys.stdout or Path(os.devnull).open("w")  # noqa: SIM115  # a launcher may start it with none
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows has no č
    try:
        arguments = None if sys.argv[1:] else ["--help"]
        sys.exit(app(arguments, prog_name="voicegame", standalone_mode=False))
    except typer.TyperException as error:
        from voicegame.cli.usage import mistake

        complain(mistake(error))
        sys.exit(error.exit_code)
    except UserError as error:
        complain(error)
    except OSError as error:  # a full disk behind standard output, or a folder that is closed to this user
        complain(file_fault("unusable" if error.filename else "no_output", error.filename, error))
    except typer.Abort:  # the input ended at a question
        pass
    sys.exit(1)
