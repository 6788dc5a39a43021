"""What "no" and "no, ..." mean when no question is open."""

from dataclasses import replace
from functools import partial

from voicegame.host.dialogue.question import ask, only_for, yes_or_no
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Action, Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.state import Evening
from voicegame.host.moves.clues import LONGEST_CLUE, Clues, corrected
from voicegame.host.moves.guesses import Guesses
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Clue, Guess, Phase, Refusal, Withdraw
from voicegame.words import sounds
from voicegame.words.judge import Reason, judge
from voicegame.words.matching import match

MISHEARD_AS = 0.5  # half the sounds of a word and of its mishearing are the same: "tree" and "three", "pen" and "ten"


class Corrections:
    def __init__(self, keeper: Keeper, repairs: Repairs, clues: Clues, guesses: Guesses, undo: Action) -> None:
        self._keeper, self._evening, self._repairs = keeper, keeper.evening, repairs
        self._clues, self._guesses, self._undo = clues, guesses, undo
        self.handlers: dict[Act, Handler] = {Act.CORRECT: self._correct, Act.NO: self._deny}

    def _correct(self, intent: Intent, source: Source) -> Reply:
        evening, view, clue = self._evening, self._evening.view, self._clues.correctable
        if offer := self._offer_undo(intent, source):
            return offer
        if view.phase is Phase.CLUE and intent.word:
            return self._clues.give(replace(intent, act=Act.CLUE), source)
        if view.phase is Phase.CLUE:
            return self._repairs.unclear(source)
        if view.phase in (Phase.RULING, Phase.COVER):
            return evening.refuse(Refusal.NOT_NOW) + evening.tell("refusal.slip")
        if clue is None and (card := self._card_named(intent)):  # "no, not lemon, I meant castle"
            return self._guesses.guess(Intent(Act.GUESS, card, sure=False), source)
        if clue is None:
            return evening.refuse(Refusal.TOO_LATE if view.guessed else Refusal.NOT_NOW)
        mended = corrected(clue, intent)
        is_no_clue = len(mended.word) > LONGEST_CLUE or mended.number not in evening.phrasebook.number_words
        if is_no_clue or self._is_talk(intent):
            return self._deny(intent, source)
        return self._clues.give(replace(mended, sure=intent.sure and not self._may_be_talk(intent, clue)), source)

    def _is_talk(self, correction: Intent) -> bool:
        """As "no, I don't think so" and "no, not that one" are, and "no, ice cream, two" is not."""
        if " " not in correction.word:
            return False
        reason = judge(correction.word, (), self._evening.phrasebook.code).reason
        return correction.number is None or reason is Reason.TOO_MANY_WORDS

    def _may_be_talk(self, correction: Intent, clue: Clue) -> bool:
        """As "no problem" may: it has no number, and the clue is no mishearing of it."""
        language = self._evening.phrasebook.code
        return correction.number is None and sounds.similarity(correction.word, clue.word, language) < MISHEARD_AS

    def _card_named(self, correction: Intent) -> str | None:
        evening = self._evening
        if correction.number is not None:
            return None
        return match(correction.word, evening.card_names.among(evening.view.visible), evening.phrasebook.code).word

    def _offer_undo(self, intent: Intent, source: Source) -> Reply | None:
        """For "no, I said dragon", after a guess that ended the turn."""
        evening = self._evening
        last = guess_that_ended_turn(evening)
        if last is None or (card := self._card_named(intent)) is None:
            return None

        def undo() -> Reply:
            undone = self._undo()
            if last.word in evening.view.revealed or undone.question:
                return undone
            return undone + self._guesses.guess(Intent(Act.GUESS, card, side=last.side, sure=False), source)

        return evening.ask_first("ask.undo_word", undo, word=last.word)

    def _deny(self, _: Intent, source: Source) -> Reply:
        """A bare "no" may have been meant for a read-back that has lapsed, so ask."""
        evening, clue = self._evening, self._clues.correctable
        if clue is None:
            was_guess = evening.view.guessed or guess_that_ended_turn(evening)
            return evening.tell("help.undo" if was_guess else "refusal.no_question") + evening.prompt()
        question = yes_or_no(evening.say("ask.withdraw", word=clue.word), partial(self._withdraw, clue), evening.prompt)
        return self._clues.offer_runner_up(clue, source) or only_for(Intent(Act.CLUE), ask(question))

    def _withdraw(self, clue: Clue) -> Reply:
        self._repairs.deny(clue)
        return self._keeper.make(Withdraw(clue))


def guess_that_ended_turn(evening: Evening) -> Guess | None:
    """If that was the last thing that a person did. The computer may have moved since."""
    game = now = evening.play.game
    while game.before and seats.is_computers(evening.seating, *game.before):
        game = game.before[0]
    if game.before is None:
        return None
    before, move = game.before
    has_ended = (before.phase, before.turns_ended) != (now.phase, now.turns_ended)
    return move if isinstance(move, Guess) and has_ended else None
