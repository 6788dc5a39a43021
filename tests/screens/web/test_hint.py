"""A hint on a spymaster's page, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.players.positions import players
from tests.screens.web.browser import press, spymaster
from voicegame.rules import Side

pytestmark = pytest.mark.slow


def test_a_hint_shows_on_the_page_that_asked_until_the_clue_is_given(device, party):
    party.table.host.equipment.computer = players
    players("en")  # loaded first, so that the page doesn't wait for it
    phone = spymaster(device, party, Side.RED)
    rival = party.claim(Side.BLUE)
    press(phone, "Ask for a hint")
    expect(phone.locator("#hint")).to_contain_text("You could say")
    hint = party.table.host.spymaster_view(Side.RED).hint
    expect(phone.locator("#hint")).to_have_text(f"You could say {hint.word}, for {', '.join(hint.targets)}.")
    for state in (party.first_state(), party.first_state(token=rival)):
        assert repr(hint.word) not in repr(state)
    party.type("animal 1")
    expect(phone.locator("#hint")).to_have_text("")
