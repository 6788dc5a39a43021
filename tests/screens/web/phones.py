"""Phones that talk to a party's game, and the real recogniser and voice that serve them."""

import io
import re
from functools import cache

import requests
import soundfile
from playwright.sync_api import expect

from tests.screens.web.browser import chromium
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


class TalkingBrowser:
    """A Chromium of its own, whose fake microphone plays a file from the start each time that it is opened."""

    def __init__(self, browser_type, file, program=None):
        self._file = file
        expect.set_options(timeout=PATIENCE * 1000)
        fake = ["--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream"]
        arguments = [*fake, f"--use-file-for-fake-audio-capture={file}%noloop", "--no-proxy-server"]
        self._browser = browser_type.launch(executable_path=program or chromium(), args=arguments)
        self._context = self._browser.new_context(ignore_https_errors=True, viewport={"width": 390, "height": 844})
        self._context.set_default_timeout(PATIENCE * 1000)

    def close(self):
        self._browser.close()

    def open(self, url):
        page = self._context.new_page()
        page.goto(url)
        return page

    def say(self, page, text, by="holding"):
        """Returns the reply that the page shows."""
        audio, button = scene(text, before=0.6, after=0.3), page.locator("#hold")
        self._file.write_bytes(wav(audio))
        page.evaluate("import('/static/js/microphone.js').then((microphone) => microphone.close())")
        start, end = {
            "holding": (lambda: (button.hover(), page.mouse.down()), page.mouse.up),
            "tapping": (button.click, button.click),
            "screen reader": (lambda: button.dispatch_event("click"),) * 2,
        }[by]
        start()
        expect(button).to_have_attribute("data-stage", re.compile("held|tapped"))
        page.wait_for_timeout(1000 * len(audio) / RATE)  # it is spoken in real time
        end()
        expect(button).to_have_attribute("data-stage", "idle")
        return page.locator("#answer .reply").inner_text()
