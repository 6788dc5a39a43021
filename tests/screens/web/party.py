"""A real host with its pages served, and the devices that talk to them."""

import json
from contextlib import contextmanager

import requests

from voicegame.language.intents import Act, Intent
from voicegame.screens.web.network import LOOPBACK
from voicegame.screens.web.screen import WebScreen

PATIENCE = 60  # seconds, for a loaded machine


def next_state(page, wanted=lambda state: True):
    while not ((state := json.loads(next(page)).get("state")) and wanted(state)):
        pass
    return state


class Party:
    may_open_network = False  # at the table's wish; only when a loopback address stands for it

    def __init__(self, table, folder):
        self.table, self._folder = table, folder
        self.type, self.say = table.type, table.say
        self.phrases = table.host.evening.phrasebook
        self._http = requests.Session()
        self._http.trust_env = False
        self.serve()

    def serve(self, port=0, lan=False):
        self.web = WebScreen(self.table.host, self.phrases, self.table.host.equipment, port, self._folder)
        self.web.start()
        if lan:
            self.web.open_to_lan()
        self.table.host.equipment.invite = self._invite
        self.table.host.equipment.open_to_phones = lambda: self.may_open_network and self.web.open_to_lan()

    @property
    def snapshot(self):
        return self.table.state

    def wait(self, wanted):
        self.table.wait_for(lambda: wanted(self.snapshot))

    def invite(self, side=None):
        self.type(Intent(Act.INVITE, side=side))
        return self._invitation

    def claim(self, side):
        """Returns the token, once the claim has been announced."""
        pin, replies = self.invite(side).pins[side], self.snapshot.replies
        token = self.post("/claim", pin=pin).json()["token"]
        self.wait(lambda snapshot: snapshot.replies > replies)
        return token

    def get(self, path, address=LOOPBACK, headers=None):
        return self._http.get(f"http://{address}:{self.web.port}{path}", headers=headers, timeout=PATIENCE)

    def post(self, path, address=LOOPBACK, headers=None, **body):
        return self._http.post(f"http://{address}:{self.web.port}{path}", json=body, headers=headers, timeout=PATIENCE)

    def tap(self, act, address=LOOPBACK, **fields):
        return self.post("/tap", address, **{"act": act, "seen": self.snapshot.version, **fields})

    @contextmanager
    def connect(self, address=LOOPBACK, **held):
        """An open page, as the text of each event that it is sent."""
        url = f"http://{address}:{self.web.port}/live"
        with self._http.get(url, params=held, stream=True, timeout=PATIENCE) as stream:
            yield (line.decode().removeprefix("data: ") for line in stream.iter_lines(None) if line)

    def first_state(self, address=LOOPBACK, **held):
        with self.connect(address, **held) as page:
            return next_state(page)

    def _invite(self, view, side):
        self._invitation = self.web.invite(view, side)
        return self._invitation
