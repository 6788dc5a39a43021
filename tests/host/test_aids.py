import pytest

from tests.host.test_computer import seated
from tests.table import RED, WORDS, duet_words
from voicegame.host.requests import Source
from voicegame.language import phrasebook
from voicegame.rules import Side
from voicegame.saves.store import restore
from voicegame.screens.terminal.key import print_key

pytestmark = pytest.mark.slow


def test_a_hint_reaches_only_its_own_spymaster_and_the_review_notes_it(table, capsys):
    t = seated(table)
    assert t.say("give me a hint") == "A hint for the spymaster?"
    said = t.say("yes")
    hint = t.host.spymaster_view(Side.RED).hint
    assert set(hint.targets) <= set(RED)
    assert t.host.spymaster_view(Side.BLUE).hint is None
    assert not [word for word in hint.targets if word in said]
    assert f"'{hint.word}'" not in repr(t.state)
    assert restore(t.host.conversation.keeper.saves.latest()).hints == {0: hint}
    print_key(t.host.spymaster_view(Side.RED), phrasebook.load("en"))
    assert f"you could say {hint.word}" in capsys.readouterr().out

    t.type("give me a hint", "animal 1")
    assert t.host.spymaster_view(Side.RED).hint is None
    assert t.type("give me a hint").startswith("A hint is for a spymaster who has a clue to give.")
    assert t.type("shadow", "review").count("The spymaster had a hint.") == 1


def test_the_rival_cannot_ask_for_a_hint(table):
    t = seated(table)
    t.send("give me a hint", Source.PAGE, seat=Side.BLUE)
    assert (t.accepted, t.view.notes) == (False, ())


@pytest.mark.parametrize(
    ("mode", "lines"),
    [("coop", []), ("duet", []), ("classic", ["you be the red guesser"]), ("coop", ["you be the spymaster"])],
)
def test_the_key_is_not_read_aloud_while_a_person_guesses_by_it(table, mode, lines):
    said = seated(table, mode).type(*lines, "read the key aloud")
    assert said.startswith("I read the key aloud only when")


def test_a_spymaster_alone_hears_the_key_and_a_hint_on_request(table):
    t = seated(table, "coop")
    t.type("you be the guesser")
    assert t.say("read the key aloud") == "Read the key aloud, for all to hear?"
    said = t.say("yes")
    assert all(word in said for word in WORDS)
    assert ", ".join(RED) in said
    assert t.type("give me a hint").startswith("A hint: you could say ")


def test_in_duet_only_the_persons_own_face_is_read(table):
    t = seated(table, "duet")
    said = t.type("you be my partner", "read the key aloud")
    assassins = said.split(".")[0]
    assert all(word in assassins for word in duet_words("assassin", "agent"))
    assert not any(word in assassins for word in duet_words("agent", "assassin"))
