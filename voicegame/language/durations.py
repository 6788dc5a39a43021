"""Lengths of time, as people say them: "ninety seconds", "2 minutes 30", "half a minute"."""

from collections.abc import Mapping, Sequence
from typing import Any

from voicegame.rules import Number


class Durations:
    def __init__(self, file: Mapping[str, Any], numbers: Mapping[str, Number]) -> None:
        self.amounts: dict[str, int] = {form: n for form, n in numbers.items() if isinstance(n, int)} | file["amounts"]
        self.phrases: Mapping[str, int] = file["seconds"]
        self.units = {form: int(seconds) for seconds, forms in file["units"].items() for form in forms}

    def seconds(self, words: Sequence[str]) -> int | None:
        """None unless all of the words are one length of time. An amount with no unit is seconds."""
        if known := self.phrases.get(" ".join(words)):
            return known
        split = next((at for at, word in enumerate(words) if word in self.units), len(words))
        amount, rest = self._amount(words[:split]), words[split + 1 :]
        more = self.seconds(rest) if rest else 0
        if amount is None or more is None:
            return None
        return round(amount * (self.units[words[split]] if split < len(words) else 1)) + more

    def _amount(self, words: Sequence[str]) -> float | None:
        if len(words) == 1 and words[0].isascii() and words[0].replace(".", "", 1).isdigit():
            return float(words[0][:9])
        parts = [self.amounts.get(part) for word in words for part in word.split("-")]  # "forty-five"
        return sum(filter(None, parts)) if parts and None not in parts else None
