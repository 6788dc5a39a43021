"""What key presses ask of the host, on the full screen and in plain mode."""

from threading import Event, Thread
from unittest.mock import Mock

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from tests.table import WORDS
from voicegame.host.requests import Notice
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Intent
from voicegame.rules import Side
from voicegame.screens.terminal import peek
from voicegame.screens.terminal.fullscreen import FullScreen
from voicegame.screens.terminal.plain_keys import PlainKeys

F2, F5, F8, F12, ESCAPE = "\x1bOQ", "\x1b[15~", "\x1b[19~", "\x1b[24~", "\x1b"


def full_screen(host):
    FullScreen(host, phrasebook.load("en"), lambda *shown: peek.Peek(host, *shown)).run()


def plain(host):
    stopped = Event()
    with PlainKeys(host, lambda _: None, stopped.set).taken() as read:
        reader = Thread(target=read, daemon=True)
        reader.start()
        assert stopped.wait(60)
        reader.join(60)


@pytest.fixture
def press(table):
    """Press keys at a screen, and return what it asked of a real host."""

    def press(screen, keys):
        host = Mock(wraps=table().host)
        with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
            keyboard.send_text(keys)
            keyboard.close()
            screen(host)
        calls = [call for call in host.method_calls if call[0] in ("submit", "push_to_talk")]
        return [getattr(args[0], "said", args[0]) if args else name for name, args, _ in calls]

    return press


on_both = pytest.mark.parametrize("screen", [full_screen, plain])


@on_both
def test_a_line_is_sent_as_edited_and_an_empty_one_is_push_to_talk(press, screen):
    assert press(screen, "blåbæx\x7fr 2\r\r") == ["blåbær 2", "push_to_talk"]


@on_both
def test_function_keys_step_the_earphone_without_disturbing_the_line(press, screen):
    steps = [Intent(act) for act in (Act.KEY_GROUP, Act.KEY_NEXT, Act.KEY_SWAP)]
    assert press(screen, f"tr{F5}{F8}{F12}ee 2\r") == [*steps, "tree 2"]


@on_both
def test_escape_stops_the_voice(press, screen):
    assert press(screen, ESCAPE + F5) == [Intent(Act.STOP), Intent(Act.KEY_GROUP)]


@on_both
def test_25_pasted_lines_are_one_entry(press, screen):
    assert press(screen, "\r".join(WORDS) + "\r") == ["\n".join(WORDS)]


def test_a_paste_that_the_terminal_marks_waits_for_enter(press):
    paste = "\x1b[200~pirate\r\nrocket\n\x1b[201~"
    assert press(full_screen, paste) == []
    assert press(full_screen, paste + "\r") == ["pirate\nrocket"]


def test_the_table_is_told_whose_key_is_coming(press):
    assert press(full_screen, f"{F2}2") == [Notice("key_on_screen", {"side": Side.RED})]


@pytest.mark.parametrize("keys", [F2 * 2 + "1", F2 + "\r1", F2 + "3", F2 + "\x1b[200~12\x1b[201~"])
def test_no_slip_of_the_hand_asks_for_the_key(press, keys):
    assert press(full_screen, keys) == []


def test_the_key_shows_only_after_the_warning_and_hides_by_itself(table, monkeypatch):
    game = table("duet")

    def at(seconds):
        monkeypatch.setattr(peek, "monotonic", lambda: seconds)

    def assassins():
        return "".join(text for line in look.draw(80, 20) for _, text in line).count("assassin")

    at(0)
    look = peek.Peek(game.host, game.state, game.host.evening.phrasebook)
    assert look.press("2")
    at(3.9)
    assert assassins() == 0
    at(23.9)
    assert (assassins(), look.is_over(game.state)) == (3, False)
    at(24)
    assert look.is_over(game.state)


def test_a_new_game_ends_a_look_at_the_key(table):
    game = table()
    look = peek.Peek(game.host, game.state, game.host.evening.phrasebook)
    look.press("1")
    assert not look.is_over(game.state)
    game.type("rematch")
    assert look.is_over(game.state)
