"""The pages in a real Chromium."""

import re
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.screens.web.browser import (
    CLIPPED,
    PANEL,
    PHONE,
    SCROLLS,
    TV,
    ZOOMED,
    card,
    give_clue,
    guess,
    press,
    restyle,
    serious,
    settle,
    spymaster,
)
from tests.screens.web.party import PATIENCE
from tests.table import ASSASSIN, BLUE, BYSTANDERS, RED, WORDS, board
from voicegame.language.intents import Act, Intent
from voicegame.rules import Identity, Mode, Side

pytestmark = pytest.mark.slow

DUET_BOARD = board(Mode.DUET)


def test_a_game_is_played_from_the_tables_page_while_a_spymaster_follows(device, party, home_network):
    party.web.open_to_lan()
    table = device(party.web.table_url, PANEL)
    invitation = party.invite(Side.RED)
    expect(table.locator("#codes img")).to_be_visible()
    assert serious(table) == []
    phone = device(f"http://{invitation.address}")
    assert serious(phone) == []
    phone.get_by_label("PIN").fill(table.locator("#codes b").inner_text())
    press(phone, "Show the key")
    expect(table.locator("#invitation")).to_be_hidden()
    expect(phone.get_by_role("heading", level=2).first).to_have_text("Assassin (1)")
    expect(phone.locator("#groups p").first).to_have_text(ASSASSIN)

    give_clue(table, "music", 2)
    for word in RED[:2]:
        phone.locator("#marks").get_by_role("checkbox", name=word).check()
    guess(table, RED[0])
    expect(card(phone, RED[0])).to_contain_text("covered")
    expect(phone.locator("#groups")).not_to_contain_text(RED[0])
    assert serious(phone) == []
    press(table, "End turn", "End turn")

    give_clue(table, "water", 1)
    press(phone, "Challenge", "Reject")
    phone.locator("#cover").get_by_role("button", name=RED[1]).click()
    press(phone, "Cover")
    expect(card(table, RED[1])).to_have_attribute("data-identity", "red")

    phone.get_by_label("One word").fill("journey")
    phone.get_by_role("radio", name="unlimited").check()
    press(phone, "Send")
    guess(table, ASSASSIN)
    press(table, "Undo", "Undo")
    expect(card(table, ASSASSIN)).to_have_attribute("data-identity", "")
    for word in RED[2:]:
        guess(table, word)
    assert party.snapshot.view.winner == "red"

    table.get_by_role("link", name="Review").click()
    expect(table.locator("#turns dd").first).to_have_text(" ".join(RED[:2]))
    expect(table.locator("#turns .note")).to_contain_text(ASSASSIN)
    press(table, "Show the key", "Show the key")
    expect(card(table, ASSASSIN)).to_contain_text("assassin")
    assert serious(table) == []

    table.get_by_role("link", name="The table").click()
    press(table, "Rematch")
    expect(phone.locator("#next-game")).to_be_visible()
    assert ASSASSIN not in phone.content()


def test_duet_marks_misses_by_direction_and_asks_who_guesses_in_sudden_death(device, parties):
    party = parties("duet")
    table = device(party.web.table_url, PANEL)
    missed = []
    for clue in ("music", "water", "journey", "winter", "sleep", "money", "travel", "summer", "history"):
        key = DUET_BOARD.key(party.snapshot.view.turn)
        missed.append(next(word for word in WORDS if key[word] is Identity.BYSTANDER and word not in missed))
        party.type(f"{clue} 1")
        party.type(f"guess {missed[-1]}")
    names = party.snapshot.names
    expect(table.locator("#second-tally b")).to_have_text("0")
    expect(card(table, missed[0])).to_contain_text(f"Missed on {names[Side.A]}")
    expect(card(table, missed[1])).to_contain_text(f"Missed on {names[Side.B]}")
    assert table.evaluate(CLIPPED) == []
    card(table, missed[0]).click()
    expect(table.locator("#question .answers button")).to_have_text(["Cancel", "Side A guesses"])
    press(table, "Cancel")
    agent = next(word for word in WORDS if DUET_BOARD.key(Side.A)[word] is Identity.AGENT and word not in missed)
    guess(table, agent, "Side B guesses")
    expect(table.locator("#first-tally b")).to_have_text("14")


def test_co_op_covers_the_dummys_agent_and_shows_the_score(device, parties):
    party = parties("coop")
    phone = spymaster(device, party, Side.RED)
    table = device(party.web.table_url)
    party.type("music 2")
    party.type(f"guess {BYSTANDERS[0]}")
    expect(phone.locator("#cover button")).to_have_text(list(BLUE))
    guess(table, BLUE[0], "Cover")
    for line in ("water unlimited", *(f"guess {word}" for word in RED)):
        party.type(line)
    expect(table.locator("#allowance")).to_have_text("Score: 7")


