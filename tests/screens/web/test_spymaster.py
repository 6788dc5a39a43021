"""What a seat may do, and what becomes of it in the next game."""

import pytest

from tests.screens.web.party import next_state
from tests.table import BLUE, RED
from voicegame.rules import Side


def held(token):
    return {"x-token": token}


def test_a_clue_or_a_cover_for_a_side_whose_turn_it_is_not_is_refused(party):
    red, blue = held(party.claim(Side.RED)), held(party.claim(Side.BLUE))
    refused = party.tap("clue", word="music", number=2, headers=blue)
    assert (refused.status_code, party.snapshot.view.phase) == (403, "clue")
    assert party.phrases.say("refusal.out_of_turn") in refused.text
    assert party.tap("clue", word=RED[0], number=2, headers=red).ok
    assert party.tap("cover", word=BLUE[0], headers=red).status_code == 403
    assert party.snapshot.view.revealed == {}
    assert party.tap("cover", word=BLUE[0], headers=blue).ok
    assert list(party.snapshot.view.revealed) == [BLUE[0]]


def test_a_clue_is_judged_in_private(party):
    red, before = held(party.claim(Side.RED)), party.snapshot
    assert party.post("/seat/judge", word=" Music ", headers=red).json() == {"verdict": "valid", "reason": ""}
    judged = party.post("/seat/judge", word="Pirates", headers=red).json()
    assert judged == {"verdict": "invalid", "reason": "Pirates is a form of pirate, which is on the board."}
    assert party.snapshot == before


@pytest.mark.parametrize("path", ["/seat/speak", "/seat/judge", "/seat/keep", "/seat/hand-on"])
def test_only_a_spymaster_gets_a_seats_answers(party, path):
    party.claim(Side.RED)
    assert party.post(path, word="music", step="key_next", headers=held("forged")).status_code == 403


def test_a_spymaster_keeps_the_seat_for_a_rematch_once_and_the_table_is_told(party):
    red, blue = party.claim(Side.RED), party.claim(Side.BLUE)
    assert "seat_before" not in party.first_state(token=red)
    party.type("rematch")
    for old, side in ((red, Side.RED), (blue, Side.BLUE)):
        state = party.first_state(token=old)
        assert (state["seat_before"], "seat" in state) == (side, False)
        new = party.post("/seat/keep", headers=held(old)).json()["token"]
        assert party.first_state(token=new)["seat"]["key"] == party.table.host.spymaster_view(side).key
        party.table.wait(0)
        assert party.snapshot.say == party.phrases.say("phone.seat_kept", side=party.snapshot.names[side])
        assert party.post("/seat/keep", headers=held(old)).status_code == 403


def test_a_seat_that_is_handed_on_shows_its_code_and_cannot_be_kept(party):
    old = party.claim(Side.RED)
    party.type("rematch")
    with party.connect() as table:
        assert party.post("/seat/hand-on", headers=held(old)).ok
        invitation = next_state(table, lambda state: state["invitation"])["invitation"]
    assert [code["side"] for code in invitation["codes"]] == ["red"]
    assert any("new spymaster" in snapshot.say for snapshot in party.table.snapshots)
    assert party.post("/seat/keep", headers=held(old)).status_code == 403


def test_a_seat_cannot_be_kept_once_somebody_else_has_it_or_has_given_its_clue(party):
    tokens = {side: party.claim(side) for side in (Side.RED, Side.BLUE)}
    party.type("rematch")
    starter = party.snapshot.view.turn
    party.claim(starter.other)
    party.type("philosophy 2")
    for token in tokens.values():
        assert party.post("/seat/keep", headers=held(token)).status_code == 403


def test_a_mark_that_is_changed_after_the_turn_reaches_the_review(party):
    red = held(party.claim(Side.RED))
    party.type("music 2")
    assert party.tap("mean", number=0, options=RED[:2], headers=red).ok
    party.type(f"guess {RED[0]}", "end turn", "water 1")
    assert party.tap("mean", number=0, options=[RED[0], RED[2]], headers=red).ok
    party.type("guess shadow", "review")
    assert party.snapshot.review[0].meant == (RED[0], RED[2])


def test_asking_for_phones_on_the_games_own_page_opens_the_network(home_network, party):
    party.table.host.equipment.open_to_phones = party.web.open_to_lan
    assert party.tap("use_phones").ok
    code = party.first_state()["invitation"]["codes"][0]
    assert code["url"].startswith(f"http://{home_network}:")
    assert party.post("/claim", home_network, pin=code["pin"]).ok
