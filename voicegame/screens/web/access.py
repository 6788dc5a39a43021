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


class RefusedClaim(Exception):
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
    game_before: str = ""  # its spymasters may keep their seats
    claims_before: dict[Side, str] = {}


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
        kept = self._moved_on(snapshot)
        return next((side for side, digest in kept.claims.items() if digest == _digest(kept.game, token)), None)

    def claimed(self, snapshot: Snapshot) -> list[Side]:
        with self._lock:
            return list(self._moved_on(snapshot).claims)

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
                raise RefusedClaim("no_invitation")
            side = next((side for side, right in offer.pins.items() if _digest(right) == _digest(pin)), None)
            if side is None:
                offer.wrong += 1
                raise RefusedClaim("wrong_pin", cancelled=offer.wrong == MOST_WRONG_PINS)
            claim = self._seat(side, snapshot)
        self.keep()
        return claim

    def seat_before(self, token: str, snapshot: Snapshot) -> Side | None:
        """The seat that this token may keep from the game before: until it is taken, or has given a clue."""
        kept, view = self._moved_on(snapshot), snapshot.view
        proof = _digest(kept.game_before, token)
        side = next((side for side, digest in kept.claims_before.items() if digest == proof), None)
        if side and len(kept.claims_before) == len(view.sides) == 1:
            side = view.sides[0]  # co-op's one team may have changed its colour
        is_free = side in view.sides and side not in kept.claims
        return side if is_free and not any(turn.side is side and turn.clue for turn in view.history) else None

    def keep_seat(self, token: str, snapshot: Snapshot) -> Claim | None:
        side = self.give_up_seat(token, snapshot)
        with self._lock:
            claim = self._seat(side, snapshot) if side else None
        self.keep()
        return claim

    def give_up_seat(self, token: str, snapshot: Snapshot) -> Side | None:
        with self._lock:
            if side := self.seat_before(token, snapshot):
                kept = self._moved_on(snapshot)
                proof = _digest(kept.game_before, token)
                others = {other: digest for other, digest in kept.claims_before.items() if digest != proof}
                self._kept = kept.model_copy(update={"claims_before": others})
        self.keep()
        return side

    def keep(self) -> None:
        if self._memory:
            with self._lock, suppress(OSError):  # a full disk must not stop a spymaster
                self._memory.parent.mkdir(parents=True, exist_ok=True)
                self._memory.touch(mode=0o600)
                self._memory.write_text(self._kept.model_dump_json(), encoding="utf-8")

    def _game(self, snapshot: Snapshot) -> str:
        """An unsaved game's number, which is below 1, comes again in the next run."""
        run = self._run if snapshot.game_number < 1 else ""
        return _digest(run, str(snapshot.game_number), snapshot.view.mode, *snapshot.view.dealt)

    def _moved_on(self, snapshot: Snapshot) -> _Kept:
        """What is kept, as of this game. Undo may bring back the game before, and then its claims count again."""
        kept, game = self._kept, self._game(snapshot)
        if kept.game == game:
            return kept
        claims = kept.claims_before if kept.game_before == game else {}
        return _Kept(code=kept.code, game=game, claims=claims, game_before=kept.game, claims_before=kept.claims)

    def _seat(self, side: Side, snapshot: Snapshot) -> Claim:
        kept, token = self._moved_on(snapshot), secrets.token_urlsafe()
        self._kept = kept.model_copy(update={"claims": {**kept.claims, side: _digest(kept.game, token)}})
        if self._offer:
            self._offer.pins.pop(side, None)
        return Claim(side, token, replaced=side in kept.claims)

    def _open_offer(self, view: PublicView) -> _Offer | None:
        offer = self._offer
        if not offer or not offer.pins or offer.wrong >= MOST_WRONG_PINS or time.monotonic() >= offer.ends:
            return None
        return offer if (offer.view.dealt, offer.view.sides) == (view.dealt, view.sides) else None


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()
