"""Answers to what the table asks about the game."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicegame.host.dialogue.reply import Handler, LongAnswer, Reply, read, tell
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language import narration, readings
from voicegame.language.intents import Act, Intent
from voicegame.language.wording import Wording
from voicegame.rules import Call, GiveClue, Guess, Mean, Mode, Phase, PublicView, public_view, review
from voicegame.words.matching import match
from voicegame.words.names import Names
from voicegame.words.spelling import LONGEST_ENTRY


class Answers:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper, self._evening = keeper, keeper.evening
        self.bookmark = LongAnswer(())  # its start is the first line that has not been heard
        self.handlers: dict[Act, Handler] = {
            Act.READ_ROWS: self._reading(readings.rows),
            Act.READ_COLUMNS: self._reading(readings.columns),
            Act.READ_ALPHABETICAL: self._reading(readings.alphabetical),
            Act.READ_LEFT: self._reading(readings.left),
            Act.READ_FOUND: self._reading(readings.found),
            Act.HISTORY: lambda intent, _: read(readings.history(self._evening.say, self._evening.view, intent.side)),
            **dict.fromkeys((Act.ROW, Act.COLUMN, Act.AT), self._place),
            **dict.fromkeys((Act.WHERE, Act.SPELL, Act.SPELL_SLOWLY), self._word),
            Act.SPELL_CLUE: self._spell_clue,
            Act.SCORE: self._score,
            Act.BEST_SCORES: self._best_scores,
            Act.CURRENT_CLUE: self._clue,
            Act.WHOSE_TURN: self._whose_turn,
            Act.GUESSES_LEFT: self._guesses_left,
            Act.LAST_MOVE: self._last_move,
            Act.HELP: self._help,
            Act.RULES: lambda *_: self._evening.tell("help.rules"),
            Act.REVIEW: self._review,
            Act.STOP: self._stop,
            **dict.fromkeys((Act.GO_ON, Act.NEXT), self._go_on),
        }

    def _reading(self, lines: Callable[[Wording, PublicView], Sequence[str]]) -> Handler:
        return lambda *_: read(lines(self._evening.say, self._evening.view))

    def _stop(self, *_: object) -> Reply:
        """Guessers who say "stop" may think that they have ended the turn."""
        evening = self._evening
        in_reading = self.bookmark.start < len(self.bookmark.lines)
        return evening.tell("help.pass" if evening.view.guessed and not in_reading else "board.stopped")

    def _go_on(self, intent: Intent, _: Source) -> Reply:
        lines, start = self.bookmark.lines, self.bookmark.start
        if start >= len(lines):
            return self._evening.tell("board.end") + self._evening.prompt()
        return read(lines, start, start + 1 if intent.act is Act.NEXT else None)

    def _place(self, intent: Intent, _: Source) -> Reply:
        say, view, row, column = self._evening.say, self._evening.view, intent.row, intent.column
        if view.word_at(1 if row is None else row, 1 if column is None else column) is None:
            return tell(readings.no_such_place(say, view))
        if row and column and (card := view.word_at(row, column)):
            return tell(readings.where(say, view, card))
        place = row or column or 1
        return read((readings.rows if row else readings.columns)(say, view), place - 1, place)

    def _word(self, intent: Intent, _: Source) -> Reply:
        say, view = self._evening.say, self._evening.view
        clues = [turn.clue.word for turn in view.history if turn.clue]
        names: Sequence[str] = self._evening.card_names
        if intent.act is not Act.WHERE:  # what is spelt is the very name that was said, and not its card's
            names = [*names, *clues]
        word, near = match(intent.word, names, say.phrasebook.code)
        is_there = word or Names.of(names).sharing(intent.word)
        absent = [] if is_there else [say("board.absent", word=intent.word[:LONGEST_ENTRY])]
        words = [word] if word else near
        if intent.act is Act.WHERE:
            return tell(*absent, *(readings.where(say, view, word) for word in words))
        return tell(*absent, *(readings.spelling(say, word, intent.act is Act.SPELL_SLOWLY) for word in words))

    def _spell_clue(self, *_: object) -> Reply:
        say, clue = self._evening.say, self._evening.view.clue
        return tell(readings.spelling(say, clue.word) if clue else say("score.no_clue"))

    def _score(self, *_: object) -> Reply:
        say, view = self._evening.say, self._evening.view
        turns = [say("turn.turns_left", count=view.turns_left)] if view.turns_left and not view.winner else []
        return tell(*readings.score(say, view), *turns)

    def _best_scores(self, *_: object) -> Reply:
        scores = self._evening.best_scores
        return self._evening.tell("score.best" if scores else "score.no_best", scores=", ".join(map(str, scores)))

    def _clue(self, *_: object) -> Reply:
        say, clue = self._evening.say, self._evening.view.clue
        said = narration.clue_sentence(say, "score.clue", clue) if clue else say("score.no_clue")
        return tell(said) + self._evening.prompt()

    def _whose_turn(self, *_: object) -> Reply:
        evening, view = self._evening, self._evening.view
        if view.phase in (Phase.SUDDEN_DEATH, Phase.OVER):
            return evening.prompt()
        side = narration.guessers(view) if view.phase is Phase.GUESS else view.turn
        return evening.tell("score.whose_turn", side=side) + evening.prompt()

    def _guesses_left(self, *_: object) -> Reply:
        evening, view = self._evening, self._evening.view
        if view.guesses_left is not None:
            return evening.tell("turn.guesses_left", count=view.guesses_left)
        if view.phase in (Phase.GUESS, Phase.SUDDEN_DEATH):
            return evening.tell("score.no_cap")
        return evening.tell("score.no_guessing") + evening.prompt()

    def _last_move(self, *_: object) -> Reply:
        evening, play = self._evening, self._evening.play
        say, view = evening.say, evening.view
        if next((move for move in reversed(play.record.moves) if not isinstance(move, Mean)), None) is Call.UNDO:
            return tell(*narration.happened(say, view, Call.UNDO, view)) + evening.prompt()
        if play.game.before is None:
            return evening.tell("score.no_move") + evening.prompt()
        before, move = public_view(play.game.before[0]), play.game.before[1]
        if isinstance(move, GiveClue):
            told = [say("score.gave", side=before.turn, word=move.clue.word, number=say.number(move.clue.number))]
        elif move is Call.END_TURN:
            told = [say("score.passed", side=narration.guessers(before))]
        else:
            told = narration.happened(say, before, move, view)
        if isinstance(move, Guess):
            told.insert(0, say("score.guessed", side=move.side or narration.guessers(before), word=move.word))
        return tell(*told) + evening.prompt()

    def _help(self, *_: object) -> Reply:
        evening = self._evening
        say = replace(evening.say, brief=False)
        push = [say("help.push")] if evening.hears and evening.settings.hearing.listen == "push" else []
        modes = say("help.modes" if evening.view.mode is Mode.CLASSIC else "help.kitchen")
        return read([readings.help_now(say, evening.view), *push, say("help.questions"), say("help.more"), modes])

    def _review(self, *_: object) -> Reply:
        evening = self._evening
        if evening.view.phase is not Phase.OVER:
            return evening.tell("refusal.not_over") + read(readings.history(evening.say, evening.view))
        self._keeper.put(replace(evening.play, reviewed=True))
        return read(readings.review(evening.say, review(evening.play.game)))
