"""The routes of a spymaster's page: taking the seat, and what is for that seat's eyes and ears alone."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voicegame.host.requests import Notice, Request, Source, Table
from voicegame.language.intents import KEY_STEPS, Act, Intent
from voicegame.language.key_cursor import KeyCursor
from voicegame.language.wording import Wording
from voicegame.rules import Side
from voicegame.screens.web.access import Claim, RefusedClaim
from voicegame.screens.web.permissions import Permissions, Refused, body_of, token_of
from voicegame.screens.web.sound import Sound
from voicegame.words.judge import judge


class _Pin(BaseModel):
    pin: str


class _Clue(BaseModel):
    word: str


class _Step(BaseModel):
    step: Act | None = None  # none for the harmless sentence that tests the earbuds


@dataclass
class SpymasterRoutes:
    table: Table
    permissions: Permissions
    sound: Sound
    on_claim: Callable[[], None]
    _cursors: dict[Side, KeyCursor] = field(default_factory=dict)

    def routes(self) -> list[Route]:
        posts = {
            "/claim": self._claim,
            "/seat/keep": self._keep,
            "/seat/hand-on": self._hand_on,
            "/seat/judge": self._judge,
            "/seat/speak": self._speak,
        }
        return [Route(path, answer, methods=["POST"]) for path, answer in posts.items()]

    async def _claim(self, request: HttpRequest) -> Response:
        pin = "".join(_Pin.model_validate_json(await body_of(request)).pin.split())
        try:
            claim = self.permissions.states.access.claim(pin, self.permissions.snapshot)
        except RefusedClaim as refused:
            if refused.cancelled:
                self.table.submit(Notice("pins_guessed"))
                self.on_claim()
            raise Refused(403, f"web.{refused.label}") from None
        return self._seated(claim, "claimed_again" if claim.replaced else "claimed")

    async def _keep(self, request: HttpRequest) -> Response:
        if not (claim := self.permissions.states.access.keep_seat(token_of(request), self.permissions.snapshot)):
            raise Refused(403, "web.claim_ended")
        return self._seated(claim, "phone.seat_kept")

    async def _hand_on(self, request: HttpRequest) -> Response:
        if not (side := self.permissions.states.access.give_up_seat(token_of(request), self.permissions.snapshot)):
            raise Refused(403, "web.claim_ended")
        self.table.submit(Notice("phone.seat_free", {"side": side}))
        self.table.submit(Request(Intent(Act.INVITE, side=side), Source.PAGE))
        return Response(status_code=204)

    def _seated(self, claim: Claim, notice: str) -> Response:
        self.table.submit(Notice(notice, {"side": claim.side}))
        self.on_claim()
        return JSONResponse({"token": claim.token})

    async def _judge(self, request: HttpRequest) -> Response:
        """What the game would say of a clue. The table hears nothing of it."""
        clue = _Clue.model_validate_json(await body_of(request)).word.strip().lower()
        view, book = self.permissions.spymaster(request)[1].snapshot.view, self.permissions.phrasebook
        found = await run_in_threadpool(judge, clue, view.off_limits, book.code, view.house_rules)
        reason = Wording(book)(f"judge.{found.reason}", clue=clue, word=found.word) if found.reason else ""
        return JSONResponse({"verdict": found.verdict, "reason": reason})

    async def _speak(self, request: HttpRequest) -> Response:
        step = _Step.model_validate_json(await body_of(request)).step
        seat, moment = self.permissions.spymaster(request)
        say = Wording(self.permissions.phrasebook)
        if step is None:
            self._cursors[seat], text = KeyCursor(), say("earphone.test")
        elif step in KEY_STEPS:
            text = self._cursors.setdefault(seat, KeyCursor()).step(say, moment.keys[seat], step)
        else:
            raise Refused(400, "web.bad_request")
        return Response(await run_in_threadpool(self._spoken, text), media_type="audio/wav")

    def _spoken(self, text: str) -> bytes:
        from voicegame.speaking.remote import SAMPLE_RATE, wav  # a typed game loads no sound library until now

        voice = self.sound.key_voice
        if not voice or not len(samples := voice().render(text, SAMPLE_RATE)):
            raise Refused(503, "phone.no_voice")
        return wav(samples)
