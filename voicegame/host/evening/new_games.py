"""Starting a game: at the start of the evening, as a rematch, from a printed code or from the table's own words."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from voicegame.errors import Fault, UserError
from voicegame.host.dialogue.question import Question, ask, ask_patiently, one_of, yes_or_no
from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.computer import Computer
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Expect, Intent
from voicegame.rules import SIZE, Mode, Phase
from voicegame.saves.record import Deal, Record, Seating
from voicegame.saves.store import SaveError
from voicegame.words import codes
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
        self.handlers: dict[Act, Handler] = {
            **dict.fromkeys((Act.REMATCH, *_MODES), self._rematch),
            Act.CODE: partial(self._code, ""),
            **dict.fromkeys((Act.OWN_CARDS, Act.WORD_LIST), self._own_words),
        }

    def open_new(self, ask_mode: bool, own_cards: bool, unread: SaveError | None) -> Reply:
        """Open the evening with the game that it was given. `unread` is why no older one could be offered."""
        saved = self._keeper.begin(self._evening.play.record)
        if unread and not saved.sentences:
            saved = self._evening.tell("saving.one_damaged")
        warnings = self._warn_of_clashes() if own_cards else Reply()
        return saved + warnings + (self._ask_mode() if ask_mode else self._announce())

    def open_resumed(self) -> Reply:
        evening = self._evening
        standing = tell(evening.say("evening.resumed"), *readings.standing(evening.say, evening.view))
        return self._keeper.begin(evening.play.record) + standing + self._seat_everybody()

    def offer_to_resume(self, mode: Mode | None, seating: Seating) -> Reply:
        """The mode and the seating are those of the new game, if the table wants one."""
        evening = self._evening

        def decline() -> Reply:
            saved = self._replace_game(self._dealing.deal(evening.set_up, mode or Mode.CLASSIC), seating)
            return saved + (self._announce() if mode else self._ask_mode())

        question = yes_or_no(evening.say("evening.offer_resume"), self.open_resumed, decline)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return self.open_resumed() if intent.act in (Act.GO_ON, Act.RESUME) else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self.open_resumed)

    def _ask_mode(self) -> Reply:
        evening = self._evening

        def choose(mode: Mode) -> Reply:
            if mode is evening.view.mode:
                return self._announce()
            return (
                self._replace_game(self._dealing.with_words(evening.set_up, mode, evening.view.words))
                + self._announce()
            )

        options = {evening.say.phrase(f"mode.{mode}"): partial(choose, mode) for mode in Mode}
        text = evening.say("evening.ask_mode", options=evening.say.either(options))
        question = one_of(text, options, self._announce)

        def answer(intent: Intent, source: Source) -> Reply | None:
            return choose(_MODES[intent.act]) if intent.act in _MODES else question.answer(intent, source)

        return ask_patiently(replace(question, answer=answer), self._announce)

    def _rematch(self, intent: Intent, source: Source) -> Reply:
        mode = _MODES.get(intent.act, self._evening.view.mode)
        return self._start(source, partial(self._dealing.deal, self._evening.set_up, mode))

    def _code(self, so_far: str, intent: Intent, source: Source) -> Reply:
        evening, digits = self._evening, so_far + intent.word
        if len(digits) < codes.CODE_LENGTH:

            def answer(more: Intent, by: Source) -> Reply | None:
                return self._code(digits, more, by) if more.act is Act.CODE else None

            text = evening.say("evening.more_code" if digits else "evening.say_code", digits=" ".join(intent.word))
            return ask(Question(text, answer, seconds=CODE_SECONDS, expect=Expect.TEXT))
        try:
            board, mode, language = codes.board_for(digits)
        except UserError:
            return evening.tell("evening.bad_code")
        if language != evening.phrasebook.code:
            return evening.tell("evening.code_language")
        # Nobody says nine digits that add up by accident.
        return self._start(
            source, partial(self._dealing.with_board, evening.set_up, mode, board, printed=True), is_certain=True
        )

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
            self._keeper.use(replace(evening.set_up, pool=words))
            return evening.tell("evening.new_list", count=len(words)) + self._rematch(Intent(Act.REMATCH), source)
        if len(words) != SIZE**2:
            return evening.tell("evening.not_25", count=len(words))
        return (
            self._start(source, partial(self._dealing.with_words, evening.set_up, mode, words))
            + self._warn_of_clashes()
        )

    def _warn_of_clashes(self) -> Reply:
        evening = self._evening
        pairs = clashes(evening.view.words, evening.phrasebook.code)[:MOST_CLASHES_TOLD]
        return tell(*(evening.say("evening.clash", first=first, last=last) for first, last in pairs))

    def _start(self, source: Source, deal: Callable[[], Deal], is_certain: bool = False) -> Reply:
        evening, played = self._evening, bool(self._evening.view.history)

        def start() -> Reply:
            saved = self._replace_game(deal())
            return saved + self._announce(self._change_spymasters() if played else Reply())

        if played and evening.view.phase is not Phase.OVER:
            return evening.confirmed(source, "ask.rematch", start)
        # Even now a mishearing costs a key that the spymasters have learnt, or the chance to undo.
        return start() if is_certain else evening.confirmed(source, "ask.new_game", start)

    def _replace_game(self, deal: Deal, seating: Seating | None = None) -> Reply:
        evening = self._evening
        with suppress(SaveError):  # beginning the next one will tell
            self._keeper.saves.give_up(evening.play.record)
        return self._keeper.begin(Record(deal, seating or evening.seating))

    def _change_spymasters(self) -> Reply:
        evening, mode = self._evening, self._evening.view.mode
        if len(seats.human_spymasters(evening.seating, evening.view)) < len(evening.view.sides):
            return Reply()
        self._keeper.reseat(seats.next_spymasters(evening.seating, mode))
        players = evening.seating.players
        if len(players) < 2 or (mode is Mode.CLASSIC and len(players) == 2):
            return Reply() if mode is Mode.DUET else evening.tell("evening.swap")
        key = "evening.spymasters" if mode is Mode.CLASSIC else "evening.spymaster"
        return evening.tell(key, who=players[0], first=players[0], last=players[1])

    def _announce(self, spymasters: Reply | None = None) -> Reply:
        view = self._evening.view
        opening = self._evening.tell(f"evening.{view.mode}", side=view.turn)
        return opening + (spymasters or Reply()) + self._seat_everybody()

    def _seat_everybody(self) -> Reply:
        seated = self._computer.take_seats()
        return seated + (self._handout.hand_out(self._first_prompt) if self._interviews else self._evening.prompt())

    def _first_prompt(self) -> Reply:
        evening = self._evening
        prompt = evening.prompt()
        is_new_table = not evening.say.brief and not evening.view.history and bool(prompt.sentences)
        return prompt + (tell(readings.help_now(evening.say, evening.view)) if is_new_table else Reply())
