"""A table runs its evening from the page alone, in a real Chromium."""

import pytest
from playwright.sync_api import expect

from tests.screens.web.browser import PANEL, SCROLLS, TV, card, give_clue, guess, press, serious
from tests.table import RED, WORDS
from voicegame.cli.opening import Start
from voicegame.folders import SHEET
from voicegame.rules import Mode
from voicegame.words.lists import read_words

slow = pytest.mark.slow


@pytest.fixture
def newcomers(parties, home, home_network):
    """As after a first `voicegame play`: no option, no settings and no saved game."""
    party = parties(start=Start(), interviews=True)
    assert not (home / "config.toml").exists()
    return party


def choose(page, *names):
    for name in names:
        page.locator("#set-up .choice:visible").filter(has=page.get_by_text(name, exact=True)).click()


def take_key(device, party, table):
    """Scans the first code on the table's screen."""
    expect(table.locator("#codes img").first).to_be_visible()
    phone = device(party.first_state()["invitation"]["codes"][0]["url"])
    phone.locator("#claim-as").click()
    expect(phone.locator(".card .tag")).to_have_count(25)
    return phone


def on_key(phone, identity):
    return phone.locator(f'.card[data-identity="{identity}"] .word').all_text_contents()


@slow
def test_a_table_sets_up_and_plays_three_different_games_and_gets_the_evenings_score(device, newcomers):
    table = device(newcomers.web.table_url, TV)
    assert serious(table) == []
    table.get_by_text("Teams and names").last.click()
    for colour, name, spymaster in (("Red", "Foxes", "Ana"), ("Blue", "Owls", "Bo")):
        team = table.get_by_role("group", name=f"{colour} team")
        team.get_by_label("Team name").fill(name)
        team.get_by_label("Spymaster").fill(spymaster)
    choose(table, "easy")
    press(table, "Play")
    phone, view = take_key(device, newcomers, table), newcomers.snapshot.view
    assert (view.mode, set(view.words) <= set(read_words("easy"))) == (Mode.CLASSIC, True)
    winner, loser = ("Owls", "Foxes") if view.turn == "red" else ("Foxes", "Owls")
    press(table, "Close")
    give_clue(table, "philosophy", 1)
    guess(table, on_key(phone, "assassin")[0])
    expect(table.locator("#winner")).to_contain_text(winner)
    phone.close()

    press(table, "New game")
    choose(table, "co-op", "Norsk bokmål")
    press(table, "Spill")
    phone, view = take_key(device, newcomers, table), newcomers.snapshot.view
    assert (view.mode, set(view.words) <= set(read_words("nb"))) == (Mode.COOP, True)
    agents = on_key(phone, view.turn)
    phone.close()
    press(table, "Gi et hint")
    table.get_by_label("Ett ord").fill("filosofi")
    table.get_by_role("radio", name="9").check()
    press(table, "Send")
    for word in agents:
        guess(table, word, "Gjett")
    expect(table.locator("#how")).to_have_text("Poeng: 8")

    press(table, "Nytt spill")
    choose(table, "Duett", "Slovenščina", "Vaše besede")
    pasted = read_words("sl")[:40]
    table.locator("#pasted").fill(", ".join(pasted))
    expect(table.locator("#preview b")).to_contain_text("40")
    press(table, "Igraj")
    phone, view = take_key(device, newcomers, table), newcomers.snapshot.view
    assert (view.mode, set(view.words) <= set(pasted)) == (Mode.DUET, True)
    press(table, "Zapri", "Daj namig")
    table.get_by_label("Ena beseda").fill("filozofija")
    table.get_by_role("radio", name="1").check()
    press(table, "Pošlji")
    guess(table, on_key(phone, "assassin")[0], "Ugibaj")

    press(table, "Meni", "Semafor")
    expect(table.locator("#scoreboard .total")).to_have_text(
        [f"{winner} 1", f"{loser} 0", "Sodelovanje 1 od 1", "Duet 0 od 1"]
    )
    expect(table.locator("#games .pick")).to_have_text([winner, "Zmaga", "Poraz"])
    assert serious(table) == []
    press(table, "Preberi na glas")
    expect(table.locator("#say > :last-child")).to_contain_text(winner)


@slow
def test_with_the_defaults_one_tap_shows_the_spymasters_their_codes_on_a_small_panel(device, newcomers):
    table = device(newcomers.web.table_url, PANEL)
    assert table.evaluate(SCROLLS) == [False, False]
    expect(table.locator("#key-help")).to_contain_text("home network")
    press(table, "Play")
    expect(table.locator("#codes img")).to_have_count(2)
    for code in table.locator("#codes img").all():
        expect(code).to_be_in_viewport(ratio=1)


@slow
def test_the_start_screen_follows_the_voice_and_gives_way_to_the_game(device, newcomers):
    table = device(newcomers.web.table_url)
    newcomers.type("use the easy words")
    expect(table.locator('[name="lists"][value="easy"]')).to_be_checked()
    newcomers.type("duet")
    expect(table.locator("#set-up")).to_be_hidden()


