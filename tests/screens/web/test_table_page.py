"""The table's page in a real Chromium, in the moments that are not a plain turn."""

import re
import time
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.screens.web.browser import (
    CLIPPED,
    PANEL,
    PHONE,
    SCROLLS,
    TV,
    card,
    guess,
    press,
    serious,
    settle,
)
from tests.table import ASSASSIN, BLUE, RED, WORDS
from voicegame.host.requests import Notice
from voicegame.rules import Phase

pytestmark = pytest.mark.slow

# Each visible text that is set in less than 12 pixels.
TINY = """() => [...document.querySelectorAll("body *")].filter((node) =>
    [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
    && node.getClientRects().length && !node.closest(".unseen") && parseFloat(getComputedStyle(node).fontSize) < 12
).map((node) => node.textContent)"""
WORD_SIZE = "parseFloat(getComputedStyle(document.querySelector('.word')).fontSize) * devicePixelRatio"


def stop_clock(page):
    page.clock.install()
    page.clock.pause_at(time.time() + 3600)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_asking_for_phones_opens_the_network_after_a_yes_and_shows_a_code_that_works(device, party, home_network):
    table = device(party.web.table_url, TV)
    press(table, "The key", "Phones")
    expect(table.locator("#question")).to_contain_text("home network")
    assert home_network not in party.web.table_url
    press(table, "Let phones join")
    expect(table.locator("#codes img")).to_have_count(2)
    url = party.first_state()["invitation"]["codes"][0]["url"]
    assert home_network in url
    phone = device(url)
    phone.get_by_role("button", name="I am the spymaster").click()
    expect(phone.locator("#groups")).to_contain_text(ASSASSIN)


def test_with_no_network_the_key_opens_in_another_tab_and_no_dead_code_is_shown(device, party):
    table = device(party.web.table_url, PANEL)
    press(table, "The key", "This screen")
    expect(table.locator("#codes a")).to_have_count(2)
    expect(table.locator("#codes img")).to_have_count(0)
    with table.context.expect_page() as opened:
        table.get_by_role("link", name="Open on this device").first.click()
    opened.value.get_by_role("button", name="I am the spymaster").click()
    expect(opened.value.locator("#groups")).to_contain_text(ASSASSIN)


def test_the_page_catches_up_after_losing_the_link_twice_with_dialogs_open(device, party):
    party.type("music 2")
    table = device(party.web.table_url)
    for word in RED[:2]:
        card(table, word).click()
        party.web.stop()
        expect(table.get_by_role("alert")).to_contain_text("No contact")
        press(table, "Cancel")
        card(table, ASSASSIN).click()
        party.type(f"guess {word}")
        party.serve(party.web.port)
        expect(card(table, word)).to_have_attribute("data-identity", "red")


def test_the_second_half_of_a_slow_double_tap_confirms_nothing(device, party):
    party.type("music 2", f"guess {RED[0]}")
    table = device(party.web.table_url, PANEL, double_taps=True)
    stop_clock(table)
    press(table, "End turn")
    assert (
        table.evaluate("([x, y]) => document.elementFromPoint(x, y).id", middle(table.locator("#end-turn")))
        == "second-tap"
    )
    table.keyboard.press("Escape")
    table.clock.run_for(900)
    card(table, ASSASSIN).press("Enter")
    spot = middle(table.get_by_role("button", name="Guess", exact=True))
    table.keyboard.press("Escape")
    table.mouse.click(*spot)
    expect(table.locator("#question")).to_be_visible()
    table.clock.run_for(600)
    table.mouse.click(*spot)
    assert table.locator("#question").is_visible()
    table.clock.run_for(300)
    table.mouse.click(*spot)
    party.wait(lambda snapshot: len(snapshot.view.revealed) == 2)


def test_a_pause_fills_the_screen_and_keeps_the_time_through_a_reload(device, party):
    party.table.host.equipment.ears = SimpleNamespace(attend=lambda _: None)
    table = device(party.web.table_url, PANEL)
    press(table, "Menu")
    table.locator("#minutes").fill("2")
    table.locator("#seconds").fill("5")
    press(table, "Start the timer")
    expect(table.locator("#timer")).to_have_text(re.compile(r"[12]:\d\d"))
    party.table.now += 25
    press(table, "Menu", "Pause")
    expect(table.locator("#paused .timer")).to_have_text("1:40")
    expect(table.get_by_role("button", name="Talk")).to_be_hidden()
    assert serious(table) == []
    table.wait_for_timeout(1100)  # real time, which must not count
    table.reload()
    expect(table.locator("#paused .timer")).to_have_text("1:40")
    press(table, "Resume")
    expect(table.locator("#board")).to_be_visible()
    expect(table.locator("#timer")).to_have_text(re.compile(r"1:[0-3]\d"))


def test_a_win_fills_the_screen_and_the_review_opens_whole_with_a_rematch(device, party):
    party.type("music 2", "challenge", "reject", f"cover {BLUE[0]}", "water 1", f"guess {ASSASSIN}")
    table = device(party.web.table_url, TV)
    expect(table.locator("#winner")).to_have_text("Red wins!")
    expect(table.locator("#how")).to_contain_text(ASSASSIN)
    expect(table.locator("#ending").get_by_role("button", name="Rematch")).to_be_visible()
    assert table.locator("#winner").bounding_box()["height"] > TV[1] / 8
    assert serious(table) == []
    press(table, "See the board")
    expect(card(table, ASSASSIN)).to_be_visible()
    table.get_by_role("link", name="Review").click()
    rejected = table.locator("#turns li").first
    expect(rejected.locator("dt")).to_have_text(["Guessed", "Penalty"])
    expect(rejected.locator("dd")).to_have_text(["nothing", re.compile(BLUE[0])])
    party.wait(lambda snapshot: snapshot.review)
    press(table, "Rematch")
    expect(table.get_by_role("button", name="Give a clue")).to_be_visible()


