"""The words that the spymaster may say: common, in the dictionary, and fit for a family."""

import re
from collections import Counter
from collections.abc import Iterable

from better_profanity import Profanity  # type: ignore[import-untyped]

from voicegame.players import lexicon
from voicegame.words import phonemes, wordnet

# On the Zipf scale. Above it are words like "thing", which point nowhere.
COMMONEST = 5.6
# People know a thing like "otter" far better than an idea like "allegiance", which is written as often.
RAREST_THING, RAREST_OTHER = 3.2, 3.8
# A name must be better known still: "Egypt" and "Paris" are, and "Dundee" is not.
RAREST_PLACE = 4.3
# WordNet's files of animals, artefacts, body parts, food, natural objects, people, weather, plants and substances.
THINGS = {5, 6, 8, 13, 17, 18, 19, 20, 27}
PLACES = 15
# "Veronica" is frequent as a name, and in the dictionary as a herb. Such words are seldom used in its definitions.
FEWEST_USES = 2
SHORTEST = 3

_UNFIT_USAGE = {"obscenity", "ethnic slur", "disparagement", "derogation"}
_UNFIT_TOPIC = re.compile(
    r"\b(sex|erotic|genital|porn|prostitut|intercourse|copulat|penis|vagina|testi[cs]|semen|nipple|buttock|anus\b|"
    r"excre|feces|fecal|urin|defecat|obscen|vulgar|offensive (term|name)|derogatory|disparaging|racis|racial|nazi|"
    r"narcotic|addict|hallucinogen|marijuana|suicide|tortur|terroris|slave|genocide|retard|naked|nude|"
    r"abortion|abus|breast|underw|undergarment|lingerie|coca\b|stupid|subnormal|incompetent|"
    r"homicid|massacre|fascis|disabled|cripple|insane|barbar)"
)


def clue_words(synsets: Iterable[wordnet.Synset]) -> list[str]:
    """The commonest first."""
    uses = Counter(word for synset in synsets for word in re.findall("[A-Za-z]+", synset.gloss))
    profane = {str(word) for word in Profanity().CENSOR_WORDSET}
    return [
        word
        for word, zipf in lexicon.common_words().items()
        if RAREST_THING <= zipf <= COMMONEST and len(word) >= SHORTEST and word not in profane
        if _is_well_known(word, zipf, uses) and _is_decent(word)
    ]


def _is_well_known(word: str, zipf: float, uses: Counter[str]) -> bool:
    small, capital = uses[word] + uses[f"{word}s"], uses[word.title()]
    if max(small, capital) < FEWEST_USES or lexicon.lemma(word) != word or not phonemes.listed(word):
        return False
    if not (senses := wordnet.senses(word, "n") or wordnet.senses(word, "av")):
        return False
    if word not in senses[0].words or capital > small:
        return senses[0].lexfile == PLACES and zipf >= RAREST_PLACE
    return zipf >= (RAREST_THING if senses[0].lexfile in THINGS else RAREST_OTHER)


def _is_decent(word: str) -> bool:
    """Judged by the first meaning in each part of speech, since half the language has some rude one further down."""
    for sense in (sense for pos in "nav" for sense in wordnet.senses(word, pos)[:1]):
        usage = {name for domain in sense.related(";u") for name in domain.words}
        if usage & _UNFIT_USAGE or _UNFIT_TOPIC.search(f"{word} {sense.definition}".lower()):
            return False
    return True
