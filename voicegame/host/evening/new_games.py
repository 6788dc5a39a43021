"""Starting a game: at the start of the evening, as a rematch, from a printed code or from the table's own words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.errors import Fault, UserError
from voicegame.host.dialogue.question import Question, ask, ask_patiently, one_of, yes_or_no
from voicegame.host.dialogue.reply import Action, Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.computer import Computer
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Expect, Intent
from voicegame.rules import SIZE, Mode, Phase
from voicegame.saves.record import Deal, Record, Seating
from voicegame.saves.store import SaveError
from voicegame.words import codes
from voicegame.words.card_kinds import CardKind
from voicegame.words.clashes import clashes
from voicegame.words.lists import parse_words

CODE_SECONDS = 20.0
MOST_CLASHES_TOLD = 3

_MODES = {Act.PLAY_CLASSIC: Mode.CLASSIC, Act.PLAY_COOP: Mode.COOP, Act.PLAY_DUET: Mode.DUET}


class NewGames:
    def __init__(
        self, keeper: Keeper, dealing: Dealing, handout: Handout, computer: Computer, interviews: bool
    ) -> None:
        """Without `interviews`, as under a script, no set-up question is asked."""
        self._keeper, self._evening = keeper, keeper.evening
        self._dealing, self._handout, self._computer = dealing, handout, computer
        self._interviews = interviews
        self._on_page = False  # the table has chosen on a page how it gets the key
        self._mode_is_open = False  # the table was asked which game, and has not answered
        self.handlers: dict[Act, Handler] = {
            **dict.fromkeys((Act.REMATCH, *_MODES), self._rematch),
            Act.CODE: partial(self._code, ""),
            **dict.fromkeys((Act.OWN_CARDS, Act.WORD_LIST), self._own_words),
        }

    def open_new(self, is_open: bool, ask_mode: bool, unread: SaveError | None) -> Reply:
        """Open the evening with the game that it was given. `unread` is why no older one could be offered."""
        self._keeper.await_set_up(is_open)
        saved = self._keeper.begin(self._evening.play.record)
        if unread and not saved.sentences:
            saved = self._evening.tell("saving.one_damaged")
        return saved + self._warn_of_clashes() + (self._welcome() if ask_mode else self._announce())

    def open_resumed(self) -> Reply:
        return self.go_on_with(self._evening.play.record, "evening.resumed")

    def go_on_with(self, record: Record, saying: str) -> Reply:
        evening = self._evening
        self._keeper.await_set_up(False)
        saved = self._keeper.begin(record)
        told = saved + tell(evening.say(saying), *readings.standing(evening.say, evening.view))
        if evening.view.phase is Phase.OVER:
            return told + evening.prompt()
        is_paused = evening.play.record.timing.paused_at is not None
        return told + self._seat_everybody(partial(evening.tell, "refusal.paused") if is_paused else self._first_prompt)

    def deal_again(self) -> Reply:
        """From other words, before anybody has moved."""
        saved = self._replace_game(self._dealing.deal(self._evening.set_up, self._evening.view.mode))
        return saved + (self.carry_on() if self._asks_mode else self._announce())

    def next_game(self, mode: Mode) -> Reply:
        return self._begin(self._dealing.deal(self._evening.set_up, mode), self._evening.seating)

    def start_as(
        self, set_up: SetUp, seating: Seating, mode: Mode, cards: tuple[str, ...] | None, rotate: bool
    ) -> Reply:
        """`rotate` is whether the spymasters' seats are to pass on, if the game in play was played."""
        evening, keeps_words = self._evening, set_up.stock == self._evening.set_up.stock
        cards = cards or (self._unplayed_cards if keeps_words else None)
        remembered, self._on_page = self._keeper.adopt(set_up), set_up.settings.game.key != "ask"
        deal = self._dealing.with_cards(set_up, mode, cards) if cards else self._dealing.deal(set_up, mode)
        return remembered + self._begin(deal, seating, rotate, was_announced=not evening.setting_up)

    def reseat(self, seating: Seating) -> Reply:
        before = self._evening.seating
        saved = self._keeper.reseat(seating)
        return saved if seating.computer == before.computer else saved + self._computer.take_seats()

    def carry_on(self) -> Reply:
        """Ask again what the evening opened with, if a change to the set-up came before the answer."""
        evening = self._evening
        if self._asks_mode:
            return self._ask_mode()
        needs_key = self._interviews and evening.untouched and evening.settings.game.key == "ask"
        return self._handout.hand_out(self._first_prompt) if needs_key else Reply()

    def offer_to_resume(self, mode: Mode | None, fresh: SetUp, seating: Seating) -> Reply:
        """The mode, the set-up and the seating are those of the new game, if the table wants one."""
        evening = self._evening

        def decline() -> Reply:
            self._keeper.use(fresh)
            self._keeper.await_set_up(True)
            saved = self._replace_game(self._dealing.deal(fresh, mode or Mode.CLASSIC), seating)
            return saved + (self._announce() if mode else self._ask_mode())

        question = yes_or_no(evening.say("evening.offer_resume"), self.open_resumed, decline)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return self.open_resumed() if intent.act in (Act.GO_ON, Act.RESUME) else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self.open_resumed)

    def _welcome(self) -> Reply:
        evening, open_start_screen = self._evening, self._keeper.equipment.open_start_screen
        if open_start_screen is None:
            return self._ask_mode()

        def show() -> Reply:
            self._mode_is_open = False
            try:
                return evening.tell("evening.start_screen", address=open_start_screen())
            except UserError as error:
                return evening.tell("evening.no_start_screen", reason=error) + self._ask_mode()

        self._mode_is_open = True
        return ask_patiently(yes_or_no(evening.say("evening.ask_start_screen"), show, self._ask_mode), self._ask_mode)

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
            return self._replace_game(deal, was_announced=False) + self._announce()

        modes = [mode for mode in Mode if not (mode is Mode.DUET and evening.view.has_pictures)]
        options = {evening.say.phrase(f"mode.{mode}"): partial(choose, mode) for mode in modes}
        text = evening.say("evening.ask_mode", options=evening.say.either(options))
        question = one_of(text, options, self._announce)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return choose(_MODES[intent.act]) if intent.act in _MODES else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self._announce)

    def _rematch(self, intent: Intent, source: Source) -> Reply:
        evening, mode = self._evening, _MODES.get(intent.act, self._evening.view.mode)
        if intent.act is not Act.REMATCH and (cards := self._unplayed_cards):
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

    @property
    def _unplayed_cards(self) -> tuple[str, ...] | None:
        """Cards that the table has laid out stay where they are when it goes on to choose a mode."""
        evening = self._evening
        return evening.view.words if self._has_own_words and evening.untouched else None

    @property
    def _has_own_words(self) -> bool:
        return self._evening.play.record.deal.own_cards and not self._evening.view.has_pictures

    def _warn_of_clashes(self) -> Reply:
        evening = self._evening
        if not self._has_own_words:
            return Reply()
        pairs = clashes(evening.view.words, evening.phrasebook.code)[:MOST_CLASHES_TOLD]
        return tell(*(evening.say("evening.clash", first=first, last=last) for first, last in pairs))

    def _start(self, source: Source, deal: Callable[[], Deal], is_certain: bool = False) -> Reply:
        evening = self._evening

        def start() -> Reply:
            return self._begin(deal(), evening.seating)

        if evening.view.history and evening.view.phase is not Phase.OVER:
            return evening.confirmed(source, "ask.rematch", start)
        # Even now a mishearing costs a key that the spymasters have learnt.
        return start() if is_certain else evening.confirmed(source, "ask.new_game", start)

    def _begin(self, deal: Deal, seating: Seating, rotate: bool = True, was_announced: bool = True) -> Reply:
        evening, played = self._evening, bool(self._evening.view.history)
        is_unfinished = not evening.untouched and evening.view.phase is not Phase.OVER
        self._keeper.await_set_up(False)
        saved = self._replace_game(deal, seating, was_announced)
        kept = evening.tell("evening.kept") if is_unfinished else Reply()
        spymasters = self._change_spymasters() if played and rotate else Reply()
        return saved + self._announce(kept + spymasters + self._warn_of_clashes())

    def _replace_game(self, deal: Deal, seating: Seating | None = None, was_announced: bool = True) -> Reply:
        """Undo goes back to the last game that the table knew of."""
        play, left = self._evening.play, self._keeper.leave()
        record = Record(deal, seating or left.seating, previous=left.id if was_announced else left.previous)
        return self._keeper.begin(record, left if was_announced else play.left)

    def _change_spymasters(self) -> Reply:
        evening, mode = self._evening, self._evening.view.mode
        if len(seats.human_spymasters(evening.seating, evening.view)) < len(evening.view.sides):
            return Reply()
        self._keeper.reseat(seats.next_spymasters(evening.seating, mode))
        players, in_teams = evening.seating.players, [team.players[0] for team in evening.seating.teams if team.players]
        if mode is Mode.CLASSIC and in_teams:
            players = tuple(in_teams)
        elif len(players) < 2 or (mode is Mode.CLASSIC and len(players) == 2):
            return Reply() if mode is Mode.DUET else evening.tell("evening.swap")
        key = "evening.spymasters" if mode is Mode.CLASSIC and players[1:] else "evening.spymaster"
        return evening.tell(key, who=players[0], first=players[0], last=players[:2][-1])

    def _announce(self, details: Reply | None = None) -> Reply:
        evening, view = self._evening, self._evening.view
        self._mode_is_open = False
        opening = evening.tell(f"evening.{view.mode}", side=view.turn)
        if view.has_pictures:
            opening += evening.tell(f"pictures.opening_{evening.play.record.deal.card_kind}")
        elif view.mode is Mode.DUET and evening.set_up.card_kind is not CardKind.WORDS:
            opening += evening.tell("pictures.not_duet")
        for side, name in evening.say.teams.items():  # reveals are told by colour
            opening += evening.tell("teams.named", colour=evening.phrasebook.say(f"side.{side}"), name=name)
        return opening + (details or Reply()) + self._seat_everybody(self._first_prompt)

    def _seat_everybody(self, then: Action) -> Reply:
        seated = self._computer.take_seats()
        return seated + (self._handout.hand_out(then, self._on_page) if self._interviews or self._on_page else then())

    def _first_prompt(self) -> Reply:
        evening = self._evening
        if not evening.view.history and evening.play.record.timing.length is None:
            self._keeper.time_turn()
        prompt = evening.prompt()
        is_new_table = self._interviews and not (evening.say.brief or evening.view.history or evening.results)
        return prompt + (
            tell(readings.help_now(evening.say, evening.view)) if is_new_table and prompt.text else Reply()
        )


def as_cards(words: tuple[str, ...]) -> tuple[str, ...]:
    if len(words) != SIZE**2:
        raise Fault("evening.not_25", count=len(words))
    return words
