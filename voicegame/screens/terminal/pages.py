"""What can take the board's place for a moment: the help with keys, and QR codes for phones."""

from collections.abc import Mapping
from itertools import zip_longest

import segno
from wcwidth import wcswidth

from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Identity, Mode, Side
from voicegame.screens.marks import SHAPES
from voicegame.screens.terminal.keys import EARPHONE_KEYS
from voicegame.screens.terminal.styled import Line, centred, shortened, wrapped
from voicegame.screens.web.access import Invitation

KEY_COLUMN = 14
QUIET_ZONE = 2  # half of what the standard asks, so that two codes fit 80 columns and 24 lines


def draw_help(mode: Mode, phrasebook: Phrasebook, width: int) -> list[Line]:
    keys = {"Enter": "enter", "Esc": "escape", "PgUp PgDn": "pages", "F2": "key", "F3": "link", "F4": "invite"}
    keys |= {key.upper(): str(act) for key, act in EARPHONE_KEYS.items()} | {"Ctrl-C": "quit"}
    if mode is Mode.DUET:
        keys[f"{SHAPES[Identity.BYSTANDER]} {phrasebook.say('terminal.missed', name='…')}"] = "missed"
    lines = [*centred(phrasebook.say("terminal.close"), width, "class:banner"), []]
    for key, topic in keys.items():
        texts = wrapped(phrasebook.say(f"terminal.help_{topic}"), width - KEY_COLUMN)
        lines += [
            [("bold", f" {left:{KEY_COLUMN - 1}}"), ("", text)]
            for left, text in zip_longest([key], texts, fillvalue="")
        ]
    return lines


def draw_invitation(
    invitation: Invitation, names: Mapping[Side, str], phrasebook: Phrasebook, width: int, height: int
) -> list[Line]:
    captions = {
        invitation.urls[side]: phrasebook.say("terminal.invite_pin", name=shortened(names[side], 24)[0], pin=pin)
        for side, pin in invitation.pins.items()
    }
    return _codes(
        phrasebook.say("terminal.invite_title", address=invitation.address), captions, phrasebook, width, height
    )


def draw_link(url: str | None, phrasebook: Phrasebook, width: int, height: int) -> list[Line]:
    if url is None:
        return [
            *centred(phrasebook.say("terminal.close"), width, "class:banner"),
            [],
            *centred(phrasebook.say("terminal.no_link"), width),
        ]
    return _codes(phrasebook.say("terminal.link_title"), {url: url}, phrasebook, width, height)


def _codes(title: str, captions: Mapping[str, str], phrasebook: Phrasebook, width: int, height: int) -> list[Line]:
    """QR codes side by side, each below its caption. Part of a code is of no use, so they show whole or not at all."""
    column = width // len(captions)
    top = centred(title, width, "class:banner") + _side_by_side(
        [wrapped(text, column) for text in captions.values()], column, "bold"
    )
    codes = [_qr(url) for url in captions]
    if any(len(code[0]) > column or len(top) + len(code) > height for code in codes):
        body = [[], *centred(phrasebook.say("terminal.no_room"), width)]
    else:
        body = _side_by_side(codes, column, "class:qr")
    return top + body


def _side_by_side(blocks: list[list[str]], column: int, style: str) -> list[Line]:
    lines: list[Line] = []
    for texts in zip_longest(*blocks, fillvalue=""):
        line: Line = []
        for text in texts:
            spare = column - wcswidth(text)
            line += [("", " " * (spare // 2)), (style, text), ("", " " * (spare - spare // 2))]
        lines.append(line)
    return lines


def _qr(url: str) -> list[str]:
    """Two modules to a character. The light ones are the ink, which suits a dark terminal without colour too."""
    rows = list(segno.make_qr(url, error="l").matrix_iter(border=QUIET_ZONE))
    return [
        "".join("█▀▄ "[2 * upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
    ]
