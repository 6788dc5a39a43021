"""Who may move, and who may see a key: the table's code, invitations and claims."""

import hashlib
import secrets
import threading
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import BaseModel, Field

from voicegame.host.snapshot import Snapshot
from voicegame.rules import PublicView, Side

INVITATION_SECONDS = 180  # long enough to hear an address and type it with a screen reader
PIN_DIGITS = 6
MOST_WRONG_PINS = 5  # for all devices together, so guessing wins one invitation in 100,000
CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # no look-alikes: it may be typed with a TV's remote
CODE_LENGTH = 8  # centuries of guessing at the guard's rate


@dataclass(frozen=True)
class Invitation:
    address: str  # short enough to read aloud
    pins: Mapping[Side, str]
    urls: Mapping[Side, str]
    seconds: int = field(compare=False)  # that are left


class RefusedPin(Exception):
    """The table is told if this was the wrong PIN that cancelled the invitation."""

    def __init__(self, label: str, *, cancelled: bool = False) -> None:
        self.label = label
        self.cancelled = cancelled


@dataclass(frozen=True)
class Claim:
    side: Side
    token: str = field(repr=False)
    replaced: bool  # whether another device held this side


@dataclass
class _Offer:
    view: PublicView
    pins: dict[Side, str]
    ends: float
    wrong: int = 0

    def at(self, address: str) -> Invitation:
        urls = {side: f"http://{address}#{side}-{pin}" for side, pin in self.pins.items()}
        return Invitation(address, dict(self.pins), urls, round(self.ends - time.monotonic()))


class _Kept(BaseModel):
    """What outlives a restart. A claim is kept as a hash of its token and its game, so it opens no other."""

    code: str = Field(
        default_factory=lambda: "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH)),
        min_length=CODE_LENGTH,
    )
    game: str = ""
    claims: dict[Side, str] = {}


class Access:
    """Any thread may call this."""

    def __init__(self, memory: Path | None) -> None:
        self._memory = memory
        self._run = secrets.token_hex()
        self._lock = threading.Lock()
        self._offer: _Offer | None = None
        self._kept = _Kept()
        if memory:
            with suppress(OSError, ValueError):  # without it, phones merely scan again
                self._kept = _Kept.model_validate_json(memory.read_bytes())

    @property
    def code(self) -> str:
        return self._kept.code

    def admits(self, code: str) -> bool:
        return secrets.compare_digest(_digest(code), _digest(self.code))

    def seat(self, token: str, snapshot: Snapshot) -> Side | None:
        """The side that this token claimed in this very game."""
        proof = _digest(self._game(snapshot), token)
        return next((side for side, kept in self._kept.claims.items() if kept == proof), None)

    def claimed(self, snapshot: Snapshot) -> list[Side]:
        with self._lock:
            return list(self._claims(snapshot))

    def invite(self, view: PublicView, sides: list[Side], address: str) -> Invitation:
        numbers = secrets.SystemRandom().sample(range(10 ** (PIN_DIGITS - 1), 10**PIN_DIGITS), len(sides))
        pins = {side: str(number) for side, number in zip(sides, numbers, strict=True)}
        with self._lock:
            self._offer = _Offer(view, pins, time.monotonic() + INVITATION_SECONDS)
            return self._offer.at(address)

    def invitation(self, view: PublicView, address: str) -> Invitation | None:
        with self._lock:
            offer = self._open_offer(view)
            return offer.at(address) if offer else None

    def claim(self, pin: str, snapshot: Snapshot) -> Claim:
        with self._lock:
            if not (offer := self._open_offer(snapshot.view)):
                raise RefusedPin("no_invitation")
            side = next((side for side, right in offer.pins.items() if _digest(right) == _digest(pin)), None)
            if side is None:
                offer.wrong += 1
                raise RefusedPin("wrong_pin", cancelled=offer.wrong == MOST_WRONG_PINS)
            del offer.pins[side]
            token, game, claims = secrets.token_urlsafe(), self._game(snapshot), self._claims(snapshot)
            self._kept = _Kept(code=self.code, game=game, claims={**claims, side: _digest(game, token)})
        self.keep()
        return Claim(side, token, replaced=side in claims)

    def keep(self) -> None:
        if self._memory:
            with self._lock, suppress(OSError):  # a full disk must not stop a spymaster
                self._memory.parent.mkdir(parents=True, exist_ok=True)
                self._memory.touch(mode=0o600)
                self._memory.write_text(self._kept.model_dump_json(), encoding="utf-8")

    def _game(self, snapshot: Snapshot) -> str:
        """An unsaved game's number, which is below 1, comes again in the next run."""
        run = self._run if snapshot.game_number < 1 else ""
        return _digest(run, str(snapshot.game_number), snapshot.view.mode, *snapshot.view.words)

    def _claims(self, snapshot: Snapshot) -> dict[Side, str]:
        return self._kept.claims if self._kept.game == self._game(snapshot) else {}

    def _open_offer(self, view: PublicView) -> _Offer | None:
        offer = self._offer
        if not offer or not offer.pins or offer.wrong >= MOST_WRONG_PINS or time.monotonic() >= offer.ends:
            return None
        return offer if (offer.view.words, offer.view.sides) == (view.words, view.sides) else None


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
