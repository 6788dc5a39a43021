"""The user's config.toml, laid over the bundled one, which is the one source of defaults."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from rapidfuzz import process

from voicegame.errors import Fault, file_fault, wrong_value
from voicegame.files import decode, parse_typed, write_whole
from voicegame.folders import BUNDLED, settings_file

DEFAULTS = BUNDLED / "config.toml"
LARGEST_FILE = 100_000  # characters
LONGEST_TIMER = 24 * 3600  # seconds
_TOML_MISTAKES = {"Cannot (overwrite|declare|redefine)": "repeated", "Unescaped|Invalid hex|Escaped": "backslash"}

T = TypeVar("T")
Choice = Annotated[T, BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)]
Several = Annotated[tuple[T, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Name = Annotated[str, Field(max_length=40, pattern=r"^\P{C}*$")]
Text = Annotated[str, Field(pattern=r"^[^\x00]*$")]  # no file or device can have that in its name
Stance = Choice[Literal["allow", "ask", "forbid"]]
Seat = Literal["spymaster", "guesser", "red spymaster", "red guesser", "blue spymaster", "blue guesser", "partner"]


class WrongSetting(Fault):
    """A value that a setting can't take."""


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, allow_inf_nan=False)


class GameSettings(Section):
    language: Choice[str]
    wordlists: Several[Text]
    column: Annotated[Name, BeforeValidator(str)]
    key: Choice[Literal["ask", "phones", "paper", "earphone", "screen"]]
    players: Several[Annotated[Name, Field(min_length=1)]]
    three_players: bool
    timer_seconds: int = Field(ge=1, le=LONGEST_TIMER)
    timer_every_turn: bool


class HouseRuleSettings(Section):
    compounds: Stance
    names: Stance
    acronyms: Stance
    homophones: Stance
    timer_forfeits: bool
    duet_turns: int = Field(ge=9, le=11)


class HearingSettings(Section):
    listen: Choice[Literal["wake", "open", "push"]]
    wake_word: Annotated[Name, Field(pattern=r"^$|^\P{C}*\p{L}\P{C}*$")]
    confirm: Choice[Literal["yes", "countdown"]]
    engine: Choice[Literal["auto", "whisper", "vosk"]]
    size: Choice[Literal["tiny", "base", "small"]]
    microphone: Text


class VoiceSettings(Section):
    engine: Choice[Literal["auto", "system"]]
    rate: int = Field(ge=80, le=450)
    volume: float = Field(ge=0.1, le=1)
    replies: Choice[Literal["auto", "long", "short"]]
    speaker: Text
    earphone: Text


class ScreenSettings(Section):
    plain: bool
    port: int = Field(ge=0, le=65535)
    paper: Choice[Literal["a4", "letter"]]


class ComputerSettings(Section):
    seats: Several[Choice[Seat]]
    level: Choice[Literal["easy", "careful", "normal", "bold"]]


class Settings(Section):
    game: GameSettings
    house_rules: HouseRuleSettings
    hearing: HearingSettings
    voice: VoiceSettings
    screen: ScreenSettings
    computer: ComputerSettings

    def changed(self, name: str, value: object) -> "Settings":
        """A copy with one setting changed, named as in "voice.rate"."""
        section, key = name.split(".")
        values = self.model_dump()
        values[section][key] = value
        return _validate(values)

    def value(self, name: str) -> object:
        section, key = name.split(".")
        return getattr(getattr(self, section), key)


def default_settings() -> Settings:
    return _validate(_read(DEFAULTS), str(DEFAULTS))


def load_settings(overrides: Mapping[str, object] | None = None) -> Settings:
    """`overrides` are options, named as in "game.language". Those that are None were not given."""
    values = _read(DEFAULTS)
    path = settings_file()
    if path.exists():
        _lay_over(values, _read(path), path)
    _validate(values, str(path if path.exists() else DEFAULTS))
    for name, value in (overrides or {}).items():
        if value is not None:
            section, key = name.split(".")
            values[section][key] = value
    try:
        return _validate(values)
    except WrongSetting as fault:
        raise Fault("fault.option.wrong", reason=fault) from None


