"""HTTPS, on a certificate of the game's own."""

import ssl
import stat
import sys
from datetime import timedelta
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import pytest

from voicegame.screens.web import certificate
from voicegame.screens.web.certificate import Certificate

ADDRESS = "192.168.1.20"


def after_a_start(path, address=ADDRESS):
    Certificate(path).keep_valid(address)
    return path.read_bytes()


def test_the_certificate_is_private_and_stays_until_the_address_changes(tmp_path):
    path = tmp_path / "new" / "certificate.pem"
    first = after_a_start(path)
    assert sys.platform == "win32" or stat.S_IMODE(path.stat().st_mode) == 0o600
    assert after_a_start(path) == first
    assert after_a_start(path, "10.0.0.7") != first


@pytest.mark.parametrize(("name", "days"), [("LIFE", 1), ("MARGIN", -30)], ids=["expired", "from a wrong clock"])
def test_a_certificate_that_is_out_of_date_is_renewed_in_a_running_game(tmp_path, monkeypatch, name, days):
    path = tmp_path / "certificate.pem"
    running = Certificate(path)
    with monkeypatch.context() as patch:
        patch.setattr(certificate, name, timedelta(days))
        running.keep_valid(ADDRESS)
    old = path.read_bytes()
    running.keep_valid(ADDRESS)
    assert path.read_bytes() != old
    assert after_a_start(path) == path.read_bytes()


@pytest.mark.parametrize("kept", [slice(0), slice(300), slice(-700, None)])
def test_a_damaged_certificate_is_replaced(tmp_path, kept):
    path = tmp_path / "certificate.pem"
    path.write_bytes(damaged := after_a_start(path)[kept])
    assert after_a_start(path) != damaged


def test_the_home_network_is_served_on_https_too_and_on_the_same_port_after_a_restart(party, home_network, home):
    party.web.open_to_lan()
    port = party.first_state()["secure_port"]
    party.web.stop()
    party.serve(party.web.port, lan=True)
    assert port == party.first_state()["secure_port"]
    trusting = ssl.create_default_context(cafile=home / "certificate.pem")
    trusting.verify_flags |= ssl.VERIFY_X509_PARTIAL_CHAIN
    origin, code = f"https://{home_network}:{port}", party.web.table_url.partition("#")[2]
    tap = Request(f"{origin}/tap", b'{"act": "timer"}', {"origin": origin, "x-code": code})
    assert build_opener(ProxyHandler({}), HTTPSHandler(context=trusting)).open(tap).status == 204


def test_with_no_room_for_a_certificate_http_still_works(party, home_network, home):
    (home / "certificate.pem").mkdir()
    party.web.open_to_lan()
    assert party.get("/state", home_network).ok
    assert party.first_state()["secure_port"] is None
