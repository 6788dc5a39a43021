"""POST /hear, through the real recogniser."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from json import dumps, loads

import numpy as np
import pytest
import soxr

from tests.room import wait_until
from tests.screens.web.party import PATIENCE
from tests.screens.web.phones import Phone, recogniser, utterance, wav
from tests.speech import RATE, silence
from tests.table import RED
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Side
from voicegame.screens.web import talk

SECOND = wav(silence(1))


@pytest.fixture
def listening(party):
    party.table.host.equipment.hear = recogniser()
    party.type("music 9")
    return party


@pytest.mark.parametrize(
    ("upload", "status", "cause"),
    [
        (b"", 400, "empty"),
        (wav(silence(0)), 400, "empty"),
        (b"pirate", 415, "no WAV"),
        (SECOND[:20], 415, "no WAV"),
        (wav(silence(1), format="FLAC"), 415, "no WAV"),
        (wav(silence(1), rate=RATE * 1000), 415, "no WAV"),
        (wav(np.full(RATE, np.nan), subtype="FLOAT"), 415, "no WAV"),
        (wav(silence(15.1)), 413, "15 seconds"),
        (SECOND + bytes(3 * talk.LARGEST_UPLOAD), 413, "2 MB"),
    ],
    ids=["nothing", "no samples", "text", "cut off", "flac", "absurd rate", "not numbers", "long", "large"],
)
def test_a_bad_upload_is_refused_with_its_cause_and_costs_no_move(party, upload, status, cause):
    party.type("music 2")
    party.say(Intent(Act.GUESS, RED[0]))
    before = party.snapshot
    answer = Phone(party, "ann").upload(upload)
    assert (answer.status_code, cause in answer.text) == (status, True)
    party.table.wait(0)
    assert party.snapshot == before


def test_a_game_that_does_not_listen_says_so(party):
    answer = Phone(party, "ann").upload(SECOND)
    assert (answer.status_code, answer.text) == (503, party.phrases.say("phone.not_listening"))


def test_a_device_that_has_not_joined_cannot_talk_or_be_the_loudspeaker(party, home_network):
    party.web.open_to_lan()
    stranger = Phone(party, "stranger", home_network, token="forged", code="wrong")
    for path in ("/hear", "/hold", "/loudspeaker"):
        assert stranger.post(path, data=SECOND).status_code == 403


@pytest.mark.slow
def test_a_spoken_guess_is_read_back_and_the_answer_is_the_json_line(listening, home):
    phone, files = Phone(listening, ""), set(home.rglob("*"))
    assert phone.say("dragon")["pending"] == "dragon"
    line = phone.say("yes")
    assert line["revealed"] == {"dragon": "red"}
    assert line == loads(dumps(listening.snapshot.as_json()))
    assert set(home.rglob("*")) == files


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rate", "subtype", "channels"), [(8000, "PCM_16", 1), (44100, "PCM_24", 2), (96000, "FLOAT", 1)]
)
def test_any_usual_kind_of_wav_is_heard(listening, rate, subtype, channels):
    audio = np.repeat(soxr.resample(utterance("dragon"), RATE, rate)[:, None], channels, axis=1)
    assert Phone(listening, "ann").upload(wav(audio, rate, subtype=subtype)).json()["pending"] == "dragon"


@pytest.mark.slow
def test_two_phones_at_once_each_get_their_own_reply(listening):
    words = ["dragon", "cactus"]
    with ThreadPoolExecutor() as mouths:
        lines = list(mouths.map(lambda word: Phone(listening, word).say(word), words))
    assert [line["pending"] for line in lines] == words


@pytest.mark.slow
def test_a_yes_confirms_only_what_that_phone_was_asked_before_it_spoke(listening):
    ann, bob = Phone(listening, "ann"), Phone(listening, "bob")
    ann.say("dragon")
    first = listening.snapshot.question
    assert bob.say("yes")["revealed"] == {}
    ann.say("cactus")
    assert ann.say("yes", question=first)["revealed"] == {}
    ann.hold()
    listening.table.send(Intent(Act.GUESS, "rocket"), Source.VOICE, device="ann")
    assert ann.say("yes")["revealed"] == {}
    assert ann.say("yes")["revealed"] == {"rocket": "red"}


@pytest.mark.slow
def test_a_spymasters_phone_cannot_guess_for_its_team(listening):
    line = Phone(listening, "ann", token=listening.claim(Side.RED)).say("dragon")
    assert line["pending"] is None
    assert "not for a spymaster" in line["say"]


@pytest.mark.slow
@pytest.mark.parametrize("holds", [True, False])
def test_what_the_room_and_a_phone_both_hear_is_one_move(listening, holds):
    phone, replies = Phone(listening, "ann"), listening.snapshot.replies
    file, now = wav(utterance("dragon")), time.monotonic()
    if holds:
        phone.hold()
    listening.table.send(Intent(Act.GUESS, "dragon"), Source.VOICE, question=0, began=now - 1, ended=now + PATIENCE)
    assert phone.upload(file).json()["say"] == "Dragon?"
    assert listening.snapshot.replies == replies + 1


@pytest.mark.slow
def test_a_flood_is_refused_until_it_stops_and_another_phone_goes_ahead(listening, monkeypatch):
    monkeypatch.setattr(talk, "FLOOD_SECONDS", 1000)
    hear, is_flood, recognised = listening.table.host.equipment.hear, threading.Event(), []

    def noted(audio, context):
        recognised.append(audio)
        is_flood.wait(PATIENCE)
        return hear(audio, context)

    listening.table.host.equipment.hear = noted
    flood, noise = Phone(listening, "flood"), wav(utterance("row two"))
    with ThreadPoolExecutor(12) as mouths:
        first = mouths.submit(flood.upload, noise)
        wait_until(lambda: recognised)
        rest = [mouths.submit(flood.upload, noise) for _ in range(11)]
        next(as_completed(rest))
        is_flood.set()
    assert (first.result().status_code, {upload.result().status_code for upload in rest}) == (200, {429})
    assert flood.upload(noise).status_code == 429
    assert (Phone(listening, "ann").say("dragon")["pending"], len(recognised)) == ("dragon", 2)
    monkeypatch.setattr(talk, "FLOOD_SECONDS", 0)
    assert flood.upload(noise).ok


def test_a_phone_cannot_send_sound_much_faster_than_it_can_be_spoken(party, monkeypatch):
    monkeypatch.setattr(talk, "SECONDS_AHEAD", 5)
    long, flood = wav(silence(15)), Phone(party, "flood")
    assert [flood.upload(long).status_code for _ in range(2)] == [503, 429]
    assert Phone(party, "ann").upload(long).status_code == 503
