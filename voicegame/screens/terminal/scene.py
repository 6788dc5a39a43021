"""What the full screen shows above the typing line, given the latest snapshot and what was asked for."""

from collections.abc import Callable
from math import ceil

from wcwidth import wcswidth

from voicegame.host.snapshot import Light, Snapshot
from voicegame.language.phrasebook import Phrasebook, load
from voicegame.screens.terminal.board import draw_board
from voicegame.screens.terminal.peek import Peek
from voicegame.screens.terminal.styled import Line, shortened, wrapped

Page = Callable[[Snapshot, int, int], list[Line]]  # draws itself, given a width and a height

REPLY_LINES = 3
BOARD_LINES = 15  # what a long reply must leave of the board: two lines a card, with no lines between the rows
PAGE_LINES = 20  # likewise for a page: a QR code with its title and caption
LIGHTS = {
    Light.OFF: "-",
    Light.READY: "○",
    Light.LISTENING: "●",
    Light.THINKING: "…",
    Light.SPEAKING: "♪",
    Light.PAUSED: "‖",
}


class Scene:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self.phrasebook = phrasebook
        self.snapshot: Snapshot | None = None
        self.page: Page | None = None
        self.peek: Peek | None = None
        self.reply_page = 0

    def update(self, snapshot: Snapshot) -> None:
        before, self.snapshot = self.snapshot, snapshot
        if before and snapshot.language != before.language:
            self.phrasebook = load(snapshot.language)
        if before and snapshot.replies != before.replies:
            self.reply_page = 0
        if before and snapshot.view.history and snapshot.view.history != before.view.history:
            self.page = None  # play has gone on, so the table wants its board

    def tick(self) -> int | None:
        """Let time pass. The result changes whenever that changes the picture."""
        if self.peek and self.snapshot and self.peek.is_over(self.snapshot):
            self.peek = None
        return self.peek.seconds if self.peek else None

    def draw(self, width: int, height: int) -> list[Line]:
        self.tick()
        if (snapshot := self.snapshot) is None:
            return []
        reply = wrapped(f"{snapshot.earlier} {snapshot.say}".strip(), width - 2)
        most = max(height - 1 - (PAGE_LINES if self.page else BOARD_LINES), 1)
        tall = min(max(len(reply), REPLY_LINES), most)
        pages = max(ceil(len(reply) / tall), 1)
        self.reply_page = min(max(self.reply_page, 0), pages - 1)
        shown: list[Line] = [[("", f" {line}")] for line in reply[self.reply_page * tall :]]
        top = self._top(snapshot, width, height - tall - 1)
        return [*_fitted(top, height - tall - 1), *_fitted(shown, tall), self._status(snapshot, pages, width)]

    def _top(self, snapshot: Snapshot, width: int, height: int) -> list[Line]:
        if self.peek:
            return self.peek.draw(width, height)
        if self.page:
            return self.page(snapshot, width, height)
        return draw_board(snapshot, self.phrasebook, width, height)

    def _status(self, snapshot: Snapshot, pages: int, width: int) -> Line:
        say = self.phrasebook.say
        light = f" {LIGHTS[snapshot.light]} {say(f'terminal.light_{snapshot.light}')} "
        more = say("terminal.more", page=self.reply_page + 1, pages=pages) if pages > 1 else ""
        room = width - wcswidth(light + more) - 3
        heard = shortened(say("terminal.heard", text=snapshot.heard), room)[0] if snapshot.heard else ""
        style = "class:listening" if snapshot.light is Light.LISTENING else "bold"
        return [(style, light), ("", f" {heard}{' ' * (room - wcswidth(heard))} "), ("bold", more)]


def _fitted(lines: list[Line], height: int) -> list[Line]:
    gap: list[Line] = [[]]
    return (lines + gap * height)[: max(height, 0)]
