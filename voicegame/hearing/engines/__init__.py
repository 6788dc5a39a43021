"""Chooses the speech engine and its models, and loads them."""

from collections.abc import Callable

from voicegame.downloads import store, vosk_models
from voicegame.errors import UserError
from voicegame.hearing.engines.interface import Engine
from voicegame.language.phrasebook import Phrasebook

# For each size, the quick model and then the careful one. Only in English is tiny good enough to go first.
ENGLISH_MODELS = {"tiny": ("tiny.en",), "base": ("tiny.en", "base.en"), "small": ("tiny.en", "small.en")}
OTHER_MODELS = {"tiny": ("tiny",), "base": ("base",), "small": ("base",)}  # small is no better there, and slow
CAREFUL_THREADS = 2


def whisper_models(phrasebook: Phrasebook, size: str = "small") -> tuple[str, ...]:
    """The models that a size needs, as `downloads.store` names them."""
    if size not in ENGLISH_MODELS:
        raise UserError(f"There is no model size {size!r}. Choose one of: {', '.join(ENGLISH_MODELS)}.")
    return tuple(f"whisper-{name}" for name in (ENGLISH_MODELS if phrasebook.whisper == "en" else OTHER_MODELS)[size])


def uses_vosk(phrasebook: Phrasebook, engine: str) -> bool:
    return engine == "vosk" or (engine == "auto" and bool(vosk_models.find(phrasebook.code)))


def open_engine(
    phrasebook: Phrasebook,
    engine: str = "auto",
    size: str = "small",
    progress: Callable[[store.Progress], None] | None = None,
    quick_only: bool = False,
    threads: int = CAREFUL_THREADS,
) -> Engine:
    """Download what is missing. "auto" is Vosk if the user has a model of it for the language, else Whisper.

    With `quick_only`, the careful model is left to `add_careful_model`.
    """
    if engine not in ("auto", "whisper", "vosk"):
        raise UserError(f"There is no speech engine {engine!r}. Choose one of: auto, whisper, vosk.")
    if uses_vosk(phrasebook, engine):
        from voicegame.hearing.engines.vosk import VoskEngine

        return VoskEngine(vosk_models.ensure(phrasebook.code, progress))

    from voicegame.hearing.engines.whisper.engine import WhisperEngine
    from voicegame.hearing.engines.whisper.model import Whisper

    folder = store.ensure(whisper_models(phrasebook, size)[0], progress)
    # The quick model runs all evening, and a second thread would mostly spin.
    opened = WhisperEngine([Whisper(folder, phrasebook.whisper, threads=1)], phrasebook.code, phrasebook.numbers)
    if not quick_only:
        add_careful_model(opened, phrasebook, size, progress, threads)
    return opened


def add_careful_model(
    engine: Engine,
    phrasebook: Phrasebook,
    size: str,
    progress: Callable[[store.Progress], None] | None = None,
    threads: int = CAREFUL_THREADS,
) -> None:
    """Download and load it, if this engine and size have one. The engine may be in use on another thread."""
    from voicegame.hearing.engines.whisper.engine import WhisperEngine
    from voicegame.hearing.engines.whisper.model import Whisper

    if isinstance(engine, WhisperEngine):
        for name in whisper_models(phrasebook, size)[1:]:
            engine.add_careful(Whisper(store.ensure(name, progress), phrasebook.whisper, threads, like=engine.quick))