def test_the_keyboard_walks_the_grid_and_guesses(device, party):
    party.type("music 2")
    table = device(party.web.table_url)
    expect(table.get_by_role("rowheader", name="Row 2")).to_be_attached()
    expect(table.get_by_role("columnheader", name="Column 5")).to_be_attached()
    for key in ("Tab", "ArrowUp", "ArrowLeft", "ArrowDown", "End", "ArrowRight", "ArrowLeft", "Enter", "Tab", "Enter"):
        table.keyboard.press(key)
    expect(table.get_by_role("button", name=re.compile(f"{WORDS[8]} ?, red"))).to_be_focused()
    expect(table.locator("[aria-live] > :not([aria-hidden])")).to_have_text(party.snapshot.say)


def test_a_confirmation_closes_when_the_game_moves_on(device, party):
    party.type("music 2")
    table = device(party.web.table_url)
    card(table, ASSASSIN).click()
    party.type(f"guess {RED[0]}")
    expect(table.get_by_role("alert")).to_contain_text("moved on")
    expect(table.locator("#question")).to_be_hidden()


def test_an_unused_spymaster_code_gives_the_board_back_when_play_goes_on(device, party):
    table = device(party.web.table_url)
    party.claim(Side.RED)
    party.invite()
    expect(table.locator("#codes h3")).to_have_text("Blue")
    expect(table.locator("#invitation")).to_be_visible()
    party.type("music 2")
    expect(table.locator("#invitation")).to_be_hidden()


def test_a_spoken_question_is_answered_by_touch_and_the_timer_runs(device, party):
    party.type("music 2")
    table = device(party.web.table_url)
    party.say(Intent(Act.GUESS, RED[0]))
    press(table, "Yes")
    expect(card(table, RED[0])).to_have_attribute("data-identity", "red")
    party.say(Intent(Act.WHICH, options=tuple(RED[1:3])))
    table.locator("#options button").last.click()
    party.wait(lambda snapshot: RED[2] in (snapshot.pending, *snapshot.view.revealed))
    press(table, "Menu", "Start the timer")
    expect(table.locator("#timer")).to_have_text(re.compile(r"\d:[0-2]\d"))


def test_the_talk_button_and_the_space_bar_open_the_microphone(device, party):
    pushes = SimpleQueue()
    party.table.host.equipment.ears = SimpleNamespace(attend=lambda _: None, push=lambda: pushes.put("push"))
    table = device(party.web.table_url, PANEL)
    expect(table.locator("#light")).to_have_text("Ready")
    table.keyboard.press("Space")
    assert pushes.get(timeout=PATIENCE)
    press(table, "Talk")
    assert pushes.get(timeout=PATIENCE)


def test_the_table_fits_every_screen_with_no_scrolling_and_no_clipped_word(device, parties):
    words = ("w" * 40, "jack-in-the-box and his long lost friend", "menneskerettigheter", "ČŠŽÆØÅ", *WORDS[4:])
    party = parties(words=words)
    for line in ("internationalisation unlimited", f"guess {words[0]}", "start the timer", "read the board"):
        party.type(line)
    table = device(party.web.table_url)
    for large in (False, True):
        for size in (TV, (1366, 768), (768, 1024), (844, 390), PANEL, PHONE, ZOOMED):
            table.set_viewport_size({"width": size[0], "height": size[1]})
            settle(table)
            assert table.evaluate(CLIPPED) == [], size
            assert table.evaluate(SCROLLS) == [False, size == ZOOMED or (large and size == PHONE)], size
        restyle(table, "Large print")


def test_axe_finds_nothing_serious_in_any_theme(device, party):
    for line in ("music 3", f"guess {RED[0]}", f"guess {BLUE[0]}", "water 1", f"guess {BYSTANDERS[0]}", "sleep 1"):
        party.type(line)
    table = device(party.web.table_url, (1280, 720))
    for theme in ("Light", "High contrast", "Dark"):
        restyle(table, theme)
        assert serious(table) == [], theme
    press(table, "Menu")
    assert serious(table) == []


def test_forced_colours_leave_each_identity_its_name_and_shape(device, party):
    party.type("music 2")
    party.type(f"guess {BLUE[0]}")
    table = device(party.web.table_url, forced_colors="active")
    tag = card(table, BLUE[0]).locator(".tag")
    expect(tag.get_by_text("blue", exact=True)).to_be_visible()
    expect(tag.locator("svg")).to_have_css("fill", "rgb(0, 0, 0)")


def test_phones_catch_up_after_a_restart_and_keep_their_rights(device, party, home_network):
    party.web.open_to_lan()
    phone = spymaster(device, party, Side.RED)
    table = device(party.web.table_url)
    party.web.stop()
    expect(table.get_by_role("alert")).to_contain_text("No contact")
    party.type("music 2")
    party.serve(party.web.port, lan=True)
    guess(table, RED[0])
    expect(card(phone, RED[0])).to_contain_text("covered")


def test_a_watching_screen_joins_by_typing_the_tables_code(device, party, home_network):
    party.web.open_to_lan()
    address, _, code = party.web.table_url.partition("#")
    tv = device(address)
    expect(tv.get_by_role("button", name="Give a clue")).to_be_hidden()
    press(tv, "Menu")
    tv.locator("#code").fill(f" {code.upper()}")
    press(tv, "Join")
    expect(tv.locator("#menu")).to_be_hidden()
    give_clue(tv, "music", 2)
    expect(tv.locator("#clue")).to_have_text("music 2")
