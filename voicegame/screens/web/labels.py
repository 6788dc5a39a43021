"""The text of the pages, which hold none of their own."""

from functools import cache

from voicegame.language.phrasebook import Phrasebook
from voicegame.pictures.drawing import CREDIT
from voicegame.screens.web.messages import Json

_SHARED = ("unlimited", "identity.", "mode.", "choice.", "phone.")  # sayings that keep their whole name


@cache
def labels(phrasebook: Phrasebook) -> Json:
    shared = {key: saying for key, saying in phrasebook.sayings.items() if key.startswith(_SHARED)}
    credit = {"pictures.credit": phrasebook.say("pictures.credit", source=CREDIT)}
    return {"language": phrasebook.code, "labels": phrasebook.section("web") | shared | credit}
