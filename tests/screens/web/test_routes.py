"""What the server takes, and what it refuses."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from json import dumps, loads
from random import Random
from types import SimpleNamespace

import pytest

from tests.refusals import refused
from tests.screens.web.party import next_state
from tests.table import WORDS
from voicegame.language.intents import Act, Intent
from voicegame.screens.web import guard, live, network, routes, taps
from voicegame.screens.web.screen import WebScreen


def test_state_is_the_latest_json_line(party):
    party.type("music 2")
    state = party.get("/state").json()
    assert state == loads(dumps(party.snapshot.as_json()))
    assert state["clue"] == {"word": "music", "number": 2}


def test_two_taps_at_once_make_one_move(party):
    party.type("music 2")
    seen = party.snapshot.version
    with ThreadPoolExecutor() as thumbs:
        answers = thumbs.map(lambda word: party.tap("guess", word=word, seen=seen).status_code, WORDS[:2])
        assert sorted(answers) == [204, 409]
    assert len(party.snapshot.view.revealed) == 1


def test_a_yes_to_an_earlier_read_back_confirms_nothing(party):
    party.type("music 2")
    party.say(Intent(Act.GUESS, WORDS[0]))
    first = party.snapshot
    party.say(Intent(Act.GUESS, WORDS[1]))
    assert party.tap("yes", seen=first.version).status_code == 409
    assert party.tap("yes").ok
    assert list(party.snapshot.view.revealed) == [WORDS[1]]


def test_no_tap_shows_the_key_in_mid_game(party):
    assert party.tap("show_key").status_code == 409
    assert party.tap("key_next").status_code == 400
    party.tap(None, word="show the key")
    party.tap("yes")
    assert party.first_state()["final_key"] == []


def test_bad_requests_are_refused_and_change_nothing(party):
    before = party.snapshot
    assert party.tap("clue", word="music", number=2, seen=None).status_code == 400
    assert party.tap("clue", word="\ud800", number=2).status_code == 400
    assert party.tap("dance").status_code == 400
    assert party.tap("clue", word="a" * 2001, number=2).status_code == 413
    assert party.tap("word_list", word="a" * routes.LARGEST_TAP).status_code == 413
    assert party.post("/claim", pin="1" * 2000).status_code == 413
    assert party.get("/static/%2e%2e/access.py").status_code == 404
    assert party.snapshot == before


@pytest.mark.slow
def test_no_tap_however_odd_breaks_the_host(party, monkeypatch):
    monkeypatch.setattr(guard, "BURST", 1000)
    rng = Random(1)
    for act in sorted(taps.AIMED | taps.ANY_TIME) * 4:
        word = rng.choice(["", " ", "\x00\x1b[2J", "{word}", "music", *WORDS[:2]])
        if rng.random() < 0.5:
            party.type("music 2")
            party.say(Intent(rng.choice([Act.GUESS, Act.WHICH]), WORDS[2], options=tuple(WORDS[2:4])))
        odd = {"number": rng.choice([None, 0, 1, 10**30, "unlimited"]), "side": rng.choice([None, "red", "b"])}
        assert party.tap(act, word=word, options=[word], **odd).status_code in (204, 403, 409), (act, word, odd)


def test_another_sites_host_or_origin_is_refused(party):
    assert party.get("/state", headers={"host": f"localhost:{party.web.port}"}).ok
    assert party.get("/state", headers={"host": "rebound.example"}).status_code == 403
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert party.post("/talk", headers={"origin": origin}).status_code == 403
        assert party.get("/live", headers={"origin": origin}).status_code == 403


def test_a_flood_is_refused(party, monkeypatch):
    monkeypatch.setattr(guard, "BURST", 3)
    monkeypatch.setattr(guard, "REQUESTS_A_SECOND", 0)
    assert [party.post("/talk").status_code for _ in range(4)] == [204, 204, 204, 429]


def test_one_page_too_many_is_told_so_and_the_others_play_on(party, monkeypatch):
    monkeypatch.setattr(live, "MOST_PAGES", 3)
    with ExitStack() as stack:
        pages = [stack.enter_context(party.connect()) for _ in range(4)]
        assert [loads(next(page))["full"] for page in pages] == [False, False, False, True]
        party.type("music 2")
        next_state(pages[0], lambda state: state["phase"] == "guess")


def test_a_taken_port_is_named(party, home):
    with socket.create_server((network.LOOPBACK, 0)) as taken, refused(r"port \d+ .*--web"):
        WebScreen(party.table.host, party.phrases, party.table.host.equipment, taken.getsockname()[1], home).start()


def test_links_name_the_home_network_before_virtual_ones_and_never_a_public_address(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "ppp0": "8.8.8.8", "eth0": "169.254.1.1", "wlan0": "10.0.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.home_addresses() == ["10.0.0.7", "172.17.0.1"]
