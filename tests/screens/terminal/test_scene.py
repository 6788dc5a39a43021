import re
from dataclasses import replace
from random import Random

import segno
from hypothesis import given, settings
from hypothesis import strategies as st
from wcwidth import wcswidth

from voicegame.audio.problems import Problem
from voicegame.cli.opening import Start
from voicegame.host.snapshot import Light, Snapshot
from voicegame.language import phrasebook
from voicegame.rules import (
    Clue,
    GiveClue,
    Guess,
    Identity,
    Mode,
    Side,
    new_game,
    public_view,
    random_board,
    replay,
    spymaster_view,
)
from voicegame.screens.terminal.key import print_key
from voicegame.screens.terminal.pages import draw_invitation
from voicegame.screens.terminal.scene import Scene
from voicegame.screens.web.access import Invitation

EN = phrasebook.load("en")
WORDS = tuple(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy")
NAMES = {Side.RED: "red", Side.BLUE: "blue", Side.A: "Ana", Side.B: "Bo"}


def game_of(mode=Mode.CLASSIC, words=WORDS):
    return new_game(mode, random_board(words, mode, Random(1)))


def first(game, identity):
    return next(word for word, each in game.board.key(game.side).items() if each == identity)


def scene_of(game, **changes):
    snapshot = Snapshot(public_view(game), "", 1, "Go", NAMES, "", 1, "", Light.READY, None, False, (), None, (), ())
    scene = Scene(EN)
    scene.update(replace(snapshot, **changes))
    return scene


def lines(scene, width=80, height=23):
    return ["".join(text for _, text in line) for line in scene.draw(width, height)]


def card(scene, place, *size):
    """What is written on the card at that place of the board."""
    rows = re.split(r" *├.*┤", "\n".join(lines(scene, *size)))
    cells = [line.split("│")[1:] for line in rows[place // 5].splitlines() if "│" in line]
    return " ".join(filter(None, (line[place % 5].strip() for line in cells)))


def test_the_board_tells_the_turn_and_marks_only_what_is_revealed():
    game = game_of()
    word = first(game, game.side)
    game = replay(game, [GiveClue(Clue("tree", 2)), Guess(word)])
    scene = scene_of(game, say="It is yours.", heard="computer bark", light=Light.LISTENING, timer=65)
    for fact in ("TREE, 2", "1:05", "Guesses left: 2", "red 8", "blue 8", "It is yours.", "Listening", "computer bark"):
        assert fact in "\n".join(lines(scene))
    mark = {Side.RED: "◆ red", Side.BLUE: "● blue"}[game.side]
    assert [card(scene, place) for place in range(25)] == [w.upper() + f" {mark}" * (w == word) for w in WORDS]


def test_a_duet_bystander_is_marked_with_the_side_that_gave_the_clue():
    game = game_of(Mode.DUET)
    word = first(game, Identity.BYSTANDER)
    scene = scene_of(replay(game, [GiveClue(Clue("tree", 2)), Guess(word)]))
    assert card(scene, WORDS.index(word)) == f"{word.upper()} ○ from Ana"
    assert "Turns left: 8" in lines(scene)[1]


def test_the_final_key_of_duet_has_both_faces():
    game = game_of(Mode.DUET)
    scene = scene_of(game, final_key=(spymaster_view(game, Side.A), spymaster_view(game, Side.B)))
    for place, (a, b) in enumerate(zip(*game.board.faces, strict=True)):
        assert re.fullmatch(rf"WORD. . A:{a} . B:{b}", card(scene, place, 100, 35))


def test_the_longest_word_shows_whole_at_80_by_24_and_on_one_line_in_a_wide_window():
    word = "abcdefghij" * 4
    scene = scene_of(game_of(words=(word, *WORDS[1:])))
    assert card(scene, 0).replace(" ", "") == word.upper()
    assert card(scene, 0, 220, 50) == word.upper()
    assert "…" in "".join(lines(scene, 40, 12))


def test_every_word_of_a_long_reply_can_be_paged_to():
    reply = " ".join(f"item{number}" for number in range(300))
    scene, read = scene_of(game_of(), say=reply), []
    for page in range(int(re.search(r"Page 1 of (\d+)", lines(scene)[-1])[1])):
        scene.reply_page = page
        read += re.findall(r"item\d+", "\n".join(lines(scene)))
        assert "WORDY" in "".join(lines(scene))
    assert read == reply.split()


@settings(max_examples=40)
@given(st.text("a -猫é\x1b[2J\x9b\n\t\u202e\u0301<>{}", max_size=200), st.integers(1, 200), st.integers(1, 60))
def test_any_text_stays_text_inside_any_window(text, width, height):
    game = replay(game_of(words=(text, *WORDS[1:])), [GiveClue(Clue(text, 1))])
    drawn = lines(scene_of(game, say=text, heard=text, banner=text), width, height)
    assert all(line.isprintable() for line in drawn)
    if width >= 40 and height >= 12:
        assert len(drawn) == height
        assert max(map(wcswidth, drawn)) <= width


def test_both_spymasters_codes_fit_80_by_24():
    urls = {side: f"http://192.168.100.100:65000/key#{side}-123456" for side in (Side.RED, Side.BLUE)}
    invitation = Invitation("192.168.100.100:65000/key", dict.fromkeys(urls, "123456"), urls, 60)
    scene = scene_of(game_of())
    scene.page = lambda _, *size: draw_invitation(invitation, NAMES, EN, *size)
    assert "red: PIN 123456" in lines(scene)[1]
    for index, url in enumerate(urls.values()):
        texts = [[text for style, text in line if style == "class:qr"] for line in scene.draw(80, 23)]
        rows = [[char in dark for char in text[index]] for text in texts if text for dark in (" ▄", " ▀")]
        assert [bytearray(row[2:-2]) for row in rows[2:-3]] == list(segno.make_qr(url, error="l").matrix)
    assert "█" not in "".join(lines(scene, 60, 15))


def test_the_plain_key_has_the_assassin_then_ones_own_agents_and_nothing_covered(capsys):
    game = game_of()
    covered, assassin = first(game, game.side), first(game, Identity.ASSASSIN)
    view = spymaster_view(replay(game, [GiveClue(Clue("tree", 2)), Guess(covered)]), Side.BLUE)
    print_key(view, EN, plain=True)
    _, *printed = capsys.readouterr().out.splitlines()
    assert [line for line in printed if line.endswith(":")] == ["assassin:", "blue:", "red:", "bystander:"]
    assert printed[1] == "{}, row {}, column {}".format(assassin, *view.public.position(assassin))
    assert {line.split(",")[0] for line in printed if "," in line} == set(WORDS) - {covered}


def test_missing_devices_do_not_push_the_opening_off_the_screen(table, home):
    (home / "games.sqlite").write_text("not a database" * 100)
    t, scene = table(start=Start(), interviews=True), Scene(EN)

    def shown():
        scene.update(t.state)
        return " ".join("".join(text for line in scene.draw(200, 40) for _, text in line).split())

    t.host.report(Problem.NO_SPEAKER)
    t.host.report(Problem.NO_MICROPHONE)
    t.wait_for(lambda: "no microphone" in t.state.say)
    assert re.search("are damaged.*no loudspeaker.*no microphone", shown())
    assert shown().count("Which game") == 1
    t.type("score")
    assert "loudspeaker" not in shown()
