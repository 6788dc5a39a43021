"""Which part of the host takes each act."""

from voicegame.host.dialogue.answers import Answers
from voicegame.host.dialogue.lesson import Lesson
from voicegame.host.dialogue.preferences import Preferences
from voicegame.host.dialogue.repairs import Repairs
from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.equipment import Equipment
from voicegame.host.evening.business import Business
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.first_questions import FirstQuestions
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.evening.timer import Timer
from voicegame.host.keys.aids import Aids
from voicegame.host.keys.earphone import PrivateKey
from voicegame.host.keys.handout import Handout
from voicegame.host.moves.clues import Clues
from voicegame.host.moves.computer import Computer
from voicegame.host.moves.corrections import Corrections
from voicegame.host.moves.disputes import Disputes
from voicegame.host.moves.guesses import Guesses
from voicegame.host.moves.passing import Passing
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent


class Handlers:
    def __init__(self, keeper: Keeper, equipment: Equipment, dealing: Dealing, interviews: bool) -> None:
        evening = keeper.evening
        self.repairs, self.timer, self.computer = Repairs(evening), Timer(keeper), Computer(keeper, equipment)
        self.answers, self.lesson = Answers(keeper), Lesson(keeper)
        preferences, guesses = Preferences(keeper, equipment), Guesses(keeper, self.repairs)
        private_key = PrivateKey(keeper, equipment, preferences)
        handout = Handout(keeper, equipment, private_key)
        new_games = NewGames(keeper, dealing, handout, self.computer, interviews)
        self.first_questions = FirstQuestions(keeper, dealing, new_games)

        business = Business(keeper, dealing, new_games, self.first_questions)
        self.questions = self.answers.handlers | business.questions
        clues = Clues(keeper, self.repairs)
        self.moves = {
            **clues.handlers,
            **Corrections(keeper, self.repairs, clues, guesses, self._undo).handlers,
            **guesses.handlers,
            **Passing(keeper).handlers,
            **Disputes(keeper).handlers,
            **business.moves,
        }
        self.asides = preferences.handlers  # these leave a question open
        self.table_business = business.changes | self.computer.handlers | handout.handlers
        self.by_act: dict[Act, Handler] = {
            **self.moves,
            **self.asides,
            **self.table_business,
            **self.questions,
            **self.timer.handlers,
            **private_key.handlers,
            **Aids(keeper, self.computer, handout, private_key).handlers,
            Act.WHY: self.computer.explain,
            Act.TEACH: lambda *_: self.lesson.start(),
            Act.TALK: lambda *_: evening.tell("ask.talk"),
            Act.YES: lambda *_: evening.tell("refusal.no_question") + evening.prompt(),
        }

    def _undo(self) -> Reply:
        return self.moves[Act.UNDO](Intent(Act.UNDO), Source.KEYBOARD)
