"""Guesses and covers: finding the card that was meant, and confirming it before the key is consulted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voicegame.host.dialogue.question import Question, ask, chosen, one_of
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, Reply, tell
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.language.narration import guessers
from voicegame.language.readings import no_such_place
from voicegame.rules import Cover, Guess, Mode, Phase, Refusal, Side
from voicegame.words import sounds
from voicegame.words.matching import match
from voicegame.words.spelling import LONGEST_ENTRY, fold

MoveFor = Callable[[str], Guess | Cover]


class Guesses:
    def __init__(self, keeper: Keeper, repairs: Repairs) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self._repairs = repairs
        self.handlers: dict[Act, Handler] = {Act.GUESS: self.guess, Act.COVER: self._cover, Act.WHICH: self.guess}

    def guess(self, intent: Intent, source: Source) -> Reply:
        view = self._evening.view
        side = self._guesser(intent)
        if view.phase is Phase.SUDDEN_DEATH:
            if side not in view.sides and not view.finished:
                return self._ask_side(intent, source)
            return self._find(intent, source, partial(Guess, side=side if side in view.sides else None))
        if view.phase is not Phase.GUESS or side not in (None, guessers(view)):
            return self._evening.refuse(Refusal.GAME_OVER if view.winner else Refusal.NOT_NOW)
        is_named = bool(side or not intent.who)  # "nobody guesses bark"
        return self._find(replace(intent, sure=intent.sure and is_named), source, Guess)

    def _cover(self, intent: Intent, source: Source) -> Reply:
        view = self._evening.view
        if view.phase is not Phase.COVER:
            return self._evening.refuse(Refusal.GAME_OVER if view.winner else Refusal.NOT_NOW)
        return self._find(intent, source, Cover)

    def _guesser(self, intent: Intent) -> Side | None:
        evening = self._evening
        if evening.view.phase is Phase.SUDDEN_DEATH and seats.computer_is(
            evening.seating, Mode.DUET, "guesser", Side.B
        ):
            return Side.A
        named = {fold(name): side for side, name in evening.say.names.items()}.get(fold(intent.who))
        return intent.side or named

    def _ask_side(self, intent: Intent, source: Source) -> Reply:
        evening = self._evening
        sides = {evening.say.side(side): side for side in (Side.A, Side.B)}
        text = evening.say("ask.side", options=evening.say.either(sides))

        def by(source: Source, answer: Intent) -> Question:
            guess = replace(intent, sure=intent.sure and answer.sure)
            options = {name: partial(self.guess, replace(guess, side=side), source) for name, side in sides.items()}
            return one_of(text, options, lambda: evening.tell("ask.cancelled"))

        def answer(said: Intent, answered: Source) -> Reply | None:
            return by(answered if answered is Source.VOICE else source, said).answer(said, answered)

        return ask(Question(text, answer, options=tuple(sides)))

    def _find(self, intent: Intent, source: Source, move_for: MoveFor) -> Reply:
        evening, view, language = self._evening, self._evening.view, self._evening.phrasebook.code
        if intent.row is not None and intent.column is not None:
            card = view.word_at(intent.row, intent.column)
            return self._take(move_for(card), intent, source) if card else tell(no_such_place(evening.say, view))
        word, candidates = (
            (None, intent.options) if intent.options else match(intent.word, evening.card_names, language)
        )
        if word and source is Source.VOICE and word in view.visible:
            candidates = tuple(
                other for other in view.visible if other == word or sounds.homophones(word, other, language)
            )
        elif word:
            return self._take(move_for(word), intent, source)
        playable = [candidate for candidate in candidates if not evening.refusal(move_for(candidate))]
        if len(playable) > 1:
            return self._ask_which(playable, intent, source, move_for)
        if playable:
            likeliest = intent if word else replace(intent, sure=False)
            return self._read_back(move_for(playable[0]), likeliest, source, is_near_miss=not word)
        refusal = evening.refusal(move_for(word)) if word else None
        if not (named := intent.word[:LONGEST_ENTRY] or next(iter(candidates), "")):
            return self._repairs.unclear(source)
        return refusal or self._repairs.miss(evening.refuse(Refusal.OFF_BOARD, named), source)

    def _take(self, move: Guess | Cover, intent: Intent, source: Source) -> Reply:
        if intent.sure and source is not Source.VOICE:
            return self._make(move, intent.then, source)
        return self._evening.refusal(move) or self._read_back(move, intent, source)

    def _make(self, move: Guess | Cover, then: tuple[str, ...], source: Source) -> Reply:
        """A further guess is read back in its turn, if the team may still guess."""
        reply, view = self._keeper.make(move), self._evening.view
        may_go_on = view.phase in (Phase.GUESS, Phase.SUDDEN_DEATH) and move.word in view.revealed
        if not (then and may_go_on and isinstance(move, Guess)):
            return reply
        return reply + self.guess(Intent(Act.GUESS, then[0], side=move.side, sure=False, then=then[1:]), source)

    def _read_back(self, move: Guess | Cover, heard: Intent, source: Source, is_near_miss: bool = False) -> Reply:
        evening, hearing = self._evening, self._evening.settings.hearing
        side = move.side if isinstance(move, Guess) else None
        key = "cover" if isinstance(move, Cover) else "guess_by" if side else "guess"
        if key == "guess" and is_near_miss and source is not Source.VOICE:
            key = "did_you_mean"

        def answer(intent: Intent, by: Source) -> Reply | None:
            if intent.act is Act.YES:
                return self._make(move, heard.then, source)
            if intent.act not in (Act.NO, Act.STOP, Act.CORRECT, Act.UNDO):  # "take it back" means this word
                return None
            other = match(intent.word, evening.card_names, evening.phrasebook.code).word if intent.word else None
            if other in (None, move.word):
                return self._denied(source, move.word)
            self._repairs.refuse(move.word)  # "no, castle"
            return self._take(replace(move, word=str(other)), replace(intent, sure=False), by)

        may_count_down = heard.sure and isinstance(move, Guess) and hearing.listen == "wake"
        question = Question(
            evening.say(f"ask.{key}", word=self._told_apart(move.word), side=side),
            answer,
            yes_or_no=True,
            about=move.word,
            counts_down=may_count_down and hearing.confirm == "countdown",
            move=_intent(move),
        )
        return ask(question)

    def _ask_which(self, words: Sequence[str], heard: Intent, source: Source, move_for: MoveFor) -> Reply:
        evening, is_cover = self._evening, self._evening.view.phase is Phase.COVER

        def answer(intent: Intent, by: Source) -> Reply | None:
            if intent.act in (Act.NO, Act.STOP):
                return self._denied(source, *words)
            if intent.act is Act.GUESS:  # naming the word keeps who guesses
                return self._find(replace(intent, sure=intent.sure and not is_cover), by, move_for)
            if (word := chosen(intent, words)) is None:
                return None
            # A spoken "two" may be "too". And "bark or bank?" doesn't say that it is about a cover.
            is_clear = intent.sure and (intent.act is Act.CHOICE or by is not Source.VOICE)
            if is_clear and not is_cover:
                return self._make(move_for(word), heard.then, source)
            return self._read_back(move_for(word), replace(heard, sure=False), source)

        text = evening.say("ask.which", options=evening.say.either(map(self._told_apart, words)))
        return ask(Question(text, answer, options=tuple(words), move=_intent(move_for(words[0]))))

    def _denied(self, source: Source, *words: str) -> Reply:
        self._repairs.refuse(*words)
        return self._repairs.miss(self._evening.tell("ask.guess_again"), source)

    def _told_apart(self, word: str) -> str:
        """The word, with its place if another one on the board sounds like it."""
        view, language = self._evening.view, self._evening.phrasebook.code
        if not any(other != word and sounds.alike(word, other, language) for other in view.visible):
            return word
        row, column = view.position(word)
        return self._evening.say.phrase("ask.placed", word=word, row=row, column=column)


def _intent(move: Guess | Cover) -> Intent:
    return Intent(Act.GUESS, side=move.side) if isinstance(move, Guess) else Intent(Act.COVER)
