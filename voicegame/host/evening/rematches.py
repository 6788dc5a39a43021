"""Asking for another game: a rematch, another mode, a printed code or the table's own words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.errors import Fault, UserError
from voicegame.host.dialogue.question import Question, ask
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Expect, Intent
from voicegame.rules import SIZE, Mode, Phase
from voicegame.saves.record import Deal
from voicegame.words import codes
from voicegame.words.lists import parse_words

CODE_SECONDS = 20.0
MODES = {Act.PLAY_CLASSIC: Mode.CLASSIC, Act.PLAY_COOP: Mode.COOP, Act.PLAY_DUET: Mode.DUET}


class Rematches:
    def __init__(self, keeper: Keeper, dealing: Dealing, games: NewGames) -> None:
        self._keeper, self._evening, self._dealing, self._games = keeper, keeper.evening, dealing, games
        self.handlers: dict[Act, Handler] = {
            **dict.fromkeys((Act.REMATCH, *MODES), self._rematch),
            Act.CODE: partial(self._code, ""),
            **dict.fromkeys((Act.OWN_CARDS, Act.WORD_LIST), self._own_words),
        }

    def _rematch(self, intent: Intent, source: Source) -> Reply:
        evening, mode = self._evening, MODES.get(intent.act, self._evening.view.mode)
        if intent.act is not Act.REMATCH and (cards := self._games.unplayed_cards):
            return self._start(source, partial(self._dealing.with_cards, evening.set_up, mode, cards))
        return self._start(source, partial(self._dealing.deal, evening.set_up, mode))

    def _code(self, so_far: str, intent: Intent, source: Source) -> Reply:
        evening, digits = self._evening, so_far + intent.word
        if len(digits) < codes.CODE_LENGTH:

            def answer(more: Intent, by: Source) -> Reply | None:
                return self._code(digits, more, by) if more.act is Act.CODE else None

            text = evening.say("evening.more_code" if digits else "evening.say_code", digits=" ".join(intent.word))
            return ask(Question(text, answer, seconds=CODE_SECONDS, expect=Expect.TEXT))
        try:
            board, mode, language = codes.board_for(digits, evening.set_up.stock.language)
        except UserError:
            return evening.tell("evening.bad_code")

        def deal() -> Deal:
            if language != evening.set_up.stock.language:
                self._keeper.use(evening.set_up.with_words(language))
            dealt = self._dealing.with_board(evening.set_up, mode, board, printed=True)
            self._keeper.use(replace(evening.set_up, card_kind=dealt.card_kind))
            return dealt

        return self._start(source, deal, is_certain=True)  # nobody says nine digits that add up by accident

    def _own_words(self, intent: Intent, source: Source) -> Reply:
        warnings: list[Fault] = []
        try:
            reply = self._play_with(parse_words(intent.word, warnings.append), intent, source)
        except Fault as fault:
            reply = self._evening.tell("evening.bad_words", reason=fault)
        return self._evening.explain(*warnings) + reply

    def _play_with(self, words: tuple[str, ...], intent: Intent, source: Source) -> Reply:
        evening, mode = self._evening, self._evening.view.mode
        if intent.act is Act.WORD_LIST:
            self._keeper.use(evening.set_up.with_own_words(words))
            return evening.tell("evening.new_list", count=len(words)) + self._rematch(Intent(Act.REMATCH), source)
        return self._start(source, partial(self._dealing.with_cards, evening.set_up, mode, as_cards(words)))

    def _start(self, source: Source, deal: Callable[[], Deal], is_certain: bool = False) -> Reply:
        evening = self._evening

        def start() -> Reply:
            return self._games.begin(deal(), evening.seating)

        if evening.view.history and evening.view.phase is not Phase.OVER:
            return evening.confirmed(source, "ask.rematch", start)
        # Even now a mishearing costs a key that the spymasters have learnt.
        return start() if is_certain else evening.confirmed(source, "ask.new_game", start)


def as_cards(words: tuple[str, ...]) -> tuple[str, ...]:
    if len(words) != SIZE**2:
        raise Fault("evening.not_25", count=len(words))
    return words
