"""Taking a clue: judging it, and reading it back."""

from dataclasses import replace

from voicegame.host.dialogue.question import Question, ask
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language import readings
from voicegame.language.intents import Act, Intent
from voicegame.language.narration import clue_sentence, guessers
from voicegame.rules import Clue, GiveClue, Phase, Verdict, Withdraw
from voicegame.words import sounds
from voicegame.words.judge import judge

LONGEST_CLUE = 60  # characters


class Clues:
    def __init__(self, keeper: Keeper, repairs: Repairs) -> None:
        self._keeper, self._evening, self._repairs = keeper, keeper.evening, repairs
        self._latest: tuple[Clue, Intent] | None = None
        self._has_reminded = False
        self.handlers: dict[Act, Handler] = {Act.CLUE: self._clue}

    @property
    def correctable(self) -> Clue | None:
        """A person's clue, until its first guess."""
        view = self._evening.view
        by_computer = seats.computer_is(self._evening.seating, view.mode, "spymaster", view.turn)
        return view.clue if view.phase is Phase.GUESS and not view.guessed and not by_computer else None

    def give(self, intent: Intent, source: Source) -> Reply:
        """Give a clue, in place of the correctable one if there is one."""
        evening, view = self._evening, self._evening.view
        if not 0 < len(intent.word) <= LONGEST_CLUE or not intent.word.isprintable():
            return evening.tell("refusal.long_clue", limit=LONGEST_CLUE)
        clue = Clue(intent.word.lower(), intent.number or 0)
        if not self.correctable and (refusal := evening.refusal(GiveClue(clue))):
            return refusal
        if intent.number is None:
            return self._ask_number(intent)
        if source is Source.VOICE and clue in self._repairs.denied and (other := self._runner_up(intent)):
            return self.give(other, source)
        judgement = judge(intent.word, view.off_limits, evening.phrasebook.code, view.house_rules)
        move, reasons = GiveClue(clue, judgement.verdict), []
        if judgement.reason:
            reasons.append(evening.say(f"judge.{judgement.reason}", clue=clue.word, word=judgement.word))
        if judgement.verdict is Verdict.INVALID:
            reasons.append(evening.say("judge.invalid"))
        # The computer would guess before anybody could say no.
        to_computer = seats.computer_is(evening.seating, view.mode, "guesser", guessers(view))
        if not intent.sure or (source is Source.VOICE and (reasons or to_computer)):
            return self._read_back(move, reasons, intent, source)
        return self._make(move, [*self._spelling(intent), *reasons], intent)

    def offer_runner_up(self, clue: Clue, source: Source) -> Reply | None:
        """For a clue that stands, and is denied."""
        other = self._runner_up(self._latest[1]) if self._latest and self._latest[0] == clue else None
        if other is None:
            return None
        self._repairs.deny(clue)
        return self.give(other, source)

    def _clue(self, intent: Intent, source: Source) -> Reply:
        if clue := self.correctable:
            return tell(clue_sentence(self._evening.say, "refusal.has_clue", clue))
        return self.give(intent, source)

    def _make(self, move: GiveClue, reasons: list[str], intent: Intent) -> Reply:
        evening = self._evening
        if (replaced := self.correctable) and not self._keeper.note(Withdraw(replaced)):
            return self._keeper.make(Withdraw(replaced))  # which says why it can't be saved
        self._withdraw(move.clue, *intent.options)
        if intent.remark and not self._has_reminded and move.verdict is Verdict.VALID:
            self._has_reminded, reasons = True, [*reasons, evening.say("judge.remark")]
        self._latest = move.clue, intent
        reply = self._keeper.make(move, *reasons)
        return evening.tell("move.turn_lost") + reply if evening.view.phase is Phase.COVER else reply

    def _withdraw(self, clue: Clue, *words: str) -> None:
        """The table has heard these, so they stay in the history, and "no" is no free second clue."""
        if self._evening.view.phase is Phase.CLUE:
            for word in words:
                self._keeper.note(Withdraw(replace(clue, word=word.lower()[:LONGEST_CLUE])))

    def _ask_number(self, clue: Intent) -> Reply:
        def answer(intent: Intent, source: Source) -> Reply | None:
            if intent.act is Act.NO:
                return self._repairs.miss(self._evening.tell("ask.clue_again"), source)
            if intent.act is not Act.NUMBER:
                return None
            return self.give(replace(clue, number=intent.number, sure=clue.sure and intent.sure), source)

        return ask(Question(self._evening.say("ask.number", word=clue.word), answer, move=Intent(Act.CLUE)))

    def _read_back(self, move: GiveClue, reasons: list[str], heard: Intent, source: Source) -> Reply:
        evening, clue = self._evening, move.clue

        def withdraw() -> None:
            self._withdraw(clue, *heard.options, clue.word)

        def answer(intent: Intent, by: Source) -> Reply | None:
            if intent.act is Act.YES:
                return self._make(move, reasons, heard)
            if intent.act not in (Act.NO, Act.STOP, Act.CORRECT, Act.NUMBER):
                return None
            withdraw()
            if intent.act in (Act.CORRECT, Act.NUMBER):
                return self.give(corrected(clue, intent), by)
            if source is Source.VOICE:
                self._repairs.deny(clue)
            if other := self._runner_up(heard):
                return self.give(other, source)
            if standing := self.correctable:
                return tell(clue_sentence(evening.say, "score.clue", standing)) + evening.prompt()
            return self._repairs.miss(evening.tell("ask.clue_again"), source)

        doubt = [evening.say("ask.unsure_word")] if heard.runners_up and not heard.sure else []
        text = clue_sentence(evening.say, "ask.clue", clue)
        question = Question(text, answer, yes_or_no=True, about=clue, move=Intent(Act.CLUE), dropped=withdraw)
        fault = reasons[:1] if move.verdict is Verdict.INVALID else []  # a yes will cost the turn
        return tell(*fault, *doubt, *self._spelling(heard)) + ask(question)

    def _runner_up(self, heard: Intent) -> Intent | None:
        """Only one is offered. After that, it is quicker to say the clue again."""
        denied = {clue.word for clue in self._repairs.denied}
        words = [word for word in heard.runners_up if word.lower() not in {*denied, heard.word.lower()}]
        return Intent(Act.CLUE, words[0], heard.number, sure=False, runners_up=(heard.word,)) if words else None

    def _spelling(self, heard: Intent) -> list[str]:
        """A word that sounds just like another can't be checked by ear."""
        say = self._evening.say
        has_twin = any(sounds.homophones(heard.word, other, say.phrasebook.code) for other in heard.runners_up)
        return [readings.spelling(say, heard.word)] if has_twin else []


def corrected(clue: Clue, intent: Intent) -> Intent:
    number = clue.number if intent.number is None else intent.number
    return replace(intent, act=Act.CLUE, word=intent.word or clue.word, number=number)
