"""`voicegame models`: list, download, remove and import the models."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from voicegame.downloads import store
from voicegame.downloads.catalogue import MODELS
from voicegame.folders import model_folders

app = typer.Typer(help="List, download, remove and import the models for hearing, speaking and computer players.")

# A log or a screen reader gets a line at each of these percentages, in place of a moving bar.
LINE_EVERY_PERCENT = 25


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        list_models()


@app.command("list")
def list_models() -> None:
    """Show which models are here, and which can be downloaded."""
    here = store.installed()
    names = [*MODELS, *(name for name in here if name not in MODELS)]
    for name in names:
        if name in here:
            size = sum(file.stat().st_size for file in here[name].rglob("*") if file.is_file())
            state = f"here, {_megabytes(size)}"
        else:
            state = f"{_megabytes(MODELS[name].download_size)} to get"
        purpose = MODELS[name].purpose if name in MODELS else "your own Vosk model"
        typer.echo(f"{name:{max(map(len, names))}}  {state:13}  {purpose}")
    typer.echo(f"\nModels are kept in {' and '.join(map(str, model_folders()))}")


@app.command()
def download(names: Annotated[list[str], typer.Argument(help="Names from `voicegame models list`.")]) -> None:
    """Download models now, for instance before going offline. A game downloads what it lacks by itself."""
    for name in names:
        with progress_bar() as progress:
            folder = store.ensure(name, progress)
        typer.echo(f"{name} is in {folder}")


@app.command()
def remove(names: Annotated[list[str], typer.Argument(help="Names from `voicegame models list`.")]) -> None:
    """Delete models from this machine."""
    for name in names:
        store.remove(name)
        typer.echo(f"Removed {name}.")


@app.command("import")
def import_models(
    source: Annotated[Path, typer.Argument(help="Another machine's models folder, one model's folder or a Vosk zip.")],
) -> None:
    """Copy models in, for a machine that is never online."""
    typer.echo(f"Copied in {', '.join(store.copy_in(source))}.")


@contextmanager
def progress_bar(language: str = "en") -> Iterator[Callable[[store.Progress], None]]:
    """A callback for `store.ensure` that shows downloads on standard error, and nothing if there is none."""
    from rich import progress as rich
    from rich.console import Console

    from voicegame.language import phrasebook

    say, console = phrasebook.load(language).say, Console(stderr=True)
    bar = rich.Progress(
        "{task.description}",
        rich.BarColumn(),
        rich.DownloadColumn(),
        rich.TimeRemainingColumn(),
        console=console,
        redirect_stdout=False,
    )
    tasks: dict[str, rich.TaskID] = {}

    def draw(now: store.Progress) -> None:
        if now.model not in tasks:
            bar.start()
            tasks[now.model] = bar.add_task("", total=now.total)
        bar.update(tasks[now.model], description=f"{now.model}: {say(f'download.{now.stage}')}", completed=now.done)
        if now.stage == "ready":
            bar.stop()
            bar.remove_task(tasks.pop(now.model))

    try:
        yield draw if console.is_interactive else _line_writer(say)
    finally:
        if tasks:
            bar.stop()


def _line_writer(say: Callable[..., str]) -> Callable[[store.Progress], None]:
    written = set()

    def write(now: store.Progress) -> None:
        step = (now.model, now.stage, now.percent // LINE_EVERY_PERCENT)
        if step not in written:
            written.add(step)
            line = f"{now.model}: {say(f'download.{now.stage}')}"
            share = say("download.share", percent=now.percent, size=_megabytes(now.total))
            typer.echo(f"{line}, {share}" if now.stage == "downloading" else line, err=True)

    return write


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.0f} MB"
