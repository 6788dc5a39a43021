"""Keeps the screens up to date."""

from collections.abc import Callable
from threading import Lock
from zlib import crc32

from voicegame.host.dialogue.conversation import Conversation
from voicegame.host.evening.overviews import overview
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language import narration
from voicegame.rules import review


class Publisher:
    """Any thread may watch. The rest is for the host's."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._evening = conversation, conversation.evening
        self._lock, self._watchers = Lock(), list[Callable[[Snapshot], None]]()
        self._snapshot: Snapshot | None = None
        self._said, self.replies = "", 0
        self._earlier = self._held = ""
        self.heard, self.hearing = "", Light.READY

    @property
    def version(self) -> str:
        """The question counts too: a yes that was tapped at "Bark?" must not confirm "Castle?"."""
        question = self._conversation.question
        aimed_at = self._evening.view.words, question and question.text
        return f"{self._evening.public_moves}-{crc32(repr(aimed_at).encode()):08x}"

    def watch(self, show: Callable[[Snapshot], None]) -> None:
        with self._lock:
            self._watchers.append(show)
            if self._snapshot:
                show(self._snapshot)

    @property
    def latest(self) -> Snapshot:
        assert self._snapshot
        return self._snapshot

    def add_reply(self, text: str) -> None:
        self._said, self.replies = text, self.replies + 1
        self._earlier, self._held = self._held, ""

    def hold(self) -> None:
        """Keep what is on the screen there through the next reply, which will ask any open question again."""
        question = self._conversation.question
        self._held = f"{self._earlier} {self._said.removesuffix(question.text if question else '')}".strip()

    def publish(self, speaking: bool) -> None:
        snapshot = self._take(Light.SPEAKING if speaking else self._light())
        with self._lock:
            if snapshot != self._snapshot:
                self._snapshot = snapshot
                for show in self._watchers:
                    show(snapshot)

    def _light(self) -> Light:
        if self._conversation.handlers.timer.paused:
            return Light.PAUSED
        return self.hearing if self._evening.hears else Light.OFF

    def _take(self, light: Light) -> Snapshot:
        evening, question = self._evening, self._conversation.question
        view, play, say = evening.view, evening.play, evening.say
        return Snapshot(
            view=view,
            version=self.version,
            game_number=play.number,
            banner=narration.banner(say, view),
            names={side: say.side(side) for side in (view.sides[0], view.sides[0].other)},
            say=self._said,
            earlier=self._earlier,
            replies=self.replies,
            heard=self.heard,
            light=light,
            pending=question.about if question else None,
            asking=bool(question and question.yes_or_no),
            options=question.options if question else (),
            timer=self._conversation.handlers.timer.seconds_left,
            review=review(play.game) if play.reviewed else (),
            question=self._conversation.context.question,
            language=evening.phrasebook.code,
            pictures=evening.pictures,
            enlarged=self._conversation.enlarged,
            card_kind=play.record.deal.card_kind,
            evening=overview(evening),
            final_key=evening.faces() if play.key_shown else (),
        )
