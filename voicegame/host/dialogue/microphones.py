"""The room's microphone hears what is said into a phone. That must be one move, and the phone hears it better."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from voicegame.host.requests import ROOM, Request
from voicegame.language.intents import Act, Intent

LONGEST_HOLD_SECONDS = 20.0  # a phone that left the network never lets go of its button
UTTERANCES_KEPT = 16


@dataclass(frozen=True)
class Utterance:
    request: Request
    reply: str


class Microphones:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._held: dict[str, float] = {}
        self._recent: deque[Utterance] = deque(maxlen=UTTERANCES_KEPT)

    @property
    def phone_is_held(self) -> bool:
        return self._was_held_before(inf)

    def hold(self, phone: str, is_held: bool) -> None:
        if is_held:
            self._held[phone] = self._clock()
        else:
            self._held.pop(phone, None)

    def note(self, request: Request, reply: str) -> None:
        if request.began is not None:
            self._recent.append(Utterance(request, reply))

    def is_left_to_a_phone(self, request: Request) -> bool:
        """Whether the room heard this while a phone was listening."""
        if request.device != ROOM or request.ended is None:
            return False
        return self._was_held_before(request.ended) or self.twin(request) is not None

    def twin(self, request: Request) -> Utterance | None:
        """What the other kind of microphone heard at the same time, if that came first."""
        others = (each for each in reversed(self._recent) if (each.request.device == ROOM) != (request.device == ROOM))
        return next((each for each in others if _overlap(each.request, request)), None)

    def _was_held_before(self, time: float) -> bool:
        return any(self._clock() - LONGEST_HOLD_SECONDS < since < time for since in self._held.values())


def says_the_same(first: Request, second: Request) -> bool:
    def gist(said: Intent | str) -> object:
        return said if isinstance(said, str) else replace(said, word=said.word.casefold(), sure=True, runners_up=())

    return gist(first.said) == gist(second.said)


def as_correction(room: Request, phone: Request) -> Request:
    """The phone's clue mends the one that the room's microphone has already given."""
    if isinstance(room.said, Intent) and isinstance(phone.said, Intent) and room.said.act is phone.said.act is Act.CLUE:
        return replace(phone, said=replace(phone.said, act=Act.CORRECT))
    return phone


def _overlap(first: Request, second: Request) -> bool:
    if first.began is None or first.ended is None or second.began is None or second.ended is None:
        return False
    return first.began < second.ended and second.began < first.ended
