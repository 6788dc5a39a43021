"""Words Typer's complaints about the command line by their kind. It has them in English only."""

import typer
from pydantic import ValidationError

from voicegame.errors import Fault, wrong_value


def mistake(error: typer.TyperException) -> Fault:
    """Typer keeps the classes of its errors private, so they are told apart by what they hold."""
    context, parameter, option = (getattr(error, name, None) for name in ("ctx", "param", "option_name"))
    command = context.command_path if context else "voicegame"
    if parameter:
        name = parameter.opts[0] if parameter.opts[0].startswith("-") else parameter.opts[0].upper()
        if isinstance(error.__cause__, ValidationError):
            return wrong_value(name, error.__cause__)
        return Fault(f"fault.option.{'missing' if parameter.required else 'unusable'}", name=name, command=command)
    if option and hasattr(error, "possibilities"):
        choices = ", ".join(sorted(error.possibilities or ()))
        saying = "misspelt" if choices else "unknown"
        return Fault(f"fault.option.{saying}", name=option, choices=choices, command=command)
    if option:
        return Fault(f"fault.option.{'needs_value' if 'requires' in error.message else 'no_value'}", name=option)
    if context and hasattr(context.command, "commands"):
        return Fault("fault.option.no_command", choices=", ".join(context.command.commands))
    return Fault("fault.option.stray", command=command)
