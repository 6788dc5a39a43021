"""Each identity's shape, so that colour is never the only sign."""

from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import Identity

SHAPES = {
    Identity.RED: "◆",
    Identity.BLUE: "●",
    Identity.AGENT: "▲",
    Identity.BYSTANDER: "○",
    Identity.ASSASSIN: "✖",
}


def mark(identity: Identity, phrasebook: Phrasebook) -> str:
    return f"{SHAPES[identity]} {phrasebook.say(f'identity.{identity}')}"
