"""The key reaches a claimed spymaster, and nobody else."""

import json
from dataclasses import replace
from queue import SimpleQueue

import pytest

from tests.screens.web.party import PATIENCE, next_state
from tests.table import KEY, WORDS, board
from voicegame.errors import Fault
from voicegame.rules import Mode, Side
from voicegame.screens.web import access, network


def test_a_claim_gives_the_key_and_is_announced_with_its_side(party):
    token = party.claim(Side.BLUE)
    assert party.snapshot.say == party.phrases.say("claimed", side=party.snapshot.names[Side.BLUE])
    assert party.first_state(token=token)["seat"]["key"] == board().key(Side.BLUE)
    assert "seat" not in party.first_state(token="forged")


def test_a_pin_works_once_and_a_claimed_side_is_not_offered_again(party):
    pin = party.invite().pins[Side.RED]
    assert party.post("/claim", pin=f" {pin[:3]} {pin[3:]}").ok
    assert party.post("/claim", pin=pin).status_code == 403
    assert list(party.invite().pins) == [Side.BLUE]


def test_five_wrong_pins_cancel_the_invitation_aloud(party):
    pin = party.invite().pins[Side.RED]
    for wrong in ("000000", "1", "", "æøå", "000001"):
        assert party.post("/claim", pin=wrong).status_code == 403
    assert party.post("/claim", pin=pin).status_code == 403
    party.wait(lambda snapshot: snapshot.say == party.phrases.say("pins_guessed"))


def test_an_expired_pin_opens_nothing(party, monkeypatch):
    monkeypatch.setattr(access, "INVITATION_SECONDS", 0)
    assert party.post("/claim", pin=party.invite().pins[Side.RED]).status_code == 403


def test_a_new_phone_takes_the_key_from_the_old_one(party):
    with party.connect(token=party.claim(Side.RED)) as old:
        assert "seat" in next_state(old)
        new = party.claim(Side.RED)
        next_state(old, lambda state: "seat" not in state)
    assert party.first_state(token=new)["seat"]["side"] == "red"


@pytest.mark.parametrize("act", ["rematch", "own_cards"])
def test_a_claim_ends_with_its_game_even_if_the_words_stay(party, act):
    token = party.claim(Side.RED)
    before = party.snapshot.replies
    with party.connect(token=token) as phone:
        assert party.tap(act, word="\n".join(WORDS)).ok
        assert "seat" not in next_state(phone, lambda state: state["replies"] > before)
    assert party.tap("mean", number=0, headers={"x-token": token}).status_code == 403


def test_each_duet_side_gets_only_its_own_face(parties):
    party = parties("duet")
    for side in (Side.A, Side.B):
        state = party.first_state(token=party.claim(side))
        assert state.pop("seat") == {"side": side, "key": board(Mode.DUET).key(side), "meant": {}, "hint": None}
        assert "assassin" not in json.dumps(state)


def test_a_device_on_the_network_watches_until_it_has_the_tables_code(party, home_network):
    party.web.open_to_lan()
    party.type("show the spymaster code")
    assert "PIN" in party.get("/state").json()["say"]
    assert party.get("/state", home_network).json()["say"] == ""
    code = party.web.table_url.partition("#")[2]
    watching = party.first_state(home_network, code="wrong")
    assert watching["words"] == list(WORDS)
    assert watching["say"] == ""
    assert not {"link", "invitation"} & set(watching)
    assert party.post("/talk", home_network).status_code == 403
    assert party.tap("clue", home_network, word="music", number=2).status_code == 403
    assert party.tap("clue", home_network, word="music", number=2, headers={"x-code": code}).ok
    assert party.first_state(home_network, code=code)["link"]["url"] == party.web.table_url


def test_the_pages_are_served_on_a_network_that_comes_up_later(party, home_network, monkeypatch):
    addresses, links = [], SimpleQueue()
    monkeypatch.setattr(network, "home_addresses", lambda: addresses)
    party.web.follow_lan(lambda: links.put(party.web.table_url))
    with pytest.raises(Fault, match="no_network"):
        party.web.open_to_lan()
    addresses.append(home_network)
    assert links.get(timeout=PATIENCE).startswith(f"http://{home_network}:")
    assert party.get("/state", home_network).json()["words"] == list(WORDS)


def test_a_claim_on_an_unsaved_game_does_not_outlive_the_program(party, tmp_path):
    unsaved = replace(party.snapshot, game_number=-1)  # the next run will number its first unsaved game alike
    first = access.Access(tmp_path / "web.json")
    token = first.claim(first.invite(unsaved.view, [Side.RED], "").pins[Side.RED], unsaved).token
    assert first.seat(token, unsaved) is Side.RED
    assert access.Access(tmp_path / "web.json").seat(token, unsaved) is None


def test_a_damaged_memory_is_replaced(tmp_path):
    memory = tmp_path / "web.json"
    memory.write_bytes(b'\xff{"code": ""')
    first = access.Access(memory)
    first.keep()
    assert access.Access(memory).admits(first.code)
    assert not first.admits("")


def test_keys_that_differ_on_unrevealed_words_send_a_tables_page_identical_bytes(parties):
    def received(key):
        party = parties(key=key)
        token = party.claim(Side.RED)
        secret = [word for word, identity in zip(WORDS, key, strict=True) if identity == "red"][-3:]
        with party.connect() as page:
            frames = [next(page), next(page)]
            for line in ("music 2", f"guess {WORDS[0]}", f"guess {WORDS[9]}", "water 1", "read the board", "undo"):
                party.type(line)
                while json.loads(frames[-1]).get("state", {}).get("replies") != party.snapshot.replies:
                    frames.append(next(page))
                assert party.tap("mean", number=0, options=secret, headers={"x-token": token}).ok
                frames.append(json.dumps({"line": party.get("/state").text}))
        pages = [party.get(path).content for path in ("/", "/key", "/review")]
        # Heartbeats depend on the clock, and the machine's load decides whether two equal states are sent as one.
        return list(dict.fromkeys(frame for frame in frames if frame != "{}")), pages

    assert received(KEY) == received([KEY[0], *KEY[:16:-1], KEY[9], *KEY[1:9], *KEY[10:17]])


def test_the_table_is_sent_nothing_when_a_spymaster_marks_a_word(party):
    token = party.claim(Side.RED)
    party.type("music 2")
    with party.connect() as page, party.connect(token=token) as phone:
        before = next_state(page)
        assert party.tap("mean", number=0, options=WORDS[:2], headers={"x-token": token}).ok
        next_state(phone, lambda state: state["seat"]["meant"] == {"0": list(WORDS[:2])})
        party.type("score")
        assert next_state(page)["replies"] == before["replies"] + 1
