"""All that the table may ask of the evening, gathered for the conversation."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening import scoreboard
from voicegame.host.evening.changes import Changes
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.earlier_games import EarlierGames
from voicegame.host.evening.first_questions import FirstQuestions
from voicegame.host.evening.giving_up import GivingUp
from voicegame.host.evening.introductions import Introductions
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.picture_choice import PictureChoice
from voicegame.host.evening.rematches import Rematches
from voicegame.host.evening.start_screen import StartScreen
from voicegame.host.evening.teams import Teams
from voicegame.host.evening.unknown_words import UnknownWords
from voicegame.host.moves.undo import Undo
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent


class Business:
    def __init__(self, keeper: Keeper, dealing: Dealing, new_games: NewGames, first: FirstQuestions) -> None:
        self._first = first
        changes, teams = Changes(keeper, first), Teams(keeper)
        earlier, words = EarlierGames(keeper, new_games), UnknownWords(keeper, dealing)
        self.moves = Undo(keeper, earlier).handlers | GivingUp(keeper).handlers | words.handlers
        self.changes = {
            **Rematches(keeper, dealing, new_games).handlers,
            **earlier.handlers,
            Act.OPEN_PAGE: lambda *_: first.open_page(),
            **StartScreen(keeper, new_games, changes).handlers,
            **self._carrying_on(changes.handlers | teams.handlers | Introductions(keeper).handlers),
            **self._carrying_on(PictureChoice(keeper, new_games, first).handlers),
        }
        self.questions: dict[Act, Handler] = {
            Act.DEFINE: words.define,
            Act.DESCRIBE: words.describe,
            Act.SCOREBOARD: lambda *_: scoreboard.read(keeper.evening),
            Act.READ_TEAMS: lambda *_: teams.read(),
            Act.READ_SET_UP: lambda *_: changes.read(),
        }

    def _carrying_on(self, handlers: Mapping[Act, Handler]) -> dict[Act, Handler]:
        def handle(intent: Intent, source: Source) -> Reply:
            return self._then_carry_on(handlers[intent.act](intent, source))

        return dict.fromkeys(handlers, handle)

    def _then_carry_on(self, reply: Reply) -> Reply:
        """The opening's question comes again after the reply, or after the read-back in it is answered."""
        question = reply.question
        if question is None:
            return reply + self._first.carry_on()
        if question.patient:
            return reply

        def answer(intent: Intent, source: Source) -> Reply | None:
            answered = question.answer(intent, source)
            return answered and self._then_carry_on(answered)

        return replace(reply, question=replace(question, answer=answer))
