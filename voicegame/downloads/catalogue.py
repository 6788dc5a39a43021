"""The models that the game can download, as catalogue.toml lists them."""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True)
class Source:
    """One file to download."""

    url: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Model:
    name: str
    purpose: str
    # A "whisper" is converted after its download, a "vosk" is unzipped, and a "plain" one is used as it comes.
    kind: Literal["whisper", "vosk", "plain"]
    sources: dict[str, Source]

    @property
    def download_size(self) -> int:
        return sum(source.size for source in self.sources.values())


def _read() -> dict[str, Model]:
    models = {}
    for name, entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
        sources = {
            file: Source(f"{entry['url']}/{source.get('path', file)}", source["size"], source["sha256"])
            for file, source in entry["files"].items()
        }
        models[name] = Model(name, entry["purpose"], entry["kind"], sources)
    return models


MODELS = _read()
