"""The drawings of the picture cards."""

from zlib import crc32

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from voicegame.pictures.deck import deck
from voicegame.pictures.drawing import svg


def _drawing(request: Request) -> Response:
    """The whole deck is public, so this tells nothing of a game."""
    card = deck().get(request.path_params["id"])
    if card is None:
        return Response(status_code=404)
    drawing = svg(card).encode()
    tag = {"etag": f'"{crc32(drawing):08x}"'}
    if request.headers.get("if-none-match") == tag["etag"]:
        return Response(status_code=304, headers=tag)
    return Response(drawing, headers=tag, media_type="image/svg+xml")


ROUTE = Route("/pictures/{id}.svg", _drawing)
