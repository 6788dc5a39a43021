import pytest

from tests.players.positions import players
from voicegame.players.level import Level
from voicegame.players.prospects import Key
from voicegame.rules import Verdict
from voicegame.words.judge import judge

NORWEGIAN = "eple banan plomme fiolin bibliotek tannlege traktor spøkelse fontene"
SLOVENIAN = "jabolko banana češnja violina knjižnica zobozdravnik traktor duh vodnjak"
BOARDS = {"nb": NORWEGIAN.split(), "sl": SLOVENIAN.split()}


@pytest.mark.parametrize(
    ("language", "clue", "word"),
    [
        ("nb", "bøkene", "bibliotek"),
        ("nb", "tennene", "tannlege"),
        ("nb", "bøndene", "traktor"),
        ("nb", "vannet", "fontene"),
        ("nb", "skumleste", "spøkelse"),
        ("nb", "orkestermusikk", "fiolin"),
        ("sl", "knjigami", "knjižnica"),
        ("sl", "zobje", "zobozdravnik"),
        ("sl", "kmetje", "traktor"),
        ("sl", "vodo", "vodnjak"),
        ("sl", "orkestru", "violina"),
        ("sl", "glasbena", "violina"),
    ],
)
def test_an_inflected_or_compounded_clue_is_understood(language, clue, word):
    guesser = players(language).guesser(Level.NORMAL)
    assert guesser.knows(clue)
    assert guesser.rank(clue, BOARDS[language])[0] == word


@pytest.mark.parametrize("language", BOARDS)
def test_the_spymaster_joins_the_fruit_with_a_valid_clue(language):
    words = tuple(BOARDS[language])
    plan = players(language).spymaster(Level.NORMAL).clue_for(Key(words[:4], words[4:6], words[6:8], words[8:]))
    assert set(plan.targets) == set(words[:3])
    assert judge(plan.word, words, language).verdict is Verdict.VALID
