"""Taking a clue: judging it, reading it back, and letting the spymaster correct it."""

from dataclasses import replace

from voicegame.host.dialogue.question import Question, ask, yes_or_no
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.moves.guesses import Guesses
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.language.narration import clue_sentence, guessers
from voicegame.rules import Clue, GiveClue, Phase, Refusal, Verdict, Withdraw
from voicegame.words.judge import Reason, judge
from voicegame.words.matching import match

LONGEST_CLUE = 60  # characters


class Clues:
    def __init__(self, keeper: Keeper, repairs: Repairs, guesses: Guesses) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._repairs, self._guesses = repairs, guesses
        self.handlers: dict[Act, Handler] = {Act.CLUE: self._give, Act.CORRECT: self._correct, Act.NO: self._deny}

    def _give(self, intent: Intent, source: Source) -> Reply:
        evening, view = self._evening, self._evening.view
        if clue := self._correctable():
            return tell(clue_sentence(evening.say, "refusal.has_clue", clue))
        if refusal := self._refusal(intent):
            return refusal
        if intent.number is None:
            return self._ask_number(intent)
        judgement = judge(intent.word, view.visible, evening.phrasebook.code, view.house_rules)
        move = GiveClue(Clue(intent.word.lower(), intent.number), judgement.verdict)
        reasons = []
        if judgement.reason:
            reasons.append(evening.say(f"judge.{judgement.reason}", clue=move.clue.word, word=judgement.word))
        if judgement.verdict is Verdict.INVALID:
            reasons.append(evening.say("judge.invalid"))
        # The computer would guess before anybody could say no.
        to_computer = seats.computer_is(evening.seating, view.mode, "guesser", guessers(view))
        if not intent.sure or (source is Source.VOICE and (reasons or to_computer)):
            return self._read_back(move, reasons)
        return self._keeper.make(move, *reasons)

    def _refusal(self, intent: Intent) -> Reply | None:
        if not 0 < len(intent.word) <= LONGEST_CLUE or not intent.word.isprintable():
            return self._evening.tell("refusal.long_clue", limit=LONGEST_CLUE)
        return self._evening.refusal(GiveClue(Clue(intent.word, intent.number or 0)))

    def _ask_number(self, clue: Intent) -> Reply:
        def answer(intent: Intent, source: Source) -> Reply | None:
            if intent.act is Act.NO:
                return self._repairs.miss(self._evening.tell("ask.clue_again"), source)
            return self._give(replace(clue, number=intent.number), source) if intent.act is Act.NUMBER else None

        return ask(Question(self._evening.say("ask.number", word=clue.word), answer))

    def _read_back(self, move: GiveClue, reasons: list[str]) -> Reply:
        evening, clue = self._evening, move.clue

        def answer(intent: Intent, source: Source) -> Reply | None:
            if intent.act is Act.YES:
                return self._keeper.make(move, *reasons)
            self._keeper.note(Withdraw(clue))  # the table has heard it, so "no" is no free second clue
            if intent.act in (Act.CORRECT, Act.NUMBER):
                return self._give(_corrected(clue, intent), source)
            return self._repairs.miss(evening.tell("ask.clue_again")) if intent.act is Act.NO else None

        def lapse() -> Reply:
            self._keeper.note(Withdraw(clue))
            return evening.tell("ask.lapsed")

        return ask(Question(clue_sentence(evening.say, "ask.clue", clue), answer, lapse, yes_or_no=True, about=clue))

    def _correct(self, intent: Intent, source: Source) -> Reply:
        """Until the first guess, "no, ..." mends the clue. With a board word alone it is another guess."""
        evening, view, clue = self._evening, self._evening.view, self._correctable()
        if view.phase is Phase.CLUE:
            return self._give(replace(intent, act=Act.CLUE), source) if intent.word else self._repairs.unclear(source)
        if view.phase in (Phase.RULING, Phase.COVER):
            return evening.refuse(Refusal.NOT_NOW) + evening.tell("refusal.slip")
        if intent.number is None and (card := match(intent.word, view.visible, evening.phrasebook.code).word):
            return self._guesses.guess(replace(intent, options=(card,)), source)  # as an option, it is asked about
        if clue is None:
            return evening.refuse(Refusal.TOO_LATE if view.guessed else Refusal.NOT_NOW)
        corrected = _corrected(clue, intent)
        if (
            self._is_talk(intent)
            or len(corrected.word) > LONGEST_CLUE
            or corrected.number not in evening.phrasebook.number_words
        ):
            return self._deny(intent, source)
        return self._give(corrected, source) if self._keeper.note(Withdraw(clue)) else self._keeper.make(Withdraw(clue))

    def _is_talk(self, correction: Intent) -> bool:
        """As "no, I don't think so" and "no, not that one" are, and "no, ice cream, two" is not."""
        if " " not in correction.word:
            return False
        reason = judge(correction.word, (), self._evening.phrasebook.code).reason
        return correction.number is None or reason is Reason.TOO_MANY_WORDS

    def _deny(self, _: Intent, __: Source) -> Reply:
        """A bare "no" may have been meant for a read-back that has lapsed, so ask."""
        evening, clue = self._evening, self._correctable()
        if clue is None:
            return evening.tell("refusal.no_question") + evening.prompt()
        text = evening.say("ask.withdraw", word=clue.word)
        return ask(yes_or_no(text, lambda: self._keeper.make(Withdraw(clue)), evening.prompt))

    def _correctable(self) -> Clue | None:
        view = self._evening.view
        by_computer = seats.computer_is(self._evening.seating, view.mode, "spymaster", view.turn)
        return view.clue if view.phase is Phase.GUESS and not view.guessed and not by_computer else None


def _corrected(clue: Clue, intent: Intent) -> Intent:
    number = clue.number if intent.number is None else intent.number
    return Intent(Act.CLUE, intent.word or clue.word, number, sure=intent.sure)
