"""Downloads, told aloud for a table with no screen."""

from collections.abc import Callable

from voicegame.downloads.store import Progress
from voicegame.language.wording import Wording

EVERY_PERCENT = 25
EVERY_BYTES = 50e6  # a small model is done before a second sentence would be


def spoken_progress(say: Wording, speak: Callable[[str], None]) -> Callable[[Progress], None]:
    told: dict[str, int] = {}

    def tell(now: Progress) -> None:
        step = now.percent // EVERY_PERCENT * EVERY_PERCENT if now.total > EVERY_BYTES else 0
        if now.stage == "downloading" and told.get(now.model, -1) < step < 100:
            speak(say("download.percent", percent=step) if now.model in told else say("download.start"))
            told[now.model] = step

    return tell
