"""Chooses the speech engine and its models, and loads them."""

from collections.abc import Callable

from voicegame.downloads import store, vosk_models
from voicegame.errors import UserError
from voicegame.hearing.engine import Engine
from voicegame.language.phrasebook import Phrasebook

# For each size, the quick model and then the careful one. Only in English is tiny good enough to go first.
ENGLISH_MODELS = {"tiny": ("tiny.en",), "base": ("tiny.en", "base.en"), "small": ("tiny.en", "small.en")}
OTHER_MODELS = {"tiny": ("tiny",), "base": ("base",), "small": ("base",)}  # small is no better there, and slow


def whisper_models(phrasebook: Phrasebook, size: str = "small") -> tuple[str, ...]:
    """The models that a size needs, as `downloads.store` names them."""
    if size not in ENGLISH_MODELS:
        raise UserError(f"There is no model size {size!r}. Choose one of: {', '.join(ENGLISH_MODELS)}.")
    return tuple(f"whisper-{name}" for name in (ENGLISH_MODELS if phrasebook.whisper == "en" else OTHER_MODELS)[size])


def open_engine(
    phrasebook: Phrasebook,
    engine: str = "auto",
    size: str = "small",
    progress: Callable[[store.Progress], None] | None = None,
) -> Engine:
    """Download what is missing. "auto" is Vosk if the user has a model of it for the language, else Whisper."""
    if engine not in ("auto", "whisper", "vosk"):
        raise UserError(f"There is no speech engine {engine!r}. Choose one of: auto, whisper, vosk.")
    if engine == "vosk" or (engine == "auto" and vosk_models.find(phrasebook.code)):
        from voicegame.hearing.vosk_engine import VoskEngine

        return VoskEngine(vosk_models.ensure(phrasebook.code, progress))

    from voicegame.hearing.whisper import Whisper
    from voicegame.hearing.whisper_engine import WhisperEngine

    folders = [store.ensure(name, progress) for name in whisper_models(phrasebook, size)]
    # The quick model runs all evening, and a second thread would mostly spin.
    models = [Whisper(folder, phrasebook.whisper, threads=1 + index) for index, folder in enumerate(folders)]
    return WhisperEngine(models, phrasebook.numbers)
