"""Phones that talk to a party's game, and the real recogniser and voice that serve them."""

import io
from functools import cache

import requests
import soundfile

from tests.screens.web.party import PATIENCE
from tests.speech import RATE, scene
from voicegame.hearing.engines import open_engine
from voicegame.hearing.whole import hear_whole
from voicegame.language import phrasebook
from voicegame.screens.web.network import LOOPBACK


@cache
def recogniser():
    book = phrasebook.load("en")
    engine = open_engine(book, "whisper")
    return lambda audio, context: hear_whole(engine, book, context, audio)


def wav(audio, rate=RATE, **options):
    soundfile.write(file := io.BytesIO(), audio, rate, **{"format": "WAV", "subtype": "PCM_16", **options})
    return file.getvalue()


def utterance(text):
    return scene(text, before=0.3, after=0.3)


class Phone:
    def __init__(self, party, name, address=LOOPBACK, token="", code=""):
        self._url = f"http://{address}:{party.web.port}"
        self._headers = {"x-device": name, "x-token": token, "x-code": code}

    def post(self, path, **options):
        with requests.Session() as http:
            http.trust_env = False
            return http.post(self._url + path, headers=self._headers, timeout=PATIENCE, **options)

    def hold(self):
        assert self.post("/hold", json={"held": True}).ok

    def upload(self, file, **query):
        return self.post("/hear", data=file, params=query)

    def say(self, text, **query):
        answer = self.upload(wav(utterance(text)), **query)
        assert answer.ok, answer.text
        return answer.json()
