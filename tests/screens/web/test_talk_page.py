"""Hold to talk and the page as loudspeaker, in a real Chromium and through the real recogniser."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.game import Game
from tests.room import wait_until
from tests.screens.web.browser import chromium, press, serious, spymaster
from tests.screens.web.phones import TalkingBrowser, recogniser
from tests.speech import scene
from tests.table import RED, write_board
from voicegame.rules import Side

pytestmark = pytest.mark.slow


def test_a_game_is_won_by_talking_into_two_pages_over_https(browser, party, home_network, tmp_path):
    party.table.host.equipment.hear = recogniser()
    party.web.open_to_lan()
    secure = f"https://{home_network}:{party.first_state()['secure_port']}"
    with closing(TalkingBrowser(browser.browser_type, tmp_path / "microphone.wav")) as phones:

        def say(page, text, wanted, by="holding"):
            """Chromium never records the same samples twice, so a miss is said again, as a player would."""
            replies = []
            while len(replies) < 3 and not any(wanted in reply for reply in replies):
                replies.append(phones.say(page, text, by))
            assert wanted in replies[-1], replies

        key = phones.open(f"{secure}/key#red-{party.invite(Side.RED).pins[Side.RED]}")
        press(key, "I am the spymaster: red")
        say(key, "music, nine", "nine")
        expect(key.locator("#answer .heard")).to_contain_text("music", ignore_case=True)
        assert serious(key) == []
        key.locator("#answer").get_by_role("button", name="Yes").click()
        party.wait(lambda snapshot: snapshot.view.phase == "guess")

        table = phones.open(f"{secure}/#{party.web.table_url.partition('#')[2]}")
        say(table, "shadow", "Shadow?", by="tapping")
        table.locator("#answer").get_by_role("button", name="No").click()
        for word in RED:
            say(table, word, f"{word.title()}?", by="screen reader" if word == RED[1] else "holding")
            if word == RED[0]:
                phones.say(table, "yes")
            else:
                table.locator("#answer").get_by_role("button", name="Yes").click()
            party.wait(lambda snapshot, word=word: word in snapshot.view.revealed)
    assert party.snapshot.view.winner == "red"


def test_a_microphone_that_cannot_be_had_is_explained(device, party):
    party.table.host.equipment.hear = recogniser()
    phone = spymaster(device, party, Side.RED)
    phone.locator("#hold").click()
    expect(phone.get_by_role("alert")).to_contain_text("microphone")
    expect(phone.locator("#hold")).to_have_text("Hold to talk")


def test_a_screen_reader_s_click_counts_however_soon_it_follows_a_press(device, party):
    party.table.host.equipment.hear = recogniser()
    phone = spymaster(device, party, Side.RED)
    button = phone.locator("#hold")
    phone.evaluate("() => { window.starts = 0; addEventListener('talk', () => window.starts++); }")
    phone.clock.install(time=0)
    phone.clock.pause_at(60)
    button.click()
    expect(phone.get_by_role("alert")).to_contain_text("microphone")
    assert phone.evaluate("window.starts") == 1
    button.dispatch_event("click")
    assert phone.evaluate("window.starts") == 2


def test_a_page_speaks_the_replies_and_the_game_does_not_obey_them(browser, room, home):
    """The game's own speaker is `ear`, so whatever sounds in the room comes from the page."""
    (home / "config.toml").write_text('[voice]\nengine = "system"\nrate = 230\nspeaker = "ear"')
    options = {"executable_path": chromium(), "env": room.env, "ignore_default_args": ["--mute-audio"]}
    arguments = ("--board", write_board(home / "board.json"), "--web", 0, "--listen", "open")
    with Game(*arguments, env=room.env) as game, closing(browser.browser_type.launch(**options)) as television:
        page = television.new_page(viewport={"width": 1280, "height": 720})
        page.goto(re.search(r"http\S+", game.process.stderr.readline()).group())

        def hear_out():
            for light in ("speaking", re.compile("^(?!speaking)")):
                expect(page.locator("body")).to_have_attribute("data-light", light)

        press(page, "Menu")
        with room.record("room") as tape:
            page.get_by_label("Speak the replies here").check()
            game.until("I now speak from this screen")
            hear_out()
            said = len(game.lines)
            with room.record("ear") as own_speaker:
                # These replies hold a clue, a board word and commands, and one of them ends in the question.
                for line in ("music 2", "help", "dragon?"):
                    game.type(line)
                    assert game.reply()
                    hear_out()
                tape.run_on(1.5)
                assert len(game.lines) == said + 3, game.lines[said:]
                assert tape.seconds_of_sound > 2
                assert own_speaker.seconds_of_sound == 0
        room.play(scene("yes", before=0.1, after=0.1))
        game.until("Dragon is red")
        with room.record("ear") as own_speaker:
            page.close()
            game.until("I no longer speak from the page")
            wait_until(lambda: own_speaker.seconds_of_sound)
