"""Act, ask, or give up: a pure function of how probable each meaning is."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.language.intents import Act, Intent

# These were chosen on recordings of people in noisy rooms, with more weight on wrong moves than on missed ones.
SURE = 0.985  # no second opinion is needed; a misheard guess is often taken for a short command
SURE_OF = {Act.GUESS: 0.97, Act.CLUE: 0.8}
UNADDRESSED = 0.85  # for a move that came without a clear wake word
ACT = 0.8
ACT_ON = {
    Act.GUESS: 0.63,  # it is read back before anything is revealed
    Act.YES: 0.9,  # it reveals a word, and nothing comes after it
    Act.CORRECT: 0.5,
    Act.NO: 0.7,
    Act.CLUE: 0.4,  # the table heard the true clue anyway
}
CLUE_STANDS = 0.65  # below this, a clue waits for a yes
WORD_HEARD = 0.5  # a clue's word, with any number
ASK = 0.25  # for the two likeliest guesses together
WORTH_NAMING = 0.15  # the second guess's share of the first


def is_settled(meanings: Mapping[Intent, float]) -> bool:
    """Whether a second opinion would be a waste of time."""
    return any(probability >= _sure(intent) for intent, probability in meanings.items())


def decide(meanings: Mapping[Intent, float]) -> Intent:
    """Return the meaning to act on, a question about which word was meant, or UNCLEAR."""
    ranked = sorted(meanings, key=meanings.__getitem__, reverse=True)
    if ranked and meanings[best := ranked[0]] >= ACT_ON.get(best.act, ACT):
        return replace(best, sure=best.act is not Act.CLUE or meanings[best] >= CLUE_STANDS)
    if ranked and best.act is Act.CLUE and sum(p for i, p in meanings.items() if i.word == best.word) >= WORD_HEARD:
        return replace(best, sure=False) if " " in best.word else replace(best, number=None)  # the host asks for it
    guesses = [intent for intent in ranked if intent.act is Act.GUESS and intent.word][:2]
    if sum(meanings[guess] for guess in guesses) < ASK:
        return Intent(Act.UNCLEAR)
    named = [guess.word for guess in guesses if meanings[guess] >= WORTH_NAMING * meanings[guesses[0]]]
    return Intent(Act.WHICH, options=tuple(named), side=guesses[0].side)


def _sure(intent: Intent) -> float:
    is_too_long = intent.act is Act.CLUE and " " in intent.word  # often one word that the quick model took apart
    return SURE if is_too_long else SURE_OF.get(intent.act, SURE)
