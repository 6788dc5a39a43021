"""Changing the set-up, one thing at a time, and reading it out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegame.errors import Fault, UserError
from voicegame.host.dialogue.question import ask, one_of
from voicegame.host.dialogue.reply import Action, Handler, Reply, read, tell
from voicegame.host.evening import descriptions
from voicegame.host.evening.first_questions import FirstQuestions
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.set_up import SetUp, list_name
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import languages
from voicegame.language.wording import Wording
from voicegame.settings import WrongSetting
from voicegame.words.card_kinds import CardKind
from voicegame.words.lists import built_in

SHORTEST_WAKE_WORD = 3  # letters

_STANCES = {Act.ALLOW_KIND: "allow", Act.ASK_KIND: "ask", Act.FORBID_KIND: "forbid"}
Description = Callable[[Wording, SetUp], list[str]]


class Changes:
    def __init__(self, keeper: Keeper, first: FirstQuestions) -> None:
        self._keeper, self._evening, self._first = keeper, keeper.evening, first
        self.handlers: dict[Act, Handler] = {
            Act.SET_LANGUAGE: self._language,
            Act.SET_WORDS: self._lists,
            **dict.fromkeys(_STANCES, self._kinds),
            Act.SET_DUET_TURNS: self._duet_turns,
            **dict.fromkeys((Act.TIMER_EVERY_TURN, Act.TIMER_ON_REQUEST), self._timer),
            **dict.fromkeys((Act.TIMER_FORFEITS, Act.TIMER_ONLY_WARNS), self._forfeits),
            Act.SET_LEVEL: self._level,
            Act.SET_LISTEN: self._listen,
            Act.SET_WAKE_WORD: self._wake_word,
        }

    def read(self) -> Reply:
        return read(descriptions.everything(self._evening.say, self._evening.set_up))

    def check(self, set_up: SetUp) -> None:
        """Raise a Fault for a change after which the table could not be heard."""
        hearing, book = set_up.settings.hearing, self._evening.set_up.phrasebook
        if hearing.listen != self._evening.settings.hearing.listen and set_up.settings.screen.plain:
            raise Fault("set_up.plain")
        if hearing.wake_word.casefold() in ("", book.wake_word.casefold()):
            return
        command = book.parse(hearing.wake_word, Expect.COMMAND)
        if len(hearing.wake_word) < SHORTEST_WAKE_WORD or (command and command.act not in (Act.GUESS, Act.CLUE)):
            raise Fault("set_up.bad_wake_word")
        try:
            if try_wake_word := self._keeper.equipment.try_wake_word:
                try_wake_word(hearing.wake_word)
        except UserError:
            raise Fault("set_up.bad_wake_word") from None

    def apply(self, set_up: SetUp, told: Action) -> Reply:
        """Until a person has moved, it counts for this game. After that, words and rules wait for the next."""
        evening, keeper = self._evening, self._keeper
        before, deal = evening.set_up, evening.play.record.deal
        remembered = keeper.adopt(set_up)
        new_words = set_up.stock != before.stock
        if new_words and evening.untouched:
            dealt = self._first.deal_again()
            return told() + remembered + dealt  # worded only now, in the new game's language
        new_rules = set_up.house_rules != before.house_rules
        keeper.amend(replace(deal, house_rules=set_up.house_rules) if new_rules and evening.untouched else deal)
        waits = new_words or (new_rules and evening.view.house_rules != set_up.house_rules)
        timer, old_timer = (descriptions.timer(evening.say, each) for each in (set_up, before))
        if timer != old_timer:
            keeper.time_turn()
        return told() + (evening.tell("set_up.next_game") if waits else Reply()) + remembered

    def _set(self, describe: Description, settings: dict[str, object], if_wrong: str = "set_up.no_such") -> Reply:
        evening, set_up = self._evening, self._evening.set_up
        try:
            for name, value in settings.items():
                set_up = set_up.changed(name, value)
            self.check(set_up)
        except WrongSetting:
            return evening.tell(if_wrong)
        except Fault as fault:
            return evening.explain(fault)
        return self.apply(set_up, lambda: tell(*describe(evening.say, set_up)))

    def _language(self, intent: Intent, source: Source) -> Reply:
        set_up = self._evening.set_up
        if not intent.options:
            names = {self._evening.say.phrase(f"choice.language.{code}"): code for code in languages()}
            return self._ask_which("set_up.which_language", intent.act, names)
        code = intent.options[0]
        return self._words(source, set_up, code, set_up.lists if code == set_up.stock.language else ())

    def _lists(self, intent: Intent, source: Source) -> Reply:
        evening, language, known = self._evening, self._evening.set_up.stock.language, built_in()
        if not intent.options:
            own = dict.fromkeys([language, *(name for name, its in known.items() if its == language)])
            names = {list_name(evening.phrasebook, name): name for name in own}
            if len(names) == 1:
                return evening.tell("set_up.only_list")
            return self._ask_which("set_up.which_list", intent.act, names)
        lists = tuple(language if name == "standard" else name for name in intent.options)
        if foreign := next((name for name in lists if known.get(name, language) != language), None):
            its = evening.say.phrase(f"choice.language.{known[foreign]}")
            return evening.tell("set_up.foreign_list", list=list_name(evening.phrasebook, foreign), language=its)
        return self._words(source, replace(evening.set_up, card_kind=CardKind.WORDS), language, lists)

    def _ask_which(self, key: str, act: Act, names: dict[str, str]) -> Reply:
        """An answer to the question needs no further yes."""
        evening, handler = self._evening, self.handlers[act]
        options = {
            name: partial(handler, Intent(act, options=(each,)), Source.KEYBOARD) for name, each in names.items()
        }
        text = evening.say(key, options=evening.say.either(options))
        return ask(one_of(text, options, partial(evening.tell, "ask.cancelled")))

    def _words(self, source: Source, set_up: SetUp, language: str, lists: tuple[str, ...]) -> Reply:
        evening = self._evening
        try:
            set_up = set_up.with_words(language, lists)
        except Fault as fault:
            return evening.explain(fault)
        apply = partial(self.apply, set_up, lambda: tell(*descriptions.words(evening.say, set_up)))
        if set_up.stock == evening.set_up.stock:
            return apply()
        key = "set_up.ask_words" if set_up.card_kind is CardKind.WORDS else "pictures.ask_language"
        return evening.confirmed(source, key, apply, **descriptions.word_fields(evening.say, set_up))

    def _kinds(self, intent: Intent, _: Source) -> Reply:
        kinds = [kind for kind in intent.options if kind in descriptions.KINDS] or descriptions.KINDS
        stances: dict[str, object] = {f"house_rules.{kind}": _STANCES[intent.act] for kind in kinds}
        return self._set(partial(descriptions.stances, kinds=kinds), stances)

    def _duet_turns(self, intent: Intent, _: Source) -> Reply:
        return self._set(descriptions.duet_turns, {"house_rules.duet_turns": intent.number}, "set_up.duet_limits")

    def _timer(self, intent: Intent, _: Source) -> Reply:
        length: dict[str, object] = {} if intent.seconds is None else {"game.timer_seconds": intent.seconds}
        every_turn = intent.act is Act.TIMER_EVERY_TURN
        return self._set(descriptions.timer, length | {"game.timer_every_turn": every_turn}, "timer.limits")

    def _forfeits(self, intent: Intent, _: Source) -> Reply:
        return self._set(descriptions.forfeits, {"house_rules.timer_forfeits": intent.act is Act.TIMER_FORFEITS})

    def _level(self, intent: Intent, _: Source) -> Reply:
        return self._set(descriptions.level, {"computer.level": "".join(intent.options[:1])})

    def _listen(self, intent: Intent, source: Source) -> Reply:
        evening, way = self._evening, "".join(intent.options[:1])
        if f"choice.listen.{way}" not in evening.phrasebook.sayings:
            return evening.tell("set_up.no_such")
        change = partial(self._set, descriptions.listening, {"hearing.listen": way})
        return evening.confirmed(source, "set_up.ask_listen", change, way=evening.say.phrase(f"choice.listen.{way}"))

    def _wake_word(self, intent: Intent, source: Source) -> Reply:
        """It is spelt when it is read back: a misheard one would leave the game deaf to the table."""
        evening, word = self._evening, intent.word.lower()
        if word in map(str.lower, evening.card_names.among(evening.view.visible)):
            return evening.tell("set_up.wake_word_on_board", word=word)
        change = partial(self._set, descriptions.listening, {"hearing.wake_word": word}, "set_up.bad_wake_word")
        return evening.confirmed(source, "set_up.ask_wake_word", change, spelt=readings.spelling(evening.say, word))
