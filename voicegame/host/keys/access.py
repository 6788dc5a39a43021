"""The way to the key, for the few screens that may show it. pyproject.toml lists them."""

from typing import Protocol

from voicegame.host.requests import Table
from voicegame.rules import Side, SpymasterView


class TableWithKeys(Table, Protocol):
    def spymaster_view(self, side: Side) -> SpymasterView:
        """The key of the game in play. Only for a page or screen that the table was told about."""
