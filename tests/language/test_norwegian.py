import pytest

from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import load
from voicegame.rules import Side

NORWEGIAN = load("nb")


@pytest.mark.parametrize(
    ("text", "word", "number"),
    [
        ("tre: 2", "tre", 2),
        ("tre tre", "tre", 3),
        ("Tre, to.", "Tre", 2),
        ("gevir syv", "gevir", 7),
        ("gevir sju", "gevir", 7),
        ("gevir en", "gevir", 1),
        ("gevir ÉN", "gevir", 1),
        ("gevir ett", "gevir", 1),
        ("gevir null", "gevir", 0),
        ("blåbær: ubegrenset", "blåbær", "unlimited"),
        ("datamaskin, hintet mitt er øl for åtte, takk", "øl", 8),
        ("stav to", "stav", 2),
        ("dekk 2", "dekk", 2),
        ("kode 2", "kode", 2),
        ("hint rad to", "rad", 2),
        ("staves østen ludvig fire", "øl", 4),
        ("gevir", "gevir", None),
        ("tre", "tre", None),
    ],
)
def test_a_clue_is_understood_in_the_ways_that_people_give_it(text, word, number):
    assert NORWEGIAN.parse(text, Expect.CLUE) == Intent(Act.CLUE, word, number)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("hjorten", Intent(Act.GUESS, "hjorten")),
        ("vi gjetter på hjorten", Intent(Act.GUESS, "hjorten")),
        ("rad to, kolonne tre", Intent(Act.GUESS, row=2, column=3)),
        ("andre rad, femte kolonne", Intent(Act.GUESS, row=2, column=5)),
        ("side B gjetter hjort", Intent(Act.GUESS, "hjort", side=Side.B)),
        ("Åse gjetter på hjort", Intent(Act.GUESS, "hjort", who="Åse")),
        ("dekk til hjorten", Intent(Act.COVER, "hjorten")),
        ("Vi står over.", Intent(Act.END_TURN)),
        ("jeg er ferdig", Intent(Act.END_TURN)),
        ("ja, takk", Intent(Act.YES)),
        ("vi tar en pause", Intent(Act.PAUSE)),
        ("ja, men vent", Intent(Act.NO)),
        ("nei, tre", Intent(Act.CORRECT, number=3)),
        ("nei, tre, to", Intent(Act.CORRECT, "tre", 2)),
        ("den første", Intent(Act.CHOICE, number=1)),
        ("2. rad", Intent(Act.ROW, row=2)),
        ("er hjort fortsatt der?", Intent(Act.WHERE, "hjort")),
        ("hintene til blått lag", Intent(Act.HISTORY, side=Side.BLUE)),
        ("brettkode 123 fire fem seks syv åtte ni", Intent(Act.CODE, "123456789")),
    ],
)
def test_guesses_commands_and_questions_are_understood(text, intent):
    assert NORWEGIAN.parse(text, Expect.GUESS) == intent


def test_one_is_written_out_because_a_voice_would_read_it_in_the_wrong_gender():
    assert [NORWEGIAN.say("turn.guesses_left", count=count) for count in (1, 2)] == [
        "Ett forsøk igjen.",
        "2 forsøk igjen.",
    ]
