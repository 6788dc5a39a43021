"""Guesses and covers: finding the card that was meant, and confirming it before the key is consulted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voicegame.host.dialogue.question import ask, one_of, yes_or_no
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import seats
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.language.narration import guessers
from voicegame.rules import Cover, Guess, Mode, Phase, Refusal, Side
from voicegame.words import sounds
from voicegame.words.matching import match
from voicegame.words.spelling import LONGEST_ENTRY, fold

COUNTDOWN_SECONDS = 4.0  # three to object in, and one to recognise a late "wait"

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
        if view.phase is Phase.COVER:  # a bare word, or a guess that came too late: so ask
            return self._find(replace(intent, sure=False), source, Cover)
        if view.phase is not Phase.GUESS or side not in (None, guessers(view)):
            return self._evening.refuse(Refusal.GAME_OVER if view.winner else Refusal.NOT_NOW)
        return self._find(replace(intent, sure=bool(side or not intent.who)), source, Guess)  # "nobody guesses bark"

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
        options = {name: partial(self.guess, replace(intent, side=side), source) for name, side in sides.items()}
        text = evening.say("ask.side", options=evening.say.either(options))
        return ask(one_of(text, options, lambda: evening.tell("ask.cancelled")))

    def _find(self, intent: Intent, source: Source, move_for: MoveFor) -> Reply:
        evening, view, language = self._evening, self._evening.view, self._evening.phrasebook.code
        if intent.row is not None and intent.column is not None:
            card = view.word_at(intent.row, intent.column)
            return self._take(move_for(card), source) if card else evening.tell("refusal.position")
        word, candidates = (None, intent.options) if intent.options else match(intent.word, view.words, language)
        if word and source is Source.VOICE and word in view.visible:
            candidates = tuple(
                other for other in view.visible if other == word or sounds.homophones(word, other, language)
            )
        elif word and not intent.sure:
            candidates = (word,)
        elif word:
            return self._take(move_for(word), source)
        playable = [candidate for candidate in candidates if not evening.refusal(move_for(candidate))]
        if len(playable) > 1:
            return self._ask_which(playable, source, move_for)
        if playable:
            return self._read_back(move_for(playable[0]), source)
        refusal = evening.refusal(move_for(word)) if word else None
        if not (named := intent.word[:LONGEST_ENTRY] or next(iter(candidates), "")):
            return self._repairs.unclear(source)
        return refusal or self._repairs.miss(evening.refuse(Refusal.OFF_BOARD, named), source)

    def _take(self, move: Guess | Cover, source: Source) -> Reply:
        if source is not Source.VOICE:
            return self._keeper.make(move)
        return self._evening.refusal(move) or self._read_back(move, source)

    def _read_back(self, move: Guess | Cover, source: Source) -> Reply:
        evening, hearing = self._evening, self._evening.settings.hearing
        side = move.side if isinstance(move, Guess) else None
        key = "cover" if isinstance(move, Cover) else "guess_by" if side else "guess"
        if key == "guess" and source is not Source.VOICE:
            key = "did_you_mean"
        text = evening.say(f"ask.{key}", word=self._told_apart(move.word), side=side)
        question = yes_or_no(
            text, partial(self._keeper.make, move), partial(self._denied, source, move.word), move.word
        )

        def answer(intent: Intent, by: Source) -> Reply | None:
            if intent.act is not Act.CORRECT:
                return question.answer(intent, by)
            self._repairs.refuse(move.word)  # "no, castle"
            other = match(intent.word, evening.view.words, evening.phrasebook.code).word
            if other in (None, move.word):
                return self._denied(source, move.word)
            return self._take(replace(move, word=str(other)), by)

        counts_down = hearing.confirm == "countdown" and hearing.listen == "wake" and key in ("guess", "guess_by")
        timing = replace(question, seconds=COUNTDOWN_SECONDS, counts_down=True) if counts_down else question
        return ask(replace(timing, answer=answer))

    def _ask_which(self, words: Sequence[str], source: Source, move_for: MoveFor) -> Reply:
        evening = self._evening
        covers = evening.view.phase is Phase.COVER  # "bark or bank?" doesn't say so, and a cover must be read back
        take = partial(self._read_back, source=source) if covers else self._keeper.make
        options = {word: partial(take, move_for(word)) for word in words}
        text = evening.say("ask.which", options=evening.say.either(map(self._told_apart, words)))
        question = one_of(text, options, partial(self._denied, source, *words), by_name=False)

        def answer(intent: Intent, by: Source) -> Reply | None:
            # Naming the word keeps who guesses.
            return self._find(intent, by, move_for) if intent.act is Act.GUESS else question.answer(intent, by)

        return ask(replace(question, answer=answer))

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
