"""What the start screen fetches: its text in another language, a preview of pasted words, and the sheet to print."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from voicegame.errors import Fault
from voicegame.language import phrasebook
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import SIZE
from voicegame.screens.web.guard import is_local
from voicegame.screens.web.labels import labels
from voicegame.screens.web.permissions import Permissions, Refused, body_of
from voicegame.screens.web.routes import LARGEST_TAP
from voicegame.words.lists import different_words
from voicegame.words.reading.reader import Reading
from voicegame.words.reading.tables import Column

MOST_WORDS_SHOWN = 60


class _Pasted(BaseModel):
    text: str
    language: str  # that the page is in
    column: str = ""


@dataclass
class StartScreenRoutes:
    permissions: Permissions
    sheet: Path

    def routes(self) -> list[Route]:
        return [
            Route("/labels/{language}", lambda request: JSONResponse(labels(_book(request.path_params["language"])))),
            Route("/preview", self._preview, methods=["POST"]),
            Route("/sheet.pdf", self._sheet),
        ]

    async def _preview(self, request: Request) -> Response:
        self.permissions.admit(request)
        pasted = _Pasted.model_validate_json(await body_of(request, LARGEST_TAP))
        return await run_in_threadpool(_previewed, pasted)  # a long list would hold up every page

    async def _sheet(self, request: Request) -> Response:
        """It holds the key. So it is only for the game's own computer, once the table has heard that it is printed."""
        evening = self.permissions.snapshot.evening
        if not (is_local(request) and evening and evening.set_up.key == "paper" and self.sheet.exists()):
            raise Refused(404, "web.no_sheet")
        return FileResponse(self.sheet, filename=self.sheet.name)


def _book(language: str) -> Phrasebook:
    if language not in phrasebook.languages():
        raise Refused(400, "web.bad_request")
    return phrasebook.load(language)


def _previewed(pasted: _Pasted) -> Response:
    book, warnings = _book(pasted.language), list[Fault]()
    columns: list[Column] = []
    try:
        reading = Reading(pasted.text)
        columns = reading.columns
        words = different_words(reading.entries(pasted.column, warnings.append))
    except Fault as fault:
        if not columns:
            return PlainTextResponse(book.explain(fault), 422)
        words, warnings = (), [fault]  # another column may do
    return JSONResponse(
        {
            "count": len(words),
            "words": words[:MOST_WORDS_SHOWN],
            "cards": len(words) == SIZE**2,
            "columns": [{"number": str(column.number), "name": column.caption} for column in columns],
            "warnings": [book.explain(warning) for warning in warnings],
        }
    )
