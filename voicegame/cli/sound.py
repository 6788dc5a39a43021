"""Connects the loudspeaker, the earphone and the microphone to the host."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from threading import Event
from typing import TYPE_CHECKING

from voicegame.audio.problems import Problem
from voicegame.cli.complaints import complain
from voicegame.cli.models import progress_bar
from voicegame.cli.progress import spoken_progress
from voicegame.downloads import store
from voicegame.downloads.background import BackgroundDownload
from voicegame.errors import UserError
from voicegame.host.host import Host
from voicegame.host.requests import Notice, Request, Source
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language import phrasebook
from voicegame.settings import Settings, default_settings, load_settings

if TYPE_CHECKING:
    from voicegame.hearing.engines.interface import Engine
    from voicegame.hearing.heard import Heard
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
    with progress_bar(evening.phrasebook.code) as show:
        aloud = spoken_progress(evening.say, host.progress)

        def progress(now: store.Progress) -> None:
            show(now)
            aloud(now)

        if speaks and _fetch_piper(evening.settings, evening.phrasebook, progress) and equipment.speaker:
            equipment.speaker.voice.close()
            equipment.speaker.voice = open_voice(evening.settings, evening.phrasebook, host.report)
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
        engine = _open_engine(host, stack, progress)
    except UserError as error:
        complain(error)
        host.submit(Notice("download.failed"))
        return
    except ImportError as error:  # on Windows, for want of the Visual C++ runtime
        complain(UserError(str(error)))
        host.submit(Notice("problem.no_library"))
        return

    from voicegame.hearing.listener import Listener, State
    from voicegame.hearing.live import Live
    from voicegame.hearing.whole import hear_whole

    book, hearing, speaker = host.evening.phrasebook, host.evening.settings.hearing, host.equipment.speaker
    host.equipment.hear = lambda audio, context: hear_whole(engine, book, context, audio)
    lights = {State.IDLE: Light.READY, State.LISTENING: Light.LISTENING, State.THINKING: Light.THINKING}
    listener: Listener = Listener(
        engine, book, hearing.listen, book.wake_word, on_state=lambda state: host.hearing(lights[state], listener.heard)
    )

    def submit(heard: "Heard") -> None:
        host.submit(
            Request(
                heard.intent,
                Source.VOICE,
                question=heard.context.question,
                began=heard.began,
                ended=heard.ended,
                addressed=heard.addressed,
            )
        )

    live = Live(
        listener,
        book.wake_word,
        on_heard=submit,
        on_interrupt=host.interrupt,
        on_problem=host.report,
        played=speaker.played if speaker else None,
        device=hearing.microphone,
    )
    host.equipment.ears = stack.enter_context(closing(live))
    if speaker:
        host.watch(partial(_prepare_read_backs, host, speaker))


def _open_engine(host: Host, stack: ExitStack, progress: Callable[[store.Progress], None]) -> "Engine":
    """The game waits for the quick model only. A careful one that is not here yet joins in when it has come."""
    from voicegame.hearing import engines

    book, hearing = host.evening.phrasebook, host.evening.settings.hearing
    engine = engines.open_engine(book, hearing.engine, hearing.size, progress, quick_only=True)
    add_careful = partial(engines.add_careful_model, engine, book, hearing.size)
    careful = () if engines.uses_vosk(book, hearing.engine) else engines.whisper_models(book, hearing.size)[1:]
    if all(map(store.find, careful)):
        add_careful()
    else:
        host.progress(host.evening.say("download.behind"))
        failed = partial(host.submit, Notice("download.failed_behind"))
        stack.enter_context(closing(BackgroundDownload(careful, add_careful, failed)))
    return engine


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
