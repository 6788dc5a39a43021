"""What a line means at this moment of the game.

Templates go first. A line that they don't settle goes to the fitted model, and what that finds is not `sure`: the host
reads it back before anything changes.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from voicegame.language import tokens
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.talk.labels import OUT_OF_TURN, act_of, prior
from voicegame.language.talk.marks import Mark, Marker, Token, plain
from voicegame.language.talk.model import FITTED, Model, load_model
from voicegame.language.talk.slots import Shares, Slots
from voicegame.rules import UNLIMITED
from voicegame.words import dictionary, spelling
from voicegame.words.matching import match
from voicegame.words.spelling import fold

MOST_WORDS = 25  # more is a story, and no move
NEGLIGIBLE = 0.03
EVERYDAY = 5  # a word that the examples have this often may well be talk, where a template takes any word
TEMPLATE_ODDS = 10  # a template with free text in it fits other talk too, so it only raises its act's odds
PLAIN_CLUE_ODDS = 100  # a word and a number is little else, unless the examples have that very pair
LIKELY = 0.4  # worth an answer
PROBABLE = 0.6  # for a move: it is read back, but a table in a hurry says yes to anything
BEYOND_DOUBT = 0.8  # for a yes, and for a penalty with no read-back: nothing is asked after those

_MOVES = (Act.CLUE, Act.GUESS, Act.END_TURN, Act.UNDO, Act.CHALLENGE, Act.ALLOW, Act.REJECT, Act.REMATCH, Act.GIVE_UP)
_LIKE_A_CLUE = (Act.CLUE, Act.TALK, Act.NO, Act.NUMBER, Act.UNDO)  # "nice one" and "back one", but not "paper two"
_NEEDS = {Act.YES: BEYOND_DOUBT, **dict.fromkeys(_MOVES, PROBABLE)}


def understand(book: Phrasebook, text: str, expect: Expect, words: Sequence[str] = ()) -> Intent:
    """The one meaning of a typed line."""
    return likeliest(meanings(book, text, expect, words))


def meanings(book: Phrasebook, text: str, expect: Expect, words: Sequence[str] = ()) -> Shares:
    """Each possible meaning, with its probability. `words` is the board, and then the open question's options."""
    understanding = _understanding(book)
    return understanding.meanings(text, expect, words) if understanding else _unfitted(book, text, expect, words)


def likeliest(shares: Shares) -> Intent:
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= _NEEDS.get(best.act, LIKELY) else Intent(Act.UNCLEAR)