def test_with_no_loudspeaker_a_reply_that_is_soon_followed_stays_and_is_logged(device, party):
    table = device(party.web.table_url, TV)
    stop_clock(table)
    clue = party.type("music 2")
    party.table.host.submit(Notice("claimed", {"side": party.snapshot.view.turn}))
    party.wait(lambda snapshot: snapshot.say != clue)
    expect(table.locator("#say")).to_have_text(f"{clue} {party.snapshot.say}")
    table.clock.run_for(3000)
    expect(table.locator("#say")).to_contain_text(clue)
    guessed = party.type(f"guess {RED[0]}")
    expect(table.locator("#say")).to_have_text(guessed)
    table.clock.resume()
    table.reload()
    expect(table.locator("#lately")).to_contain_text(clue)
    table.locator(".caption").click()
    expect(table.locator("#log li").nth(2)).to_have_text(clue)


def test_with_no_microphone_the_captions_name_what_can_be_tapped(device, party):
    table = device(party.web.table_url)
    for lines, named in (
        (["help"], "Give a clue"),
        (["music 2", "challenge"], "Allow"),
        (["reject", "help"], "Skip"),
        (["skip", "water 1", f"guess {ASSASSIN}"], "Rematch"),
    ):
        reply = party.type(*lines)
        expect(table.locator("#say > :last-child")).to_have_text(reply)
        expect(table.get_by_role("button", name=named, exact=True)).to_be_visible()
        assert named.lower() in reply.lower()
        assert not re.search(r"\bsay\b", reply, re.IGNORECASE)


@pytest.mark.parametrize("window", [(1920, 1080), (2560, 1440)])
def test_zooming_to_400_percent_enlarges_the_cards_and_scrolls_downwards(device, party, window):
    plain = device(party.web.table_url, window)
    zoomed = device(party.web.table_url, (window[0] // 4, window[1] // 4), device_scale_factor=4)
    for page in (plain, zoomed):
        settle(page)
    assert zoomed.evaluate(WORD_SIZE) > 1.4 * plain.evaluate(WORD_SIZE)
    assert zoomed.evaluate(SCROLLS) == [False, True]
    assert zoomed.evaluate(CLIPPED) == []


@pytest.mark.parametrize(("language", "mode"), [("en", "classic"), ("nb", "classic"), ("sl", "duet")])
def test_no_text_is_below_12_pixels_on_a_phone_or_a_small_panel(device, parties, language, mode):
    words = ("menneskerettigheter", *WORDS[1:-2], "hippopotamus", "washing machine")
    party = parties(mode, words=words, settings={"game.language": language})
    party.table.host.equipment.ears = SimpleNamespace(attend=lambda _: None)
    for act, word, number in (
        ("clue", "musikk", 3),
        ("guess", words[0], None),
        ("guess", words[20], None),
        ("timer", "", None),
    ):
        party.tap(act, word=word, number=number)
    assert party.snapshot.view.revealed
    table = device(party.web.table_url)
    for size in (PHONE, (360, 740), PANEL):
        table.set_viewport_size({"width": size[0], "height": size[1]})
        settle(table)
        assert (table.evaluate(TINY), table.evaluate(CLIPPED)) == ([], []), size


def test_the_focus_goes_to_the_board_after_a_clue_is_sent_by_keyboard(device, party):
    table = device(party.web.table_url)
    table.get_by_role("button", name="Give a clue").press("Enter")
    table.keyboard.type("music")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):
        table.keyboard.press(key)
    expect(table.locator("#clue")).to_have_text("music 2")
    expect(table.locator(".card").first).to_be_focused()


def test_a_card_is_swapped_only_before_the_first_clue_and_explained_at_any_time(device, party):
    table = device(party.web.table_url)
    card(table, RED[0]).click()
    press(table, "Swap it")
    expect(card(table, RED[0])).to_have_count(0)
    party.type("music 2")
    expect(table.locator("#clue")).to_have_text("music 2")
    card(table, "rocket").click()
    expect(table.get_by_role("button", name="Swap it")).to_be_hidden()
    press(table, "What it means")
    expect(table.locator("#log li").first).to_contain_text(re.compile("rocket", re.IGNORECASE))
    assert not party.snapshot.view.revealed


def test_the_menu_tells_the_last_move_and_lets_a_team_give_up(device, party):
    party.type("music 2")
    table = device(party.web.table_url)
    guess(table, RED[0])
    replies = party.snapshot.replies
    press(table, "Menu", "Last move")
    party.wait(lambda snapshot: snapshot.replies > replies)
    expect(table.locator("#log li").first).to_have_text(party.snapshot.say)
    assert RED[0] in party.snapshot.say.lower()
    press(table, "Close", "Menu", "Give up", "Red gives up")
    expect(table.locator("#winner")).to_have_text("Blue wins!")
    press(table, "Undo", "Undo")
    party.wait(lambda snapshot: snapshot.view.phase is Phase.GUESS)
