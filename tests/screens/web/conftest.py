import re
import shutil
import socket

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.screens.web.browser import NO_DOUBLE_TAP_COVER, PHONE, chromium
from tests.screens.web.party import PATIENCE, Party
from voicegame.screens.web import network

OWN = re.compile(r"(blob:)?https?://127\.")


@pytest.fixture
def parties(table, home):
    started = []

    def start(*args, **options):
        started.append(Party(table(*args, **options), home))
        return started[-1]

    yield start
    for party in started:
        party.web.stop()


@pytest.fixture
def party(parties):
    return parties()


@pytest.fixture
def home_network(monkeypatch):
    """A second loopback address stands for the home network, so no test opens a port to a real one."""
    address = "127.0.0.2"
    try:
        socket.create_server((address, 0)).close()
    except OSError:
        pytest.skip("this system has only one loopback address")
    monkeypatch.setattr(network, "home_addresses", lambda: [address])
    monkeypatch.setattr(Party, "may_open_network", True)
    return address


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium-headless-shell") or chromium()  # the shell opens a page in a third of the time
    if not program:
        pytest.skip("Chromium is not installed")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def device(browser):
    """Opens an address on a device of its own. No page may throw, or load anything from elsewhere."""
    faults = []

    def open_page(url, size=PHONE, double_taps=False, **options):
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce", **options)
        if not double_taps:
            page.context.add_init_script(NO_DOUBLE_TAP_COVER)
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: OWN.match(request.url) or faults.append(request.url))
        page.goto(url)
        expect(page.locator("body.ready")).to_be_attached()
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert not faults
