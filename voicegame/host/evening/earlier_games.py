"""Going back to a game that was left, or that has ended."""

from collections.abc import Callable
from functools import partial

from voicegame.errors import Fault
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.set_up import SetUp
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.saves.record import Record


class EarlierGames:
    def __init__(self, keeper: Keeper, new_games: NewGames) -> None:
        self._keeper, self._evening, self._new_games = keeper, keeper.evening, new_games
        self.handlers: dict[Act, Handler] = {Act.LAST_GAME: self._last_game}

    def undo_new_game(self, source: Source) -> Reply:
        return self._offer(self._keeper.left_game, self._take_back, source, "refusal.nothing_to_undo")

    def _last_game(self, _: Intent, source: Source) -> Reply:
        def find() -> Record | None:
            left = self._keeper.left_game()
            played = left if left and left.moves else self._keeper.saves.played_before(self._evening.play.record)
            return played or left

        return self._offer(find, self._go_back, source, "evening.no_last_game")

    def _offer(
        self, find: Callable[[], Record | None], go: Callable[[Record], Reply], source: Source, if_none: str
    ) -> Reply:
        evening = self._evening
        try:
            record = find()
        except Fault as fault:
            return evening.explain(fault)
        return evening.confirmed(source, "evening.ask_back", partial(go, record)) if record else evening.tell(if_none)

    def _take_back(self, record: Record) -> Reply:
        """Any language or list that came with the new game goes with it."""
        set_up, stock = self._evening.set_up, record.stock
        if stock is None or stock == set_up.stock:
            return self._go_back(record)
        return self._keeper.adopt(SetUp.of(set_up.settings, stock)) + self._go_back(record)

    def _go_back(self, record: Record) -> Reply:
        """The game brings its own list, which its rematch is dealt from."""
        self._keeper.leave()
        set_up = self._evening.set_up
        if record.stock and record.stock != set_up.stock:
            self._keeper.use(SetUp.of(set_up.settings, record.stock))
        return self._new_games.go_on_with(record, "evening.back")
