"""What people do on a page, and what is asked of every page."""

import shutil

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

TV, PANEL, PHONE, ZOOMED = (1920, 1080), (480, 320), (390, 844), (320, 256)

# The text of every word whose letters reach beyond its card or the window.
CLIPPED = """() => [...document.querySelectorAll(".word, .tag > span[aria-hidden], #clue:not(:empty), #banner")
].filter((node) => node.getClientRects().length).filter((node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect(), box = node.closest(".card, header").getBoundingClientRect();
    return text.left < box.left - 1 || text.right > box.right + 1 || text.top < box.top - 1
        || text.bottom > box.bottom + 1 || box.right > innerWidth;
}).map((node) => node.textContent)"""
SCROLLS = "[document.documentElement.scrollWidth > innerWidth, document.documentElement.scrollHeight > innerHeight]"
# A test taps faster than any hand, and would wait for the cover to lift after every other tap.
NO_DOUBLE_TAP_COVER = """const sheet = new CSSStyleSheet();
sheet.replaceSync("#second-tap { display: none }");
document.adoptedStyleSheets = [sheet];"""


def chromium():
    return shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


def press(page, *names):
    for name in names:
        dialog = page.locator("dialog[open]")
        (dialog if dialog.count() else page).get_by_role("button", name=name, exact=True).click()


def card(page, word):
    return page.locator(".card").filter(has=page.get_by_text(word, exact=True))


def guess(page, word, button="Guess"):
    expect(page.locator("body")).not_to_have_attribute("data-phase", "clue")
    card(page, word).click()
    press(page, button)
    expect(card(page, word).locator(".tag")).to_be_attached()


def give_clue(page, word, number):
    press(page, "Give a clue")
    page.get_by_label("One word").fill(word)
    page.get_by_role("radio", name=str(number)).check()
    press(page, "Send")


def spymaster(device, party, side):
    page = device(party.invite(side).urls[side])
    page.get_by_role("button", name="I am the spymaster").click()
    expect(page.locator(".card")).to_have_count(25)
    return page


def serious(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found if each["impact"] in ("serious", "critical")]


def restyle(page, *choices):
    press(page, "Menu")
    for choice in choices:
        page.get_by_label(choice).check()
    press(page, "Close")


def settle(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    page.evaluate("async () => { for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame) }")
