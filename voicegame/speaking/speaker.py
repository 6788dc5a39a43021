"""The public voice."""

from collections.abc import Sequence

from voicegame.audio import devices
from voicegame.audio.connection import Reports
from voicegame.audio.devices import Device
from voicegame.audio.played import Samples
from voicegame.audio.problems import Problem, Report
from voicegame.speaking.output import Output
from voicegame.speaking.prepared import Prepared
from voicegame.speaking.replies import USUAL_VOLUME, Replies
from voicegame.speaking.voice import Voice

REPORTS = Reports(Problem.NO_SPEAKER, Problem.SPEAKER_LOST, Problem.SPEAKER_BACK)


class Speaker(Replies):
    """It stays on its device, whatever becomes the default. If that is lost it looks again, but not at the earphone."""

    def __init__(
        self, voice: Voice, on_problem: Report, device: str = "", earphone: str = "", volume: float = USUAL_VOLUME
    ) -> None:
        self.earphone = earphone
        self._wanted = device
        output = Output(self._find, on_problem, REPORTS)
        super().__init__(voice, output, volume)
        self._prepared = Prepared(lambda: self.speaking)
        self.played = output.played
        output.connection.open()

    @property
    def device(self) -> Device | None:
        """Where it plays, or last played."""
        self._output.connection.tried.wait()
        return self._output.connection.device

    def prepare(self, replies: Sequence[str]) -> None:
        """Render these beforehand, in place of those that were. Call it again when the voice or its rate changes."""
        self._prepared.want(self.voice, replies)

    def _render(self, sentence: str) -> Samples:
        samples = self._prepared.get(self.voice, sentence)
        return super()._render(sentence) if samples is None else samples

    def _find(self) -> Device | None:
        return public_device(devices.plugged_in("output"), self._wanted, self.earphone, self._output.connection.device)


def public_device(outputs: list[Device], wanted: str, earphone: str, last: Device | None = None) -> Device | None:
    allowed = [device for device in outputs if device.name != earphone]
    if last and earphone and last.on_server != any(device.on_server for device in outputs):
        return None  # the server has come or gone, so the earphone may be in this list under another name
    return devices.named(wanted, allowed) if wanted else _same_or_first(allowed, last)


def _same_or_first(allowed: list[Device], last: Device | None) -> Device | None:
    return (devices.named(last.name, allowed) if last else None) or next(iter(allowed), None)
