"""Where the game's files live."""

import os
from pathlib import Path

from platformdirs import user_config_path, user_data_path

_PACKAGE = Path(__file__).parent
_IN_CHECKOUT = not (_PACKAGE / "bundled").is_dir()

# Holds config.toml and wordlists/: the checkout, or their copy inside the wheel.
BUNDLED = _PACKAGE.parent if _IN_CHECKOUT else _PACKAGE / "bundled"
SHEET = "board.pdf"  # in the folder of saved games: the game in play, to print
ASSOCIATIONS = _PACKAGE / "players" / "associations"


def saves_folder() -> Path:
    return Path(os.environ.get("VOICEGAME_HOME") or user_data_path("voicegame", appauthor=False))


def settings_file() -> Path:
    return Path(os.environ.get("VOICEGAME_HOME") or user_config_path("voicegame", appauthor=False), "config.toml")


def computer_languages() -> list[str]:
    """Those with an association table. The start screen asks, and must not load the players to find out."""
    return sorted({path.parent.name for path in ASSOCIATIONS.glob("*/*.txt")})


def model_folders() -> list[Path]:
    """The folders that are searched for models, in order. Downloads go to the last."""
    if chosen := os.environ.get("VOICEGAME_MODELS"):
        return [Path(chosen)]
    own = user_data_path("voicegame", appauthor=False) / "models"
    return [BUNDLED / "models", own] if _IN_CHECKOUT else [own]