class Understanding:
    def __init__(self, book: Phrasebook, model: Model) -> None:
        self._book, self._model, self._marker = book, model, Marker(book, model.known)
        self._wake_word = [plain(word) for word in book.wake_word.split()]

    def meanings(self, text: str, expect: Expect, words: Sequence[str]) -> Shares:
        matched, pieces = _by_template(self._book, text, expect), tokens.pieces(text, self._book.numbers)
        if card := _card_like_a_command(matched, text, expect, words):
            return {card: 1.0}
        if matched and self._is_settled(matched, pieces, expect, words):
            return {matched: 1.0}
        if [plain(piece.word) for piece in pieces[:-1][: len(self._wake_word)]] == self._wake_word:
            pieces = pieces[len(self._wake_word) :]
        line = self._marker.mark(pieces, words) if len(pieces) <= MOST_WORDS else []
        if not any(token.marks or token.plain in self._model.known for token in line):  # nothing to go by
            return {matched: 1.0} if matched else {}
        return self._weigh(line, matched, expect, words)

    def _is_settled(self, matched: Intent, pieces: list[tokens.Piece], expect: Expect, words: Sequence[str]) -> bool:
        """Whether the template's free text holds just what it is for, and can't be talk."""
        is_dictated = matched.act in (Act.CODE, Act.OWN_CARDS, Act.SET_WAKE_WORD)
        if is_dictated or (matched.act is Act.CORRECT and expect is Expect.TEXT):
            return True
        if matched.who and matched.act is not Act.GUESS:
            return False
        if not matched.word:  # "that's it" ends a turn, but confirms a read-back
            return expect is not Expect.ANSWER or prior(matched.act, expect) > OUT_OF_TURN
        if matched.act not in (Act.CLUE, Act.CORRECT) and _names_one_of(matched.word, words):
            return True
        if " " in matched.word:
            return False
        count = self._model.known[plain(matched.word)]
        if matched.number is not None:  # "me too" is no clue
            is_typed_pair = len(pieces) == 2 and pieces[-1].word.isdigit()
            is_plain = count < EVERYDAY or is_typed_pair or self._is_announced(matched, pieces)
            return is_plain and not self._is_counting(matched)
        if 0 < count < EVERYDAY and expect is not Expect.ANSWER:  # "kitten" is a slip for KITCHEN
            is_topic = self._model.known_in[Act.TALK].get(plain(matched.word)) == count  # "dog", unlike "rewind"
            return is_topic or any(match(matched.word, words, self._book.code))
        return count == 0

    def _is_announced(self, matched: Intent, pieces: list[tokens.Piece]) -> bool:
        """A clue that is called one is a clue, but "my clue is for two" has lost its word."""
        is_framing = dictionary.is_function_word(plain(matched.word), self._book.code)
        return not is_framing and self._book.is_announced([piece.word for piece in pieces], matched.word)

    def _weigh(self, line: list[Token], matched: Intent | None, expect: Expect, words: Sequence[str]) -> Shares:
        is_bare = matched is not None and matched.number is None and len(matched.word.split()) == len(line)
        odds = {label: p * prior(label, expect) for label, p in self._model.labels(line).items()}
        if matched and not is_bare and matched.act in odds:
            is_plain_clue = matched.act is Act.CLUE and len(line) == 2
            if is_plain_clue and expect is Expect.CLUE:
                odds = {label: p for label, p in odds.items() if act_of(label, expect) in _LIKE_A_CLUE}
            odds[matched.act] *= PLAIN_CLUE_ODDS if is_plain_clue else TEMPLATE_ODDS
        total, shares = sum(odds.values()), defaultdict[Intent, float](float)
        for label, weight in odds.items():
            act = act_of(label, expect)
            if act in (Act.TALK, Act.NO):
                shares[Intent(act)] += weight / total
            elif weight / total > NEGLIGIBLE and not (act is Act.YES and self._has_doubt(line)):
                slots = Slots(self._book, self._model, line, label, words)
                for intent, share in _readings(slots, act, matched).items():
                    shares[Intent(Act.TALK) if self._is_counting(intent) else intent] += share * weight / total
        names_card = is_bare and any(Mark.CARD in token.marks for token in line)
        if matched and names_card and likeliest(shares).act is Act.UNCLEAR:
            return {replace(matched, sure=False): PROBABLE}  # "the screen": the host finds the word in it
        return {intent: share for intent, share in shares.items() if share > NEGLIGIBLE}

    def _is_counting(self, intent: Intent) -> bool:
        """Nobody counts to "unlimited", so "all, unlimited" is a clue."""
        is_count = intent.act is Act.CLUE and intent.number != UNLIMITED
        return is_count and intent.word.casefold() in self._book.counters

    def _has_doubt(self, line: list[Token]) -> bool:
        doubts = set(map(fold, self._book.doubts))
        is_trailing = "…" in line[-1].stop or "?" in line[-1].stop
        said = " ".join(fold(token.text) for token in line if Mark.CARD not in token.marks)
        for phrase in self._book.no_doubts:
            said = said.replace(phrase, "")
        return is_trailing or not doubts.isdisjoint(said.split())


def _by_template(book: Phrasebook, text: str, expect: Expect) -> Intent | None:
    matched = book.parse(text, expect)
    if matched and "?" in text and matched.act in (Act.GUESS, Act.COVER):
        return replace(matched, sure=False)
    return matched


def _card_like_a_command(matched: Intent | None, text: str, expect: Expect, words: Sequence[str]) -> Intent | None:
    """Such as "pass", with PASS on the board."""
    if matched and matched.act is not Act.GUESS and expect is Expect.GUESS and fold(text) in map(fold, words):
        return Intent(Act.GUESS, text.strip(" .!?"), sure=False)
    return None


def _unfitted(book: Phrasebook, text: str, expect: Expect, words: Sequence[str]) -> Shares:
    """With no model, nothing tells several free words from talk. So they are read back."""
    matched = _by_template(book, text, expect)
    if matched and " " in matched.word and matched.act in (Act.CLUE, Act.GUESS, Act.COVER):
        matched = replace(matched, sure=matched.sure and _names_one_of(matched.word, words))
    intent = _card_like_a_command(matched, text, expect, words) or matched
    return {intent: 1.0} if intent else {}


def _names_one_of(text: str, words: Sequence[str]) -> bool:
    """As "b" does of "side B"."""
    return any(fold(text) in (fold(word), *spelling.tokens(word)) for word in words)


def _readings(slots: Slots, act: Act, matched: Intent | None) -> Shares:
    """Where the model reads the line just as a template did, it is a plain line."""
    found = slots.intents(act)
    if matched and matched.act is act:
        agrees = replace(matched, sure=True) in found or not found
        if agrees and (act is not Act.CLUE or " " not in matched.word or slots.certainty >= BEYOND_DOUBT):
            return {matched: 1.0}
    return {replace(intent, sure=act is Act.YES): share for intent, share in found.items()}


@lru_cache(maxsize=4)
def _understanding(book: Phrasebook) -> Understanding | None:
    return Understanding(book, load_model(book.code, book.encoder)) if (FITTED / book.code).is_dir() else None
