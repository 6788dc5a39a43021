"""Connects the microphone to the host, and follows the table's language, wake word and way of listening."""

from collections.abc import Callable
from functools import partial
from threading import Lock

import numpy as np

from voicegame.downloads import store
from voicegame.downloads.background import BackgroundDownload
from voicegame.hearing import engines
from voicegame.hearing.engines.interface import RATE
from voicegame.hearing.heard import Heard
from voicegame.hearing.listener import Listener, State
from voicegame.hearing.live import Live
from voicegame.hearing.whole import WholeListener
from voicegame.host.host import Host
from voicegame.host.requests import Notice, Request, Source
from voicegame.host.snapshot import Light
from voicegame.language import phrasebook

_LIGHTS = {State.IDLE: Light.READY, State.LISTENING: Light.LISTENING, State.THINKING: Light.THINKING}


class Ears:
    """Until a new language's model is there, it hears the old one, so that a table with no keyboard can turn back."""

    def __init__(self, host: Host, progress: Callable[[store.Progress], None]) -> None:
        """The game waits for the quick model only. Raises UserError if there is none to be had."""
        self._host, self._lock = host, Lock()
        self._downloads: list[BackgroundDownload] = []
        book, hearing = host.evening.phrasebook, host.evening.settings.hearing
        self._language = self._wanted = book.code
        self._engine = engines.open_engine(book, hearing.engine, hearing.size, progress, quick_only=True)
        if all(map(store.find, self._models(book)[1:])):
            engines.add_careful_model(self._engine, book, hearing.size)
        else:
            host.progress(host.evening.say("download.behind"))
            self._fetch_careful(book)
        self._fetch_encoder(book)
        self._live: Live | None = None

    def listen(self) -> None:
        """Raises UserError if the engine can't hear the wake word."""
        host, speaker = self._host, self._host.equipment.speaker
        book, hearing = host.evening.phrasebook, host.evening.settings.hearing
        self._live = host.equipment.ears = Live(
            self._listener(book),
            book.wake_word,
            on_heard=self._submit,
            on_interrupt=host.interrupt,
            on_problem=host.report,
            played=speaker.played if speaker else None,
            device=hearing.microphone,
        )
        host.equipment.retune.append(self._retune)
        host.equipment.try_wake_word = lambda word: self._engine.spot(np.zeros(RATE, np.float32), word)

    def _retune(self) -> None:
        """For the host's thread. Models are fetched and loaded behind the game."""
        book = self._host.evening.phrasebook
        if book.code != self._wanted:
            self._stop_downloads()
            self._wanted = book.code
            if book.code != self._language:
                self._fetch_quick(book)
        self._switch()

    def close(self) -> None:
        self._stop_downloads()
        if self._live:
            self._live.close()

    def _stop_downloads(self) -> None:
        while self._downloads:
            self._downloads.pop(0).close()

    def _models(self, book: phrasebook.Phrasebook) -> tuple[str, ...]:
        hearing = self._host.evening.settings.hearing
        return () if engines.uses_vosk(book, hearing.engine) else engines.whisper_models(book, hearing.size)

    def _fetch_quick(self, book: phrasebook.Phrasebook) -> None:
        host, hearing = self._host, self._host.evening.settings.hearing
        missing = [name for name in self._models(book)[:1] if not store.find(name)]
        old = {"language": book.say(f"choice.language.{self._language}")}

        def take_up() -> None:
            engine = engines.open_engine(book, hearing.engine, hearing.size, quick_only=True)
            with self._lock:
                self._engine, self._language = engine, book.code
            self._switch()
            self._fetch_careful(book)
            self._fetch_encoder(book)
            if missing:
                host.submit(Notice("set_up.hears_now"))

        if missing:
            host.submit(Notice("set_up.downloading", old))
        self._downloads.append(
            BackgroundDownload(missing, take_up, partial(host.submit, Notice("set_up.unheard", old)))
        )

    def _fetch_careful(self, book: phrasebook.Phrasebook) -> None:
        add = partial(engines.add_careful_model, self._engine, book, self._host.evening.settings.hearing.size)
        failed = partial(self._host.submit, Notice("download.failed_behind"))
        self._downloads.append(BackgroundDownload(self._models(book)[1:], add, failed))

    def _fetch_encoder(self, book: phrasebook.Phrasebook) -> None:
        """The understanding takes it up by itself, and does without it, so the table is told nothing."""
        if book.encoder:
            self._downloads.append(BackgroundDownload([book.encoder], lambda: None, lambda: None))

    def _switch(self) -> None:
        with self._lock:
            book = phrasebook.load(self._language, self._host.evening.settings.hearing.wake_word)
            assert self._live
            self._live.switch(self._listener(book), book.wake_word)

    def _listener(self, book: phrasebook.Phrasebook) -> Listener:
        host, engine = self._host, self._engine
        listener: Listener = Listener(
            engine,
            book,
            host.evening.settings.hearing.listen,
            book.wake_word,
            on_state=lambda state: host.hearing(_LIGHTS[state], listener.heard),
        )
        host.equipment.hear = WholeListener(engine, book).hear
        return listener

    def _submit(self, heard: Heard) -> None:
        self._host.submit(
            Request(
                heard.intent,
                Source.VOICE,
                question=heard.context.question,
                began=heard.began,
                ended=heard.ended,
                addressed=heard.addressed,
            )
        )
