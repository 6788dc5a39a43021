"""Picture games on the pages."""

import pytest
from playwright.sync_api import expect

from tests.picture_board import KEY, OWL, known_cards
from tests.screens.web.browser import PANEL, PHONE, SCROLLS, TV, press, serious
from voicegame.cli.opening import Start
from voicegame.rules import Side

LOADED = "[...document.querySelectorAll('.card img')].filter((image) => image.naturalWidth).length === 20"


@pytest.fixture
def party(parties):
    return parties(words=known_cards(), key=KEY)


def owl(page):
    return page.get_by_role("button", name="Owl on a bicycle.")


def test_a_drawing_is_served_by_its_id_and_only_once(party):
    path = f"/pictures/{party.get('/state').json()['pictures'][OWL]['id']}.svg"
    drawing = party.get(path)
    assert drawing.headers["content-type"] == "image/svg+xml" and drawing.text.startswith("<svg")
    assert party.get(path, headers={"if-none-match": drawing.headers["etag"]}).status_code == 304
    assert party.get("/pictures/no-such.svg").status_code == 404


@pytest.mark.slow
def test_a_picture_has_its_description_as_text_and_is_enlarged_before_it_is_guessed(device, party):
    party.type("night 2")
    page = device(party.web.table_url, PANEL)
    page.wait_for_function(f"() => {LOADED}")
    assert party.snapshot.pictures[OWL].description in owl(page).locator("img").get_attribute("alt")
    assert serious(page) == [] and page.evaluate(SCROLLS) == [False, False]
    small = owl(page).bounding_box()["height"]
    owl(page).click()
    assert page.locator("dialog[open] img").bounding_box()["height"] > 3 * small
    press(page, "Guess")
    expect(owl(page)).to_have_attribute("data-identity", "red")
    owl(page).click()
    expect(page.locator("#picture")).to_contain_text("OpenMoji")


@pytest.mark.slow
def test_a_tv_enlarges_the_picture_that_is_described_until_the_next_reply(device, party):
    page = device(party.web.table_url, TV)
    party.type("describe the bike")
    expect(page.get_by_role("dialog", name=OWL)).to_be_visible()
    party.type("score")
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.slow
def test_a_spymaster_sees_each_picture_with_its_identity_and_can_enlarge_it(device, party):
    page = device(party.invite(Side.RED).urls[Side.RED], PHONE)
    page.get_by_role("button", name="I am the spymaster").click()
    expect(page.locator(".card.pictured .tag")).to_have_count(20)
    assert serious(page) == []
    owl(page).click()
    expect(page.get_by_role("dialog", name=OWL)).to_be_visible()


@pytest.mark.slow
def test_the_start_screen_deals_pictures_and_turns_duet_into_co_op_for_them(device, parties):
    party = parties(start=Start(), interviews=True)
    page = device(party.web.table_url, TV)
    for name, value in (("who", "two"), ("card_kind", "pictures"), ("key", "screen")):
        page.locator(f'#set-up [name="{name}"][value="{value}"]').check()
    press(page, "Play")
    expect(page.locator(".card.pictured")).to_have_count(20)
    assert party.snapshot.view.mode == "coop"
