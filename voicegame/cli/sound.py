"""Connects the loudspeaker, the earphone and the microphone to the host."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from threading import Event, Lock
from typing import TYPE_CHECKING

from voicegame.audio.problems import Problem
from voicegame.cli.complaints import complain
from voicegame.cli.models import progress_bar
from voicegame.cli.progress import spoken_progress
from voicegame.downloads import store
from voicegame.downloads.background import BackgroundDownload
from voicegame.errors import UserError
from voicegame.host.host import Host
from voicegame.host.requests import Notice
from voicegame.host.snapshot import Snapshot
from voicegame.language import phrasebook
from voicegame.settings import Settings, default_settings, load_settings

if TYPE_CHECKING:
    from voicegame.speaking.earphone import Earphone
    from voicegame.speaking.speaker import Speaker
    from voicegame.speaking.voice import Voice

LONGEST_ERROR_SECONDS = 30


def connect(host: Host, stack: ExitStack, speaks: bool, listens: bool) -> None:
    evening, equipment = host.evening, host.equipment
    equipment.open_earphone = lambda: stack.enter_context(closing(_earphone(host)))
    if speaks:
        equipment.speaker = stack.enter_context(
            closing(open_speaker(evening.settings, evening.phrasebook, host.report))
        )
    voices = _Voices(host, stack)
    equipment.retune.append(voices.retune)
    with progress_bar(evening.phrasebook.code) as show:
        aloud = spoken_progress(evening.say, host.progress)

        def progress(now: store.Progress) -> None:
            show(now)
            aloud(now)

        if speaks and _fetch_piper(evening.settings, evening.phrasebook, progress):
            voices.reopen()
        if listens:
            _listen(host, stack, progress)


def speak_error(message: str, book: phrasebook.Phrasebook) -> None:
    """Somebody with no screen must hear why the game didn't start."""
    try:
        settings = load_settings()
    except UserError:
        settings = default_settings()
    if not settings.screen.plain:
        spoken = Event()
        with closing(open_speaker(settings, book, lambda _: None)) as speaker:
            speaker.say([message], on_done=lambda _: spoken.set())
            spoken.wait(LONGEST_ERROR_SECONDS)


def _listen(host: Host, stack: ExitStack, progress: Callable[[store.Progress], None]) -> None:
    try:
        from voicegame.cli.ears import Ears

        ears = stack.enter_context(closing(Ears(host, progress)))
    except UserError as error:
        complain(error)
        host.submit(Notice("download.failed"))
        return
    except ImportError as error:  # on Windows, for want of the Visual C++ runtime
        complain(UserError(str(error)))
        host.submit(Notice("problem.no_library"))
        return
    ears.listen()
    if speaker := host.equipment.speaker:
        host.watch(partial(_prepare_read_backs, host, speaker))


class _Voices:
    """Keeps the loudspeaker and the earphone in the game's language. A voice for Piper joins in when it has come."""

    def __init__(self, host: Host, stack: ExitStack) -> None:
        self._host, self._stack, self._lock = host, stack, Lock()
        self._language = host.evening.phrasebook.code

    def retune(self) -> None:
        evening = self._host.evening
        if evening.phrasebook.code != self._language:
            self._language = evening.phrasebook.code
            model = wanted_piper(evening.settings, evening.phrasebook) if self._host.equipment.speaker else None
            self.reopen()
            if model and not store.find(model):
                self._stack.enter_context(closing(BackgroundDownload([model], self.reopen, lambda: None)))

    def reopen(self) -> None:
        host, evening = self._host, self._host.evening
        with self._lock:
            for output in filter(None, (host.equipment.speaker, host.equipment.earphone)):
                old, output.voice = output.voice, open_voice(evening.settings, evening.phrasebook, host.report)
                old.close()


def _prepare_read_backs(host: Host, speaker: "Speaker", snapshot: Snapshot) -> None:
    speaker.prepare([host.evening.say("ask.guess", word=word) for word in snapshot.view.visible])


def wanted_piper(settings: Settings, book: phrasebook.Phrasebook) -> str | None:
    from voicegame.speaking.voice import piper_model

    return piper_model(book.code) if settings.voice.engine == "auto" else None


def _fetch_piper(settings: Settings, book: phrasebook.Phrasebook, progress: Callable[[store.Progress], None]) -> bool:
    """Whether a voice for Piper was downloaded just now. Without one, the system's voice does."""
    if (model := wanted_piper(settings, book)) and not store.find(model):
        with suppress(UserError):
            return bool(store.ensure(model, progress))
    return False


def open_voice(settings: Settings, book: phrasebook.Phrasebook, report: Callable[[Problem], None]) -> "Voice":
    from voicegame.speaking.voice import Voice

    model = wanted_piper(settings, book)
    return Voice(book.voice, report, settings.voice.rate, store.find(model) if model else None)


def open_speaker(settings: Settings, book: phrasebook.Phrasebook, report: Callable[[Problem], None]) -> "Speaker":
    from voicegame.speaking.speaker import Speaker

    voice = settings.voice
    return Speaker(open_voice(settings, book, report), report, voice.speaker, voice.earphone, voice.volume)


def _earphone(host: Host) -> "Earphone":
    from voicegame.speaking.earphone import Earphone

    evening = host.evening
    return Earphone(open_voice(evening.settings, evening.phrasebook, host.report), host.report, host.equipment.speaker)
