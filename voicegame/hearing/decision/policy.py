"""Act, ask, or give up: a pure function of how probable each meaning is.

The probabilities are calibrated, so each threshold is a choice between two costs, and says which.
"""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from voicegame.language.intents import Act, Intent

Meanings = Mapping[Intent, float]
UNHEARD = "?"  # stands for a clue word that is none of those named

SURE = 0.97  # a second opinion costs half a second, and would seldom change this
SURE_OF = {Act.GUESS: 0.8, Act.CLUE: 0.85}  # these are read back
SURE_IN_QUIET = 0.93  # there a card is nearly always heard surely, so a doubt points to a word off the board
UNADDRESSED = 0.85  # for a move that came without a clear wake word: the game must not butt in
ACT = 0.6  # a wrong guess, command or answer wastes more of the table's time than a question
ACT_ON = {
    Act.YES: 0.85,  # it reveals a word, and nothing comes after it
    Act.CORRECT: 0.4,
    Act.NO: 0.5,
    # These change nothing, and start by saying what they are about.
    **dict.fromkeys((Act.DESCRIBE, Act.ROW, Act.COLUMN), 0.45),
    Act.TALK: 0.4,  # nothing comes of it
    Act.CLUE: 0.45,  # the table heard the true clue anyway
}
CLUE_STANDS = 0.65  # a number or a word below this waits for a yes
WORD_HEARD = 0.35  # enough to read a clue back as a question
NUMBER_HEARD = 0.2  # "Tree, two?" can be answered with another number, so it costs no more than "What number?"
FAIR = 0.1  # for the reading in which a first word was only framing
RUNNERS_UP, WORTH_OFFERING = 3, 0.01
RIVAL = 0.33  # with a second guess this near the first, "which?" is quicker than a no and a repeat
ASK = 0.25  # for the two likeliest guesses together
WORTH_NAMING = 0.15  # the second guess's share of the first


def is_settled(meanings: Meanings, is_quiet: bool = False) -> bool:
    """Whether a second opinion would be a waste of time."""
    word = max(clue_words(meanings).values(), default=1.0)
    ranked = moves(meanings).items()
    return any(p * (word if has_clue_word(move) else 1) >= _sure(move, is_quiet) for move, p in ranked)


def decide(meanings: Meanings) -> Intent:
    """Return the meaning to act on, a question about which word was meant, or UNCLEAR."""
    ranked = moves(meanings)
    best, probability = next(iter(ranked.items()), (Intent(Act.UNCLEAR), 0.0))
    for move, chance in ranked.items():  # "riot, animal, two" may be "right, animal, two": never penalise on a doubt
        if best.act is move.act is Act.CLUE and best.word.casefold().endswith(f" {move.word}") and chance >= FAIR:
            return replace(move, sure=False)
    guesses = [move for move in ranked if move.act is Act.GUESS and move.word][:2]
    is_torn = guesses[:1] == [best] and any(ranked[other] > RIVAL * probability for other in guesses[1:])
    if probability >= ACT_ON.get(best.act, ACT) and not is_torn:
        return replace(best, sure=best.sure and (best.act is not Act.CLUE or probability >= CLUE_STANDS))
    if best.act is Act.CLUE and " " in best.word and best.number is not None and probability >= WORD_HEARD:
        return replace(best, sure=False)  # its first word alone would hide a breach of the rules
    clues = {move: p for move, p in ranked.items() if move.act is Act.CLUE and has_clue_word(move)}
    if best.act is Act.CLUE and sum(clues.values()) >= WORD_HEARD:
        clue = next(iter(clues))
        return replace(clue, sure=False) if clues[clue] >= NUMBER_HEARD else replace(clue, number=None)
    if sum(ranked[guess] for guess in guesses) < ASK:
        return Intent(Act.UNCLEAR)
    named = [guess.word for guess in guesses if ranked[guess] >= WORTH_NAMING * ranked[guesses[0]]]
    return Intent(Act.WHICH, options=tuple(named), side=guesses[0].side)


def moves(meanings: Meanings) -> dict[Intent, float]:
    """The meanings that come to one move, added up under the likeliest of them. The likeliest move is first.

    Clues that differ only in their word are one move, with the likeliest word and its runners-up.
    """
    groups, words = defaultdict[Intent, list[Intent]](list), clue_words(meanings)
    for intent in sorted(meanings, key=meanings.__getitem__, reverse=True):
        groups[_move(intent)].append(intent)
    found = {}
    for group in groups.values():
        best = group[0]
        if has_clue_word(best):
            if not words:
                continue
            word, *others = words
            runners_up = tuple(other for other in others[:RUNNERS_UP] if words[other] >= WORTH_OFFERING)
            best = replace(best, word=word, runners_up=runners_up, sure=best.sure and words[word] >= CLUE_STANDS)
        found[best] = sum(meanings[intent] for intent in group)
    return dict(sorted(found.items(), key=lambda pair: -pair[1]))


def clue_words(meanings: Meanings) -> dict[str, float]:
    """If a clue of one word was said, the probability of each word, the likeliest first."""
    words = defaultdict[str, float](float)
    for intent in filter(has_clue_word, meanings):
        words[intent.word] += meanings[intent]
    total = sum(words.values())
    return {w: words[w] / total for w in sorted(words, key=lambda w: -words[w]) if w != UNHEARD and words[w] > 0}


def has_clue_word(intent: Intent) -> bool:
    return intent.act in (Act.CLUE, Act.CORRECT) and bool(intent.word) and " " not in intent.word


def _move(intent: Intent) -> Intent:
    if has_clue_word(intent):
        return Intent(intent.act, UNHEARD, intent.number)
    if intent.act is Act.CLUE:
        return Intent(Act.CLUE, number=None if intent.number is None else 0)  # too many words, whichever they are
    return replace(intent, sure=True, then=())


def _sure(intent: Intent, is_quiet: bool) -> float:
    if intent.act is Act.GUESS and is_quiet:
        return SURE_IN_QUIET
    is_too_long = intent.act is Act.CLUE and " " in intent.word  # often one word that the quick model took apart
    return SURE if is_too_long else SURE_OF.get(intent.act, SURE)