def written_language() -> str:
    """The language in the user's file, however broken the rest is and whatever its encoding. It may be no language."""
    with suppress(OSError), settings_file().open("rb") as file:
        for line in file.read(4 * LARGEST_FILE).replace(b"\0", b"").splitlines():
            if found := re.search(rb"(?i)\blanguage[^\w=]*=\W*(\w+)", line.partition(b"#")[0]):
                return found[1].decode()
    return ""


def write_template() -> None:
    """Give the user a file, unless there is one. Its settings are commented out, so the defaults keep one source."""
    path = settings_file()
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, re.sub(r"(?m)^(?=\w)", "# ", DEFAULTS.read_text(encoding="utf-8")).encode())


def remember(name: str, value: object) -> None:
    """Write one setting into the user's file, and keep its comments. Raises OSError, or Fault if it is broken."""
    import tomlkit

    write_template()
    path = settings_file().resolve()
    _read(path)
    document = parse_typed(decode(path.read_bytes()), tomlkit.parse)
    section, key = name.split(".")
    table = document.setdefault(_as_written(section, document), tomlkit.table())
    table[_as_written(key, table)] = value
    write_whole(path, tomlkit.dumps(document).encode())


def _plain(name: str) -> str:
    return name.strip().lower().replace("-", "_").replace(" ", "_")


def _as_written(name: str, table: Mapping[str, Any]) -> str:
    return next((written for written in table if _plain(written) == name), name)


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:
            content = file.read(4 * LARGEST_FILE + 1)  # a character takes up to four bytes
        if len(content) > 4 * LARGEST_FILE or len(text := decode(content)) > LARGEST_FILE:
            raise Fault("fault.file.too_large", str(path), limit=LARGEST_FILE)
        return parse_typed(text, tomllib.loads)
    except UnicodeError:
        raise Fault("fault.not_utf8", str(path)) from None
    except (ValueError, RecursionError) as error:
        raise _not_toml(str(error), path) from None
    except OSError as error:
        raise file_fault("unreadable", path, error) from None


def _not_toml(complaint: str, path: Path) -> Fault:
    """tomllib tells the kind of mistake, and its line, in an English sentence alone."""
    saying = next((saying for sign, saying in _TOML_MISTAKES.items() if re.match(sign, complaint)), "not_toml")
    line = re.search(r"\(at line (\d+)", complaint)
    return Fault(f"fault.setting.{saying}", str(path), int(line[1]) if line else None, example='paper = "a4"')


def _place(section: object, key: object) -> Fault:
    return Fault("fault.setting.place", section=section, key=key)


def _lay_over(values: MutableMapping[str, Any], own: Mapping[str, Any], path: Path) -> None:
    known = {_place(section, key): key for section, table in values.items() for key in table}

    def unknown(name: str, choices: Mapping[Any, str]) -> Fault:
        _, _, nearest = process.extract(_plain(name), choices, limit=1)[0]
        return Fault("fault.setting.unknown", str(path), entry=repr(name[:60]), nearest=nearest)

    seen = set()
    for section, table in own.items():
        if not isinstance(table, dict):
            raise unknown(section, known)
        if _plain(section) not in values:
            raise unknown(section, {f"[{name}]": name for name in values})
        for key, value in table.items():
            place = _plain(section), _plain(key)
            if place[1] not in values[place[0]]:
                raise unknown(key, known)
            if place in seen:
                raise Fault("fault.setting.twice", str(path), name=_place(*place))
            seen.add(place)
            values[place[0]][place[1]] = value


def _validate(values: Mapping[str, Any], source: str = "") -> Settings:
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        fault = wrong_value(_place(*(*error.errors()[0]["loc"], "")[:2]), error)
        raise WrongSetting(fault.saying, source, None, **fault.fields) from None