@slow
def test_cards_from_the_box_are_previewed_as_text_and_kept_when_a_mode_is_chosen(device, party):
    table = device(party.web.table_url)
    press(table, "Menu", "New game")
    choose(table, "Your own", "This screen")
    table.locator("#pasted").fill("apple, pear")
    press(table, "Play")
    expect(table.locator("#preview")).to_contain_text("25")
    expect(table.locator("#pasted")).to_have_value("apple, pear")
    words = ["<b>x</b>", "constructor", *WORDS[2:]]
    table.locator("#pasted").fill("\n".join(words))
    expect(table.locator("#preview .pick")).to_have_text(words)
    assert list(party.snapshot.view.words) == WORDS
    press(table, "Play")
    expect(table.locator("#codes")).to_be_visible()
    expect(table.locator(".card")).to_have_text(words, ignore_case=True)
    press(table, "Close", "Menu", "New game")
    choose(table, "Duet")
    press(table, "Play")
    expect(table.locator("#second-tally")).to_contain_text("Turns left")
    expect(table.locator(".card")).to_have_text(words, ignore_case=True)


@slow
def test_a_pasted_table_asks_for_its_column_and_deals_from_that_one(device, party):
    english, norwegian = read_words("en")[:30], read_words("nb")[:30]
    table = device(party.web.table_url)
    press(table, "Menu", "New game")
    choose(table, "Your own", "This screen")
    table.locator("#pasted").fill("\n".join(["English\tNorsk", *map("\t".join, zip(english, norwegian, strict=True))]))
    press(table, "Play")
    expect(table.locator("#preview")).to_contain_text("which column")
    table.locator("#columns").get_by_text("Norsk").click()
    expect(table.locator("#preview .pick")).to_have_text(list(norwegian))
    assert serious(table) == []
    press(table, "Play")
    expect(table.locator("#codes")).to_be_visible()
    assert set(party.snapshot.view.words) <= set(norwegian)


@slow
def test_in_mid_game_a_pasted_list_or_a_typed_new_game_is_asked_about_and_undo_comes_back(device, party):
    party.type("music 2", f"guess {RED[0]}")
    table = device(party.web.table_url)
    press(table, "Menu")
    table.get_by_label("Type anything").fill("new game")
    press(table, "Send", "No", "Menu", "New game")
    choose(table, "Your own", "This screen")
    table.locator("#pasted").fill("\n".join(read_words("kitchen")[:40]))
    press(table, "Play")
    expect(table.locator("#question")).to_contain_text("not over")
    assert party.snapshot.view.revealed
    table.locator("#question").get_by_role("button", name="Play").click()
    expect(table.locator("#codes")).to_be_visible()
    assert not party.snapshot.view.revealed
    press(table, "Close", "Undo", "Back to the last game")
    expect(card(table, RED[0])).to_have_attribute("data-identity", "red")


@slow
def test_everything_else_is_saved_for_the_next_game_and_the_game_in_play_goes_on(device, party):
    party.type("music 2")
    table = device(party.web.table_url, TV)
    press(table, "Menu", "New game")
    for fold in table.locator("#set-up summary").all():
        fold.click()
    choose(table, "Mix several", "kitchen", "bold", "Start it on every turn", "The turn ends with it", "all the time")
    table.get_by_role("group", name="compounds").get_by_label("Forbidden").check()
    table.get_by_label("Seconds").fill("45")
    table.get_by_label("Wake word. Leave").fill("jarvis")
    assert serious(table) == []
    press(table, "Save")
    expect(table.locator("#set-up")).to_be_hidden()
    saved = party.snapshot.evening.set_up
    assert (set(saved.lists), saved.level, saved.listen, saved.wake_word) == (
        {"en", "kitchen"},
        "bold",
        "open",
        "jarvis",
    )
    assert (saved.timer_seconds, saved.timer_every_turn) == (45, True)
    assert (saved.house_rules.compounds, saved.house_rules.timer_forfeits, saved.key) == ("forbid", True, "ask")
    expect(table.locator("#clue")).to_have_text("music 2")


def test_a_preview_changes_nothing_and_names_a_fault_in_the_pages_language(party):
    version = party.snapshot.version
    read = party.post("/preview", text="\n".join(["Words", *WORDS, "Apple"]), language="en").json()
    assert (read["words"], read["cards"], len(read["warnings"])) == ([*WORDS, "apple"], False, 1)
    refused = party.post("/preview", text="eple, pære", language="nb")
    assert (refused.status_code, "2 forskjellige ord" in refused.text) == (422, True)
    assert party.post("/preview", text="", language="../en").status_code == 400
    assert party.snapshot.version == version


def test_the_sheet_is_only_for_the_games_own_computer_once_paper_is_chosen(party, home, home_network):
    party.web.open_to_lan()
    (home / SHEET).write_bytes(b"%PDF")
    code = {"x-code": party.web.table_url.partition("#")[2]}
    assert party.post("/tap", home_network, code, act="use_paper").status_code == 403
    assert party.get("/sheet.pdf").status_code == 404
    assert party.tap("use_paper").ok
    assert party.get("/sheet.pdf").content == b"%PDF"
    assert party.get("/sheet.pdf", home_network, code).status_code == 404


def test_the_log_which_any_screen_may_read_never_holds_a_pin(party, home_network):
    party.web.open_to_lan()
    party.invite()
    pins, clue = party.snapshot.say, party.type("music 2")
    watched = [said["say"] for said in party.first_state(home_network)["log"]]
    assert (pins in watched, clue in watched) == (False, True)
