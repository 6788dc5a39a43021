"""What was refused is not offered again, and a clue that is said again is joined with the first try."""

from collections import defaultdict
from collections.abc import Collection

from voicegame.hearing.decision.policy import UNHEARD, Meanings, has_clue_word
from voicegame.hearing.heard import Heard
from voicegame.language.intents import Act, Intent

MOST_GAIN = 5  # what the other guesses may gain by a refused word's absence
UNSEEN = 0.003  # the first try's probability of a word that it did not name; it leaves room for a change of mind
FIRST_TRY_WEIGHT = 0.6  # less than 1, since the same voice misleads in the same way twice


def without_refused_guesses(meanings: Meanings, refused: Collection[str]) -> dict[Intent, float]:
    kept = {i: p for i, p in meanings.items() if not (i.act in (Act.GUESS, Act.COVER) and i.word in refused)}
    rest = max(1 - sum(meanings.values()) + sum(kept.values()), 1 / MOST_GAIN)
    return {intent: probability / rest for intent, probability in kept.items()}


def second_try(
    meanings: Meanings, refused: Collection[str], first: Heard | None, spelled: set[str]
) -> dict[Intent, float]:
    """`first` is the last clue that was heard. It counts if it was refused, or if this corrects it.

    A word that was `spelled`, letter for letter, stands even if it was refused.
    """
    denied = {word.casefold() for word in refused}
    tries, found = defaultdict[Intent, list[Intent]](list), dict(meanings)
    for intent in filter(has_clue_word, meanings):
        tries[Intent(intent.act, number=intent.number)].append(intent)
    for move, intents in tries.items():
        wrong, earlier = set(denied), {}
        if first and (move.act is Act.CORRECT or first.intent.word.casefold() in denied):
            only_the_number = move.number not in (None, first.intent.number) and first.intent.number is not None
            word = first.intent.word.casefold()
            wrong, earlier = wrong - {word} if only_the_number else wrong | {word}, dict(first.clue_words)
        weights = {
            intent: meanings[intent] * (earlier.get(intent.word, 0.0) + UNSEEN) ** FIRST_TRY_WEIGHT
            for intent in intents
            if intent.word.casefold() not in wrong - spelled
        }
        has_word = any(intent.word != UNHEARD for intent in weights)
        scale = sum(meanings[intent] for intent in intents) / sum(weights.values()) if has_word else 0.0
        found |= {intent: weights.get(intent, 0.0) * scale for intent in intents}
    return {intent: probability for intent, probability in found.items() if probability > 0}
