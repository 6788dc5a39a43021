"""`--lan` for real: the game and two phones, each in a network namespace of the test's own."""

import os
import re
import shutil
import subprocess
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from tests.game import Game
from tests.screens.web.browser import chromium, press, serious
from tests.screens.web.phones import TalkingBrowser
from tests.table import ASSASSIN, write_board

pytestmark = pytest.mark.slow

HOSTS = {"game": "192.168.77.1", "ann": "192.168.77.2", "bob": "192.168.77.3"}


def ip(command):
    subprocess.run(["ip", *command.split()], check=True)


@pytest.fixture
def network():
    """Three hosts on one switch, with no way out. Gives the prefix that runs a command on each."""
    names = {host: f"voicegame-{os.getpid()}-{host}" for host in ("switch", *HOSTS)}
    switch = names["switch"]
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", switch], capture_output=True).returncode:
        pytest.skip("needs iproute2, and the right to make network namespaces")
    with ExitStack() as stack:
        stack.callback(ip, f"netns delete {switch}")
        ip(f"-n {switch} link add wifi up type bridge")
        for host, address in HOSTS.items():
            ip(f"netns add {names[host]}")
            stack.callback(ip, f"netns delete {names[host]}")
            ip(f"-n {switch} link add {host} up master wifi type veth peer name wlan0 netns {names[host]}")
            # An IPv6 address would come a second or two later, and Chromium drops its requests when addresses change.
            ip(f"-n {names[host]} link set wlan0 addrgenmode none")
            for command in (f"address add {address}/24 dev wlan0", "link set wlan0 up", "link set lo up"):
                ip(f"-n {names[host]} {command}")
        yield {host: ["ip", "netns", "exec", names[host]] for host in HOSTS}


def test_two_phones_join_and_talk_to_a_game_with_no_sound_device(browser, network, home):
    def phone(host):
        program = home / host
        program.write_text(f'#!/bin/sh\nexec {" ".join(network[host])} {chromium()} "$@"\n')
        program.chmod(0o700)
        return closing(TalkingBrowser(browser.browser_type, home / f"{host}.wav", program))

    def go_to_https(page):
        page.locator("#hold").click()
        expect(page.locator("#secure")).to_contain_text(f"Proceed to {HOSTS['game']}")
        assert serious(page) == []
        page.get_by_role("link", name="Go on").click()
        expect(page).to_have_url(re.compile(r"^https://[^#]*$"))

    silent = {**os.environ, "PULSE_SERVER": f"unix:{home}/none"}
    arguments = ("--board", write_board(home / "board.json"), "--lan")
    with Game(*arguments, env=silent, prefix=network["game"]) as game, phone("ann") as ann, phone("bob") as bob:
        link = game.process.stderr.readline().strip()
        assert link.startswith(f"http://{HOSTS['game']}:")
        address, _, code = link.partition("#")
        table = bob.open(address)
        expect(table.locator(".card")).to_have_count(25)
        assert table.evaluate("fetch('/hear', { method: 'POST' }).then((answer) => answer.status)") == 403
        table.goto(f"{address}#{code}")
        go_to_https(table)

        game.type("show the spymaster code")
        pin = re.search(r"red is ([\d ]+)", game.until("PIN")["say"]).group(1)
        key = ann.open(f"{address}key")
        key.get_by_label("PIN").fill(pin)
        press(key, "Show the key")
        expect(key.locator("#groups p").first).to_have_text(ASSASSIN)
        go_to_https(key)
        expect(key.locator("#groups p").first).to_have_text(ASSASSIN)

        ann.say(key, "music, two")
        key.locator("#answer").get_by_role("button", name="Yes").click()
        assert "not for a spymaster" in ann.say(key, "dragon")
        assert bob.say(table, "dragon") == "Dragon?"
        bob.say(table, "yes")
        assert game.until("Dragon is red")["revealed"] == {"dragon": "red"}
        expect(key.locator("#groups")).not_to_contain_text("dragon")
