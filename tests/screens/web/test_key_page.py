"""A spymaster's page in a real Chromium."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.room import wait_until
from tests.screens.web.browser import NO_DOUBLE_TAP_COVER, card, press, serious, spymaster
from tests.screens.web.party import PATIENCE
from tests.table import ASSASSIN, BLUE, RED, WORDS, board
from voicegame.language.phrasebook import load
from voicegame.rules import Clue, Identity, Mode, Side
from voicegame.speaking.voice import Voice

pytestmark = pytest.mark.slow

DUET = board(Mode.DUET)
IS_SPEAKING = "() => { const audio = document.querySelector('audio'); return !audio.loop && audio.currentTime > 0 }"


def type_clue(phone, word, number):
    phone.get_by_label("One word").fill(word)
    phone.get_by_role("radio", name=str(number)).check()
    phone.locator("#send-clue").click()


def mark(phone, panel, *words):
    for word in words:
        phone.locator(panel).get_by_role("checkbox", name=word).click()


def wait_for_marks(party, meant):
    expected = {turn: set(words) for turn, words in meant.items()}
    marks = party.table.host.spymaster_view
    wait_until(lambda: {turn: set(words) for turn, words in marks(Side.RED).meant.items()} == expected)


def test_marks_go_to_the_clue_that_follows_them_and_an_old_clues_can_be_changed(device, party):
    phone = spymaster(device, party, Side.RED)
    mark(phone, "#next-marks", *RED[:2])
    type_clue(phone, "music", 2)
    wait_for_marks(party, {0: RED[:2]})
    party.type(f"guess {RED[0]}", "end turn")
    mark(phone, "#next-marks", RED[4])
    phone.locator("#marks summary").click()
    mark(phone, "#marks", RED[1], RED[2])
    party.type("water 1", f"guess {BLUE[0]}", "end turn", "journey 1")
    wait_for_marks(party, {0: [RED[0], RED[2]], 2: [RED[4]]})
    assert serious(phone) == []


def test_a_bad_clue_gets_a_private_warning_and_a_mistyped_one_is_corrected_with_its_marks(device, party):
    phone = spymaster(device, party, Side.RED)
    replies = party.snapshot.replies
    mark(phone, "#next-marks", RED[3])
    type_clue(phone, "pirates", 2)
    expect(phone.locator("#clue-status")).to_contain_text("a form of pirate")
    assert party.snapshot.replies == replies
    type_clue(phone, "dessert", 1)
    expect(phone.locator("#clue-status")).to_contain_text("Dessert")
    type_clue(phone, "plank", 1)
    wait_for_marks(party, {0: [RED[3]]})
    press(phone, "Correct the clue")
    type_clue(phone, "plant", 2)
    party.wait(lambda snapshot: snapshot.view.clue == Clue("plant", 2))
    wait_for_marks(party, {0: [RED[3]]})
    party.type(f"guess {RED[3]}")
    expect(phone.locator("#correct")).to_be_hidden()


def test_a_clue_can_be_sent_in_spite_of_its_warning(device, party):
    phone = spymaster(device, party, Side.RED)
    type_clue(phone, "pirates", 2)
    press(phone, "Send it anyway")
    party.wait(lambda snapshot: snapshot.view.phase == "cover")


def test_a_clue_and_marks_outlive_a_cut_network(device, party):
    phone = spymaster(device, party, Side.RED)
    party.web.stop()
    mark(phone, "#next-marks", RED[0])
    type_clue(phone, "music", 2)
    expect(phone.locator("#clue-status")).to_contain_text("Not sent yet")
    party.serve(party.web.port)
    wait_for_marks(party, {0: RED[:1]})
    party.web.stop()
    mark(phone, "#marks", RED[1])
    expect(phone.locator("#marks-unsent")).to_be_visible()
    phone.goto("about:blank")
    party.serve(party.web.port)
    phone.go_back()
    wait_for_marks(party, {0: RED[:2]})
    assert [turn.clue for turn in party.snapshot.view.history] == [Clue("music", 2)]


def test_a_clue_that_a_dead_network_swallows_is_shown_as_unsent_and_goes_later(device, party):
    phone = spymaster(device, party, Side.RED)
    phone.route("**/seat/judge", lambda _never_answered: None, times=1)
    type_clue(phone, "music", 2)
    expect(phone.locator("#clue-status")).to_contain_text("Not sent yet")
    party.web.stop()
    party.serve(party.web.port)
    expect(phone.locator("#clue")).to_have_text("MUSIC 2")


def test_a_clue_that_was_not_sent_in_time_is_not_sent_in_a_later_turn(device, party):
    phone = spymaster(device, party, Side.RED)
    party.web.stop()
    type_clue(phone, "music", 2)
    expect(phone.locator("#clue-status")).to_contain_text("Not sent yet")
    party.type("water 1", f"guess {BLUE[0]}", "winter 1", f"guess {RED[0]}")
    party.serve(party.web.port)
    expect(phone.get_by_role("alert")).to_contain_text("music was not sent")
    expect(phone.get_by_label("One word")).to_have_value("music")
    assert party.snapshot.view.phase == "clue"


def test_a_hidden_key_stays_hidden_after_a_reload_and_the_timer_shows(device, party):
    phone = spymaster(device, party, Side.RED)
    press(phone, "Hide the key")
    party.type("start the timer")
    phone.reload()
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"Time left: \d:\d\d"))
    expect(phone.locator("#hide")).to_have_text("Show the key")
    assert "assassin" not in phone.locator("body").inner_text().lower()
    expect(phone.get_by_role("checkbox", name=RED[0])).to_be_hidden()
    phone.locator("#hide").click()
    expect(card(phone, ASSASSIN)).to_contain_text("assassin")


def test_the_page_follows_the_games_language_and_keeps_the_screen_awake(device, party):
    phone = spymaster(device, party, Side.RED)
    phone.add_init_script("navigator.wakeLock.request = async (kind) => (window.locked = { kind })")
    phone.reload()
    phone.wait_for_function("() => window.locked?.kind === 'screen'")
    party.type("play in Norwegian")
    expect(phone.locator("html")).to_have_attribute("lang", "nb")
    expect(phone.locator("#keep-seat")).to_contain_text("Fortsett som spionmester")
    assert party.post("/hear").text == load("nb").say("phone.no_wav")


def test_an_error_goes_with_the_next_success(device, party):
    invitation = party.invite(Side.RED)
    phone = device(f"http://{invitation.address}")
    phone.clock.install()
    phone.clock.pause_at(2 * 10**9)  # or the warning would just time out
    expect(phone.locator("body:not(.offline)")).to_be_attached()
    for pin, trouble in (("000000", re.compile("wrong")), (invitation.pins[Side.RED], "")):
        phone.get_by_label("PIN").fill(pin)
        phone.keyboard.press("Enter")
        expect(phone.locator("#trouble")).to_have_text(trouble)


def test_after_a_rematch_one_tap_keeps_the_seat_or_hands_it_on(device, party):
    red, blue = (spymaster(device, party, side) for side in (Side.RED, Side.BLUE))
    party.type("rematch")
    press(red, "Stay the spymaster: red")
    key = party.table.host.spymaster_view(Side.RED).key
    expect(red.locator("#groups p").first).to_have_text(next(word for word in key if key[word] == "assassin"))
    assert serious(blue) == []
    press(blue, "Hand the seat on")
    expect(blue.locator("#next-game")).to_be_hidden()
    party.wait(lambda snapshot: "The PIN for blue" in snapshot.say)


def test_duet_is_won_from_two_tabs_of_one_browser_and_each_keeps_its_own_face(browser, device, parties):
    party, tabs = parties("duet"), {}
    shared = browser.new_context(reduced_motion="reduce")
    shared.add_init_script(NO_DOUBLE_TAP_COVER)
    shared.set_default_timeout(PATIENCE * 1000)
    for side in (Side.A, Side.B):
        tabs[side] = tab = shared.new_page()
        tab.goto(party.invite(side).urls[side])
        press(tab, f"I am the spymaster: {party.snapshot.names[side]}")
        expect(tab.locator(".card")).to_have_count(25)
    for side, tab in tabs.items():
        tab.reload()
        expect(tab.locator("#title")).to_contain_text(party.snapshot.names[side])

    def guess(side, word):
        card(tabs[side], word).click()
        press(tabs[side], "Guess")
        party.wait(lambda snapshot: word in snapshot.view.revealed)

    agents = {side: [word for word in WORDS if DUET.key(side)[word] is Identity.AGENT] for side in tabs}
    for giver, clue in ((Side.A, "music"), (Side.B, "winter"), (Side.A, "journey")):
        type_clue(tabs[giver], clue, 9)
        left = [word for word in agents[giver] if word not in party.snapshot.view.revealed]
        expect(tabs[giver].locator("#clue")).to_have_text(f"{clue} 9", ignore_case=True)
        expect(card(tabs[giver], left[0])).to_be_disabled()
        for word in left[:2] if clue == "music" else left:
            guess(giver.other, word)
        if clue == "music":
            press(tabs[Side.B], "End turn", "End turn")
            expect(tabs[Side.A].locator("#turns-left")).to_have_text("Turns left: 8")
            expect(tabs[Side.B].locator("#history")).to_contain_text("music 9")
    assert party.snapshot.view.winner == "players"

    third = shared.new_page()
    third.goto(f"http://127.0.0.1:{party.web.port}/key")
    expect(third.locator("#claim-as")).to_be_visible()
    expect(third.locator(".card")).to_have_count(0)


class NotedVoice(Voice):
    def render(self, text, *rate):
        self.said.append(text)
        return super().render(text, *rate)


@pytest.mark.parametrize(
    "change",
    ["document.querySelector('audio').pause()", "navigator.mediaDevices.dispatchEvent(new Event('devicechange'))"],
    ids=["the system pauses it", "the devices change"],
)
def test_the_key_is_spoken_after_a_harmless_test_and_stops_when_the_output_changes(device, party, change):
    with closing(NotedVoice("en-us", print, rate=80)) as voice:
        voice.said, party.table.host.equipment.key_voice = [], lambda: voice
        phone = spymaster(device, party, Side.RED)
        expect(phone.get_by_role("button", name="Next", exact=True)).to_be_hidden()
        press(phone, "Test my earbuds")
        phone.wait_for_function(IS_SPEAKING)
        press(phone, "Only I heard it")
        for button in ("Next", "Next", "Repeat", "Back", "Next group", "Next group"):
            press(phone, button)
            phone.wait_for_function(IS_SPEAKING)
        assert voice.said[0] == party.phrases.say("earphone.test")
        assert [said.split(",")[0].lower() for said in voice.said[1:5]] == [ASSASSIN, RED[0], RED[0], ASSASSIN]
        assert all(word in voice.said[-1] for word in RED)
        assert serious(phone) == []
        phone.evaluate(change)
        expect(phone.get_by_role("alert")).to_contain_text("Test your earbuds again")
        expect(phone.get_by_role("button", name="Next", exact=True)).to_be_hidden()
        assert phone.locator("audio").evaluate("audio => [audio.paused, audio.readyState]") == [True, 0]
