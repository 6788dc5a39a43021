"""Act, ask, or give up: a pure function of how probable each meaning is."""

from collections.abc import Mapping

from voicegame.language.intents import Act, Intent

SURE = 0.9  # no second opinion is needed, and no wake word
ACT = 0.75
ACT_ON_CLUE = 0.45  # the table heard the true clue anyway, and an unsure one waits for a yes
ASK = 0.25  # for the two likeliest guesses together
WORTH_NAMING = 0.15  # the second guess's share of the first


def decide(meanings: Mapping[Intent, float]) -> Intent:
    """Return the meaning to act on, a question about which word was meant, or UNCLEAR."""
    ranked = sorted(meanings, key=meanings.__getitem__, reverse=True)
    if ranked and meanings[ranked[0]] >= (ACT_ON_CLUE if ranked[0].act is Act.CLUE else ACT):
        return ranked[0]
    guesses = [intent for intent in ranked if intent.act is Act.GUESS and intent.word][:2]
    if sum(meanings[guess] for guess in guesses) < ASK:
        return Intent(Act.UNCLEAR)
    named = [guess.word for guess in guesses if meanings[guess] >= WORTH_NAMING * meanings[guesses[0]]]
    return Intent(Act.WHICH, options=tuple(named), side=guesses[0].side)
