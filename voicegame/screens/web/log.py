"""The latest replies. A page is sent only the latest state, and would otherwise miss one that was soon followed."""

from dataclasses import dataclass

from voicegame.screens.web.messages import Json

LENGTH = 8


@dataclass(frozen=True)
class Said:
    number: int
    text: str
    asked: bool
    has_pin: bool


def extended(log: tuple[Said, ...], said: Said) -> tuple[Said, ...]:
    return log if not said.text or (log and log[-1].number == said.number) else (*log, said)[-LENGTH:]


def shown(log: tuple[Said, ...], with_pins: bool) -> list[Json]:
    return [{"say": said.text, "asked": said.asked} for said in log if with_pins or not said.has_pin]
