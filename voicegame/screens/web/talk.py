"""Hold to talk: each phone's utterance goes to the game's own recogniser, in turn, and is never stored."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING
from urllib.parse import quote

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from voicegame.hearing.context import Context
from voicegame.host.requests import Request, Source, Table
from voicegame.host.snapshot import Light
from voicegame.screens.web.guard import SCRIPTS, Allowances, machine_of
from voicegame.screens.web.permissions import Permissions, Refused, body_of
from voicegame.screens.web.replies import reply_to
from voicegame.screens.web.sound import Sound

if TYPE_CHECKING:
    from voicegame.hearing.heard import Heard

LARGEST_UPLOAD = 2 * 1024 * 1024  # bytes
MOST_WAITING = 4  # uploads of one phone
# Nobody talks faster than the clock. A phone may be this many seconds of sound ahead of it.
SECONDS_AHEAD = 45
SHORTEST_SECONDS = 1.5  # what any upload counts as, since even a short one has to be recognised
HOLD_SECONDS = 20  # an older press belongs to no upload
HUSH_SECONDS = 0.5  # the game's voice has stopped this long after a press
FLOOD_SECONDS = 2  # a phone that sent too much is refused until it has been quiet for this long


class _Button(BaseModel):
    held: bool


class _Query(BaseModel):
    question: int | None = None  # the one that the page showed when its button went down


@dataclass(frozen=True)
class _Press:
    at: float
    context: Context


class TalkRoutes:
    def __init__(self, table: Table, permissions: Permissions, sound: Sound) -> None:
        self._table, self._permissions, self._sound = table, permissions, sound
        self._presses: dict[str, _Press] = {}
        self._allowances = Allowances()
        self._waiting: Counter[str] = Counter()
        self._flooded: dict[str, float] = {}
        self._own_turn: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._recogniser = asyncio.Lock()

    def routes(self) -> list[Route]:
        return [Route("/hold", self._hold, methods=["POST"]), Route("/hear", self._hear, methods=["POST"])]

    async def _hold(self, request: HttpRequest) -> Response:
        """While a button is down, the game's voice stops and no question lapses."""
        device, now = self._permissions.admit(request).device, time.monotonic()
        held = _Button.model_validate_json(await body_of(request)).held
        self._presses = {
            other: press for other, press in self._presses.items() if other != device and press.at > now - HOLD_SECONDS
        }
        if held:
            self._presses[device] = _Press(now, self._table.context)
        self._table.hearing(Light.LISTENING if held else Light.READY, "", device)
        return Response(status_code=204)

    async def _hear(self, request: HttpRequest) -> Response:
        device, machine = self._permissions.admit(request).device, machine_of(request)
        context, press = self._table.context, self._presses.pop(device, None)
        if press and press.at > time.monotonic() - HOLD_SECONDS:
            context = press.context
        if (question := _Query.model_validate(dict(request.query_params)).question) is not None:
            context = replace(context, question=question)
        text = ""
        try:
            with self._place_in_line(machine):
                upload = await body_of(request, LARGEST_UPLOAD, "phone.too_large")
                heard = await self._recognise(upload, context, machine, device)
            text, intent = heard.text, heard.intent
            if press and self._game_spoke(press.at + HUSH_SECONDS, heard.ended):
                intent = replace(intent, sure=False)
            seat = self._permissions.admit(request).seat  # as it is now, after the wait
            said = Request(intent, Source.VOICE, seat=seat, device=device, question=context.question)
            reply = await reply_to(self._table, replace(said, began=heard.began, ended=heard.ended))
        finally:
            self._table.hearing(Light.READY, text, device)
        for_the_page = {"x-heard": quote(text), "x-replies": str(reply.snapshot.replies)}
        return JSONResponse(reply.snapshot.as_json(), headers=for_the_page)

    @contextmanager
    def _place_in_line(self, machine: str) -> Iterator[None]:
        if self._waiting[machine] >= MOST_WAITING or self._floods(machine):
            raise self._too_fast(machine)
        self._waiting[machine] += 1
        try:
            yield
        finally:
            self._waiting[machine] -= 1

    async def _recognise(self, upload: bytes, context: Context, machine: str, device: str) -> "Heard":
        from voicegame.hearing.engines.interface import RATE  # a typed game loads no sound library until now
        from voicegame.screens.web.uploads import utterance_in

        ended = time.monotonic()
        if machine != SCRIPTS and not self._allowances.spend(machine, SHORTEST_SECONDS, SECONDS_AHEAD, 1):
            raise self._too_fast(machine)
        # A phone's later uploads wait at its own lock, so the others never queue behind more than one of them.
        async with self._own_turn[machine]:
            audio = await run_in_threadpool(utterance_in, upload)
            seconds = len(audio) / RATE
            self._allowances.charge(machine, max(0, seconds - SHORTEST_SECONDS))
            if not (hear := self._sound.hear):
                raise Refused(503, "phone.not_listening")
            if self._floods(machine):
                raise Refused(429, "web.too_fast")
            self._table.hearing(Light.THINKING, "", device)
            async with self._recogniser:
                heard = await run_in_threadpool(hear, audio, context)
        return heard._replace(began=ended - seconds, ended=ended)

    def _too_fast(self, machine: str) -> Refused:
        now = time.monotonic()
        self._flooded = {each: at for each, at in self._flooded.items() if at > now - FLOOD_SECONDS} | {machine: now}
        return Refused(429, "web.too_fast")

    def _floods(self, machine: str) -> bool:
        """An utterance can't be cut short once it is being recognised, so a flood gets none started."""
        return machine != SCRIPTS and self._flooded.get(machine, -inf) > time.monotonic() - FLOOD_SECONDS

    def _game_spoke(self, start: float, end: float) -> bool:
        """Then the phone may have heard the game's own voice, so nothing comes of it without a yes."""
        speaker = self._sound.speaker
        return bool(speaker and start < end and any(clip.text for clip in speaker.played.clips(start, end)))
