"""What a page is sent, as JSON."""

from dataclasses import asdict
from functools import lru_cache

import segno

from voicegame.host.snapshot import Snapshot
from voicegame.rules import SpymasterView
from voicegame.screens.web.access import Invitation

Json = dict[str, object]


def public(snapshot: Snapshot) -> Json:
    view = snapshot.view
    return {
        **snapshot.as_json(),
        "version": snapshot.version,
        "question": snapshot.question,
        "language": snapshot.language,
        "enlarged": snapshot.enlarged,
        "banner": snapshot.banner,
        "names": dict(snapshot.names),
        "replies": snapshot.replies,
        "heard": snapshot.heard,
        "light": snapshot.light,
        "asking": snapshot.asking,
        "options": snapshot.options,
        "sides": view.sides,
        "finished": sorted(view.finished),
        "agents_left": dict(view.agents_left),
        "guessed": view.guessed,
        "evening": snapshot.evening and asdict(snapshot.evening),
        "given_up": view.given_up,
        "history": [asdict(turn) for turn in view.history],
        "review": [asdict(turn) for turn in snapshot.review],
        "final_key": [{"side": shown.side, "key": dict(shown.key)} for shown in snapshot.final_key],
    }


def said(snapshot: Snapshot) -> Json:
    return {"number": snapshot.replies, "say": snapshot.say, "asked": snapshot.asking or bool(snapshot.options)}


def seat(view: SpymasterView) -> Json:
    return {
        "side": view.side,
        "key": dict(view.key),
        "meant": dict(view.meant),
        "hint": view.hint and asdict(view.hint),
    }


def invitation(offer: Invitation) -> Json:
    codes = [{"side": side, "pin": pin, **link(offer.urls[side])} for side, pin in offer.pins.items()]
    return {"address": offer.address, "seconds": offer.seconds, "codes": codes}


@lru_cache(maxsize=8)
def link(url: str) -> Json:
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(light="white", omitsize=True)}
