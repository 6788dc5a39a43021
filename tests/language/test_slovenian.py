import pytest

from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import load
from voicegame.rules import Side

SLOVENIAN = load("sl")


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("drevo: 2", "drevo", 2),
        ("drevo dva", "drevo", 2),
        ("drevo dve", "drevo", 2),
        ("drevo en", "drevo", 1),
        ("drevo ena", "drevo", 1),
        ("drevo eno", "drevo", 1),
        ("drevo tri", "drevo", 3),
        ("drevo trije", "drevo", 3),
        ("Žival, ŠTIRI.", "Žival", 4),
        ("zival stiri", "zival", 4),
        ("drevo nič", "drevo", 0),
        ("drevo: neomejeno", "drevo", "unlimited"),
        ("no, računalnik, moj namig je čas za šest, prosim", "čas", 6),
        ("pet pet", "pet", 5),
        ("pomoč 2", "pomoč", 2),
        ("namig vrsta dva", "vrsta", 2),
        ("črkujem čatež ankaran soča dva", "čas", 2),
        ("drevo", "drevo", None),
    ],
)
def test_a_clue_is_understood_in_the_ways_that_people_give_it(text, word, number):
    assert SLOVENIAN.parse(text, Expect.CLUE) == Intent(Act.CLUE, word, number)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("žabo", Intent(Act.GUESS, "žabo")),
        ("izberemo žabo", Intent(Act.GUESS, "žabo")),
        ("ugibava: žaba", Intent(Act.GUESS, "žaba")),
        ("vrstica dve, stolpec tri", Intent(Act.GUESS, row=2, column=3)),
        ("druga vrstica, peti stolpec", Intent(Act.GUESS, row=2, column=5)),
        ("stran B ugiba žabo", Intent(Act.GUESS, "žabo", side=Side.B)),
        ("Žiga ugiba žabo", Intent(Act.GUESS, "žabo", who="Žiga")),
        ("pokrij žabo", Intent(Act.COVER, "žabo")),
        ("Končava potezo.", Intent(Act.END_TURN)),
        ("ja", Intent(Act.YES)),
        ("ja, ampak počakaj", Intent(Act.NO)),
        ("ne, dve", Intent(Act.CORRECT, number=2)),
        ("ne, rekla sem drevo, tri", Intent(Act.CORRECT, "drevo", 3)),
        ("ta prva", Intent(Act.CHOICE, number=1)),
        ("Prosim?", Intent(Act.REPEAT)),
        ("3. stolpec", Intent(Act.COLUMN, column=3)),
        ("ali je žaba še tam?", Intent(Act.WHERE, "žaba")),
        ("namigi modre ekipe", Intent(Act.HISTORY, side=Side.BLUE)),
        ("šifra 123 štiri pet šest 789", Intent(Act.CODE, "123456789")),
    ],
)
def test_guesses_commands_and_questions_are_understood(text, intent):
    assert SLOVENIAN.parse(text, Expect.GUESS) == intent


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("pomoc", Act.HELP),
        ("koncaj potezo", Act.END_TURN),
        ("preskoci", Act.SKIP),
        ("preberi plosco", Act.READ_ROWS),
        ("pokazi kljuc", Act.SHOW_KEY),
    ],
)
def test_common_commands_may_be_typed_without_carons(text, act):
    assert SLOVENIAN.parse(text, Expect.GUESS) == Intent(act)


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (1, "Ostala je ena beseda."),
        (2, "Ostali sta dve besedi."),
        (3, "Ostale so 3 besede."),
        (4, "Ostale so 4 besede."),
        (5, "Ostalo je 5 besed."),
        (22, "Ostalo je 22 besed."),
    ],
)
def test_a_count_takes_the_singular_the_dual_or_one_of_two_plurals(count, said):
    assert SLOVENIAN.say("board.left", count=count) == said


@pytest.mark.parametrize("key", ["timer.seconds", "timer.minutes"])
@pytest.mark.parametrize("seconds", [101, 102])
def test_a_count_over_a_hundred_is_not_lost_in_the_singular_or_the_dual(key, seconds):
    assert str(seconds) in SLOVENIAN.say(key, count=seconds)


def test_the_recogniser_is_given_ordinals_that_agree_with_their_nouns():
    sentences = dict(load("sl").sentences(()))
    assert {"druga vrstica prvi stolpec", "preberi drugo vrstico", "prvi stolpec", "ta prva"} <= set(sentences)
    assert not {"prva stolpec", "preberi druga vrstico", "dva vrstica"} & set(sentences)
