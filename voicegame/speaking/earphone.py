"""The private voice. It sounds on the chosen device or nowhere."""

from contextlib import suppress
from functools import partial

from voicegame.audio import devices
from voicegame.audio.connection import Reports
from voicegame.audio.devices import Device, NoPortAudio
from voicegame.audio.problems import Problem, Report
from voicegame.speaking.output import Output
from voicegame.speaking.replies import USUAL_VOLUME, Replies
from voicegame.speaking.speaker import Speaker
from voicegame.speaking.voice import Voice

REPORTS = Reports(Problem.EARPHONE_LOST, Problem.EARPHONE_LOST, Problem.EARPHONE_BACK)


class Earphone(Replies):
    def __init__(self, voice: Voice, on_problem: Report, speaker: Speaker | None, volume: float = USUAL_VOLUME) -> None:
        """Without a speaker, as beside a screen reader, the default output counts as the public one."""
        self._on_problem, self._speaker = on_problem, speaker
        super().__init__(voice, self._connect(""), volume)

    def candidates(self) -> list[Device]:
        with suppress(NoPortAudio):
            public = self._speaker.device if self._speaker else None
            return private_devices(devices.plugged_in("output"), public)
        return []

    def choose(self, name: str) -> None:
        """Takes a candidate's exact name, or "" for none."""
        self.stop()
        self._output.connection.close()
        if self._speaker:
            self._speaker.earphone = name
        self._output = self._connect(name)

    def _connect(self, name: str) -> Output:
        output = Output(partial(self._find, name), self._on_problem, REPORTS)
        if name:
            output.connection.open()
        else:
            output.connection.tried.set()
        return output

    def _find(self, name: str) -> Device | None:
        return next((device for device in self.candidates() if device.name == name), None)


def private_devices(outputs: list[Device], public: Device | None) -> list[Device]:
    """The outputs that are surely not the public one."""
    if public is None or public.indirect:
        outputs = [device for device in outputs if not device.default]
    return [device for device in outputs if not device.indirect and not (public and device.name == public.name)]
