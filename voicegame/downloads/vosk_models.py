"""Which Vosk model serves a language."""

from collections.abc import Callable
from pathlib import Path

from voicegame.downloads import store
from voicegame.downloads.catalogue import MODELS
from voicegame.errors import UserError


def find(language: str) -> Path | None:
    """A Vosk model for `language` in the models folders. A small one comes first: most large ones take no grammar."""
    here = store.installed()
    names = sorted((name for name in here if _serves(name, language)), key=lambda name: "-small-" not in name)
    return here[names[0]] if names else None


def ensure(language: str, progress: Callable[[store.Progress], None] | None = None) -> Path:
    """As `find`, but download the model if the catalogue has one."""
    if found := find(language):
        return found
    for name in MODELS:
        if _serves(name, language):
            return store.ensure(name, progress)
    raise UserError(
        f"There is no Vosk model for the language {language!r} on this machine. Use the Whisper engine, "
        f"or add one with `voicegame models import {store.VOSK_PREFIX}small-{language}-VERSION.zip`."
    )


def language_of(name: str) -> str:
    """Vosk's names run vosk-model-[small-]LANGUAGE-..., and a later part may be a country that looks like one."""
    return name.removeprefix(store.VOSK_PREFIX).removeprefix("small-").partition("-")[0]


def _serves(name: str, language: str) -> bool:
    return name.startswith(store.VOSK_PREFIX) and language_of(name) == language
