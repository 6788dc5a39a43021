"""The key as cards, and printed for a spymaster in a terminal of their own."""

import shutil
import sys
from collections.abc import Sequence

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText

from voicegame.language.phrasebook import Phrasebook
from voicegame.language.readings import hint, key_groups
from voicegame.rules import Identity, SpymasterView
from voicegame.screens.marks import mark
from voicegame.screens.terminal.grid import Card, draw_grid
from voicegame.screens.terminal.styled import STYLE, joined
from voicegame.screens.text import harmless

PRINTED_HEIGHT = 20  # leaves room for the title and the prompt in 24 lines


def key_cards(views: Sequence[SpymasterView], phrasebook: Phrasebook) -> list[Card]:
    """One face, or both of Duet's once the game is over. Covered words are in brackets, and lose their colour."""
    public = views[0].public
    cards = []
    for word in public.words:
        identities = [view.key[word] for view in views]
        marks = [mark(identity, phrasebook) for identity in identities]
        if len(views) > 1:
            marks = [f"{text[0]} {view.side.upper()}:{text[2:]}" for view, text in zip(views, marks, strict=True)]
        if word in public.revealed:
            cards.append(Card(f"({word.upper()})", tuple(marks)))
        else:
            shown = next((each for each in (Identity.AGENT, Identity.ASSASSIN) if each in identities), identities[0])
            cards.append(Card(word.upper(), tuple(marks), f"class:{shown}"))
    return cards


def print_key(view: SpymasterView, phrasebook: Phrasebook, plain: bool = False) -> None:
    """A grid, or short lines by group if they are asked for or the output is no terminal."""
    print(phrasebook.say("terminal.key_title", name=phrasebook.say(f"side.{view.side}")))
    for line in hint(phrasebook, view):
        print(harmless(line))
    if plain or not sys.stdout.isatty():
        print("\n".join(_by_group(view, phrasebook)))
        return
    grid = draw_grid(key_cards([view], phrasebook), shutil.get_terminal_size().columns, PRINTED_HEIGHT)
    print_formatted_text(FormattedText(joined(grid)), style=STYLE)
    if view.public.revealed:
        print(phrasebook.say("terminal.key_covered"))


def _by_group(view: SpymasterView, phrasebook: Phrasebook) -> list[str]:
    lines = []
    for identity, words in key_groups(view).items():
        if words:
            lines.append(phrasebook.say("terminal.key_group", identity=phrasebook.say(f"identity.{identity}")))
        for word in words:
            row, column = view.public.position(word)
            lines.append(phrasebook.say("terminal.key_word", word=harmless(word), row=row, column=column))
    return lines
