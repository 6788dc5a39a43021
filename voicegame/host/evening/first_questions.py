"""How the evening opens: an unfinished game, the start screen, and which game to play."""

from dataclasses import replace
from functools import partial

from voicegame.errors import UserError
from voicegame.host.dialogue.question import ask_patiently, one_of, yes_or_no
from voicegame.host.dialogue.reply import Reply
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.rematches import MODES
from voicegame.host.evening.set_up import SetUp
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Mode
from voicegame.saves.record import Seating
from voicegame.saves.store import SaveError
from voicegame.words.card_kinds import CardKind


class FirstQuestions:
    def __init__(self, keeper: Keeper, dealing: Dealing, games: NewGames) -> None:
        self._keeper, self._evening, self._dealing, self._games = keeper, keeper.evening, dealing, games
        self._mode_is_open = False  # the table was asked which game, and has not answered

    def open_new(self, is_open: bool, ask_mode: bool, unread: SaveError | None) -> Reply:
        """Open the evening with the game that it was given. `unread` is why no older one could be offered."""
        self._keeper.await_set_up(is_open)
        saved = self._keeper.begin(self._evening.play.record)
        if unread and not saved.sentences:
            saved = self._evening.tell("saving.one_damaged")
        return saved + self._games.warn_of_clashes() + (self._welcome() if ask_mode else self._announce())

    def open_resumed(self) -> Reply:
        return self._games.go_on_with(self._evening.play.record, "evening.resumed")

    def offer_to_resume(self, mode: Mode | None, fresh: SetUp, seating: Seating) -> Reply:
        """The mode, the set-up and the seating are those of the new game, if the table wants one."""
        evening = self._evening

        def decline() -> Reply:
            self._keeper.use(fresh)
            self._keeper.await_set_up(True)
            saved = self._games.replace_game(self._dealing.deal(fresh, mode or Mode.CLASSIC), seating)
            return saved + (self._announce() if mode else self._ask_mode())

        question = yes_or_no(evening.say("evening.offer_resume"), self.open_resumed, decline)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return self.open_resumed() if intent.act in (Act.GO_ON, Act.RESUME) else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self.open_resumed)

    def deal_again(self) -> Reply:
        """From other words, before anybody has moved."""
        saved = self._games.replace_game(self._dealing.deal(self._evening.set_up, self._evening.view.mode))
        return saved + (self.carry_on() if self._asks_mode else self._announce())

    def carry_on(self) -> Reply:
        """Ask again what the evening opened with, if a change to the set-up came before the answer."""
        return self._ask_mode() if self._asks_mode else self._games.ask_for_key_again()

    def open_page(self) -> Reply:
        evening, open_page = self._evening, self._keeper.equipment.open_page
        if open_page is None:
            return evening.tell("evening.no_browser") + self.carry_on()
        try:
            address = open_page()
        except UserError as error:
            return evening.tell("evening.no_start_screen", reason=error) + self.carry_on()
        self._mode_is_open = False  # the page asks it
        return evening.tell("evening.start_screen" if evening.setting_up else "evening.page", address=address)

    def _welcome(self) -> Reply:
        equipment = self._keeper.equipment
        if not (equipment.open_page and equipment.is_first_run):
            return self._ask_mode()
        self._mode_is_open = True
        question = yes_or_no(self._evening.say("evening.ask_start_screen"), self.open_page, self._ask_mode)
        return ask_patiently(question, self._ask_mode)

    @property
    def _asks_mode(self) -> bool:
        return self._mode_is_open and self._evening.setting_up

    def _ask_mode(self) -> Reply:
        evening, self._mode_is_open = self._evening, True

        def choose(mode: Mode) -> Reply:
            self._keeper.await_set_up(False)
            if mode is evening.view.mode:
                return self._announce()
            if evening.set_up.card_kind is CardKind.WORDS:
                deal = self._dealing.with_words(evening.set_up, mode, evening.view.words)
            else:
                deal = self._dealing.deal(evening.set_up, mode)
            return self._games.replace_game(deal, was_announced=False) + self._announce()

        modes = [mode for mode in Mode if not (mode is Mode.DUET and evening.view.has_pictures)]
        options = {evening.say.phrase(f"mode.{mode}"): partial(choose, mode) for mode in modes}
        text = evening.say("evening.ask_mode", options=evening.say.either(options))
        question = one_of(text, options, self._announce)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return choose(MODES[intent.act]) if intent.act in MODES else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self._announce)

    def _announce(self) -> Reply:
        self._mode_is_open = False
        return self._games.announce()
