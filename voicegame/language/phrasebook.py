"""One language, read from its phrase files."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from babel import Locale
from babel.numbers import format_decimal

from voicegame.errors import Fault, UserError
from voicegame.language.grammar import Grammar

PHRASES = Path(__file__).with_name("phrases")
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}


class Phrasebook(Grammar):
    def __init__(self, code: str, file: Mapping[str, Any], wake_word: str = "") -> None:
        self.code = code
        self.wake_word: str = wake_word or file["language"]["wake_word"]
        self.whisper: str = file["language"]["whisper"]
        self.voice: str = file["language"]["voice"]
        self.alphabet: Mapping[str, str] = file["alphabet"]
        self.doubts: Sequence[str] = file["language"]["doubts"]
        self.no_doubts: Sequence[str] = file["language"].get("no_doubts", ())
        self.counters: Sequence[str] = file["language"].get("counters", ())
        self.encoder: str = file["language"].get("encoder", "")
        self.sayings = dict(_flatten(file["say"]))
        super().__init__(file, self.wake_word)

    @cached_property
    def reserved(self) -> tuple[str, ...]:
        """No dealt word should sound like one of these."""
        return tuple(dict.fromkeys([self.wake_word, *self._file["language"]["reserved"]]))

    def say(self, key: str, /, **fields: object) -> str:
        saying = self.sayings[key]
        if not isinstance(saying, str):
            saying = saying.get(Locale.parse(self.code).plural_form(int(str(fields["count"]))), saying["other"])
        return saying.format(**fields)

    def explain(self, error: UserError) -> str:
        """The error's message: in this language if it is a Fault, and otherwise in English."""
        if not isinstance(error, Fault):
            return str(error)
        fields = {key: self._field(value) for key, value in error.fields.items()}
        line = self.say("fault.line", line=error.line) if error.line else ""
        place = f"{error.source}, {line}" if error.source and line else error.source or line.capitalize()
        return f"{place}: {self.say(error.saying, **fields)}".removeprefix(": ")

    def _field(self, value: object) -> object:
        if isinstance(value, Fault):
            return self.explain(value)
        return format_decimal(value, locale=self.code) if isinstance(value, int) else value

    def section(self, name: str) -> dict[str, Any]:
        return dict(self._file["say"][name])


def _flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str | dict[str, str]]]:
    for key, value in table.items():
        if isinstance(value, str) or set(value) <= PLURAL_FORMS:
            yield prefix + key, value
        else:
            yield from _flatten(value, f"{prefix}{key}.")


def languages() -> list[str]:
    return sorted(path.parent.name for path in PHRASES.glob("*/language.toml"))


def name(code: str) -> str:
    """What the language calls itself."""
    return str(tomllib.loads((PHRASES / code / "language.toml").read_text(encoding="utf-8-sig"))["language"]["name"])


@cache
def load(code: str, wake_word: str = "") -> Phrasebook:
    if code not in languages():
        raise Fault("fault.option.no_language", entry=repr(code), choices=", ".join(languages()))
    files = sorted((PHRASES / code).glob("*.toml"))
    file = tomllib.loads("\n".join(path.read_text(encoding="utf-8-sig") for path in files))
    _name_newer_languages(file, code)
    return Phrasebook(code, file, wake_word)


def _name_newer_languages(file: dict[str, Any], code: str) -> None:
    """From CLDR, so that a new language needs no change to the others' files."""
    said, heard = file["say"]["choice"]["language"], file["choices"]["language"]
    for other in languages():
        if other not in said:
            said[other] = Locale.parse(code).languages.get(other, name(other))
        if other not in heard:
            heard[other] = list(dict.fromkeys([said[other].lower(), name(other).lower()]))
