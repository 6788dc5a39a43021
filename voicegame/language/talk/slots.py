"""From a line's label and its words' tags to intents."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby

from voicegame.language import tokens
from voicegame.language.intents import CHOICES, Act, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.talk.features import parts_of_speech
from voicegame.language.talk.labels import NEIGHBOURS, Tag
from voicegame.language.talk.marks import Mark, Token
from voicegame.language.talk.model import Chances, Model
from voicegame.rules import SIZE, UNLIMITED, Number, Side, grid_of
from voicegame.words import dictionary, phrases
from voicegame.words.names import Names

Shares = dict[Intent, float]

SHORTEST_CLUE_WORD = 3  # letters; at this length a dictionary has "the pits" and "for sale" too
USUAL_FRAMING = 6  # times in the examples
SECOND_WORD = 0.6  # the tagger's chance, for a word that would make a clue invalid
UNLIKELY = 0.3

_IN_CLUE = (Tag.CLUE, Tag.EXTRA)
_NAME_A_WORD = {Act.GUESS, Act.COVER, Act.SWAP, Act.WHERE, Act.SPELL, Act.SPELL_SLOWLY, Act.DEFINE, Act.DESCRIBE}
_TAKE_A_PLACE = {Act.GUESS, Act.COVER, Act.SWAP, Act.DESCRIBE, Act.AT}
_TAKE_A_SIDE = {Act.HISTORY, Act.GIVE_UP, Act.INVITE, Act.SEAT_SPYMASTER, Act.SEAT_GUESSER}
_NAME_SOMEBODY = {Act.NAME, Act.NAME_TEAM, Act.JOIN_TEAM, Act.NAME_SPYMASTER}


class Slots:
    """One line, taken to have one label."""

    def __init__(self, book: Phrasebook, model: Model, line: Sequence[Token], label: str, board: Sequence[str]) -> None:
        self._book, self._model, self._line, self._label, self._board = book, model, line, label, board

    def intents(self, act: Act) -> Shares:
        """Each reading, with its share of the label's probability. None, if the line lacks what the act needs."""
        if self._label in NEIGHBOURS:
            return self._neighbour()
        if act in _TAKE_A_PLACE and (place := self._place(act)):
            return {place: 1.0}
        if act in _NAME_A_WORD:
            return self._named(act) or ({Intent(act): 1.0} if act is Act.DESCRIBE else {})
        intent = self._intent(act)
        return {intent: 1.0} if intent else {}

    @property
    def certainty(self) -> float:
        """That each word which was taken for a part of the clue is one."""
        return min((self._chance_in_clue(at) for at in self._clue_places if not self._is_beside_clue(at)), default=1.0)

    @cached_property
    def _tagging(self) -> tuple[list[Tag], list[Chances]]:
        return self._model.tags(self._line, self._label)

    def _intent(self, act: Act) -> Intent | None:
        if act in (Act.CLUE, Act.CORRECT):
            return self._clue(act)
        if act in CHOICES:
            options = tuple(dict.fromkeys(map(str, self._values(CHOICES[act]))))
            several = act not in (Act.SET_LANGUAGE, Act.SET_LEVEL, Act.SET_LISTEN)
            is_enough = options or act in (Act.SET_LANGUAGE, Act.SET_WORDS)  # the host asks which
            return Intent(act, options=options if several else options[-1:]) if is_enough else None
        if act in _NAME_SOMEBODY or act is Act.SET_WAKE_WORD:
            return self._names(act)
        counted = self._values(Mark.ORDINAL) or self._values(Mark.NUMBER)
        match act, counted:
            case Act.ROW, [*_, int(row)]:
                return Intent(act, row=row)
            case Act.COLUMN, [*_, int(column)]:
                return Intent(act, column=column)
            case Act.CHOICE | Act.NUMBER | Act.SET_DUET_TURNS, [*_, number]:
                return Intent(act, number=_number(number))
            case Act.ROW | Act.COLUMN | Act.AT | Act.CHOICE | Act.NUMBER | Act.SET_DUET_TURNS, _:
                return None
            case Act.THREE_PLAYERS, [int(players), *_] if players != 3:  # the classifier sees no number's value
                return Intent(Act.TWO_TEAMS if players > 3 else Act.PLAY_COOP)
            case Act.TIMER | Act.TIMER_EVERY_TURN, _:
                return Intent(act, seconds=self._seconds())
            case Act.YES, _:
                return Intent(act, next(map(str, self._values(Mark.CARD, Tag.WORD)), ""))
        return Intent(act, side=self._side() if act in _TAKE_A_SIDE else None)

    def _clue(self, act: Act) -> Intent | None:
        said = {self._line[at].plain: self._line[at].text for at in self._clue_places}  # a word said twice is one
        word = self._title() or " ".join(said.values())
        numbers = self._values(Mark.NUMBER, Tag.N)
        if not word and not numbers:
            return None
        taken_back = tuple(token.text.casefold() for token in self._tagged(Tag.OLD) if token.text != word)
        return Intent(
            act,
            tokens.spelled(word) or word,
            _number(numbers[-1]) if numbers else None,
            options=taken_back if act is Act.CLUE else (),
            remark=bool(self._tagged(Tag.REMARK)) and " " not in word,
        )

    def _title(self) -> str:
        """The longest one that holds the clue. The tagger takes much of "back to the future" for framing."""
        line, places = self._line, self._clue_places
        starts, ends = (range(places[0] + 1), range(len(line), places[-1], -1)) if places else ((), ())
        spans = (line[start:end] for start in starts for end in ends if end - start > 2)
        title = next((span for span in spans if phrases.is_title([token.plain for token in span])), ())
        return " ".join(token.text for token in title)

    @cached_property
    def _clue_places(self) -> list[int]:
        places = [at for at in range(len(self._line)) if at in self._tagged_as_clue or self._is_beside_clue(at)]
        is_bare = len(self._line) == 3 and Mark.NUMBER in self._line[2].marks
        if places[:1] == [1] and self._is_strange(0):
            return [0, *places]
        return [0, 1] if places == [0] and is_bare and self._is_strange(1) else places

    def _is_strange(self, at: int) -> bool:
        """One of the first two words, with no stop between them, that frames no example: "bake cake", "kill boots".

        It may yet be framing, so it lowers the certainty. A short word or an adverb after the clue mostly is.
        """
        token, language = self._line[at], self._book.code
        if self._line[0].stop or Mark.NUMBER in token.marks or token.plain in self._model.known_in[self._label]:
            return False
        is_hedge = at > 0 and (len(token.plain) <= SHORTEST_CLUE_WORD or parts_of_speech(token, language) == "r")
        return not (is_hedge or dictionary.is_function_word(token.plain, language))

    @cached_property
    def _tagged_as_clue(self) -> list[int]:
        tags, chances = self._tagging
        likeliest = max(range(len(tags)), key=lambda at: chances[at][Tag.CLUE])
        tagged = [at for at, tag in enumerate(tags) if tag in _IN_CLUE]
        kept = [at for at in tagged if at == likeliest or self._chance_in_clue(at) >= SECOND_WORD]
        return kept or tagged or [likeliest] * (self._label == Act.CLUE)

    def _chance_in_clue(self, at: int) -> float:
        return sum(self._tagging[1][at][tag] for tag in _IN_CLUE)

    def _is_beside_clue(self, at: int) -> bool:
        """Whether it makes a phrase with the clue, as in "big tree" and "right angle". One word is the game's rule."""
        pairs = [sorted((at, other)) for other in (at - 1, at + 1) if other in self._tagged_as_clue]
        joined = [[self._line[a].plain, self._line[b].plain] for a, b in pairs if not self._line[a].stop]
        token, language = self._line[at], self._book.code
        if not joined or Mark.NUMBER in token.marks or len(token.plain) < SHORTEST_CLUE_WORD:
            return False
        parts = parts_of_speech(token, language)
        follows_word, follows_clue = at > 0 and not self._line[at - 1].stop, at - 1 in self._tagged_as_clue
        verbs = {"V"} if follows_clue else {"V", "v"}  # "ocean links two" and "I fancy ocean", but not "house bake"
        is_verb = follows_word and bool(verbs & set(parts)) and self._chance_in_clue(at) < UNLIKELY
        is_framing = is_verb or self._model.known_in[self._label].get(token.plain, 0) >= USUAL_FRAMING
        is_compound = len(token.plain) > SHORTEST_CLUE_WORD and any(phrases.entries(pair, language) for pair in joined)
        return is_compound or (not is_framing and bool({"n", "a", "v"} - verbs & set(parts)))

    def _named(self, act: Act) -> Shares:
        weights: dict[str, float] = {}
        for token, chances in zip(self._line, self._tagging[1], strict=True):
            if Mark.CARD in token.marks:
                card = str(token.marks[Mark.CARD])
                weights[card] = max(weights.get(card, 0), chances[Tag.WORD])
        off_board = [token.text for token in self._tagged(Tag.WORD) if Mark.CARD not in token.marks]
        if off_board and not self._values(Mark.CARD, Tag.WORD):
            return {Intent(act, " ".join(off_board)): 1.0}
        then = dict.fromkeys(map(str, self._values(Mark.CARD, Tag.THEN))) if act is Act.GUESS else {}
        side = self._side() if act is Act.GUESS and self._side() in (Side.A, Side.B) else None
        total = max(sum(weights.values()), 0.5)  # a line whose only card is ruled out guesses nothing
        return {
            Intent(act, card, side=side, then=tuple(other for other in then if other != card)): weight / total
            for card, weight in weights.items()
        }

    def _neighbour(self) -> Shares:
        named, cards = self._values(Mark.CARD), Names.of(self._board).cards
        if len(set(named)) != 1:
            return {}
        if len(named) > 1:  # "the whale under the umbrella" is all in one picture
            return {Intent(Act.GUESS, str(named[0])): 1.0}
        grid = grid_of(cards[: len(cards) // SIZE * SIZE])  # the options of a question follow the last row
        row, column = grid.position(cards.index(str(named[0])))
        down, right = NEIGHBOURS[self._label]
        at = grid.place(row + down, column + right)
        return {Intent(Act.GUESS, cards[at]): 1.0} if at is not None and at < len(cards) else {}

    def _place(self, act: Act) -> Intent | None:
        row, column = (
            next(
                (n for n in [*self._values(Mark.ORDINAL, tag), *self._values(Mark.NUMBER, tag)] if isinstance(n, int)),
                None,
            )
            for tag in (Tag.ROW, Tag.COLUMN)
        )
        is_enough = (row or column) if act is Act.DESCRIBE else (row and column)
        return Intent(act, row=row, column=column) if is_enough else None

    def _names(self, act: Act) -> Intent | None:
        names = list(self._runs(Tag.NAME))
        if not names:
            return None
        if act is Act.SET_WAKE_WORD:
            return Intent(act, names[-1])
        who = ", ".join(token.text for token in self._tagged(Tag.NAME)) if act is Act.JOIN_TEAM else names[-1]
        return Intent(act, who=who, side=self._side())

    def _seconds(self) -> int | None:
        """The longest run of words that is a length of time."""
        words = [token.text.casefold() for token in self._line]
        for size in range(len(words), 0, -1):
            for start in range(len(words) - size + 1):
                run = words[start : start + size]
                has_unit = any(Mark.UNIT in token.marks for token in self._line[start : start + size])
                if (has_unit or run[0].isdigit()) and (seconds := self._book.durations.seconds(run)):
                    return seconds
        return None

    def _side(self) -> Side | None:
        return next(map(Side, map(str, self._values(Mark.SIDE))), None)

    def _values(self, mark: str, tag: Tag | None = None) -> list[str | Number]:
        return [token.marks[mark] for token in (self._tagged(tag) if tag else self._line) if mark in token.marks]

    def _tagged(self, tag: Tag) -> list[Token]:
        return [token for token, its in zip(self._line, self._tagging[0], strict=True) if its is tag]

    def _runs(self, tag: Tag) -> Iterator[str]:
        for its, run in groupby(zip(self._line, self._tagging[0], strict=True), key=lambda pair: pair[1]):
            if its is tag:
                yield " ".join(token.text for token, _ in run)


def _number(value: str | Number) -> Number:
    return value if isinstance(value, int) else UNLIMITED
