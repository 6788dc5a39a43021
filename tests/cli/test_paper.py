import json
import re
import shlex
from random import Random

import pytest
import typer
from pypdf import PdfReader
from typer.testing import CliRunner

from tests.refusals import refused
from voicegame.cli.paper import print_boards
from voicegame.language import phrasebook
from voicegame.rules import Mode, Side, random_board
from voicegame.screens.paper.games import PrintedGame
from voicegame.screens.paper.pack import write_game_in_play
from voicegame.words.boards import read_board
from voicegame.words.codes import board_for
from voicegame.words.lists import read_words

WORDS = (
    *[
        "Ærlig",
        "Øl",
        "Ål",
        "Čebela",
        "Šola",
        "Žaba",
        "<b>x</b>",
        "a(b)\\c",
        "привет",
        "lemon",
        "piano",
        "river",
        "moon",
    ],
    *["spider", "whale", "castle", "tiger", "horse", "candle", "bark", "penguin", "dolphin", "apple", "glass", "train"],
)
CODE = r"\d{3} \d{3} \d{3}"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "game.pdf"


def run(out, *options):
    app = typer.Typer()
    app.command()(print_boards)
    result = CliRunner().invoke(app, ["--out", str(out), *map(str, options)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [page.extract_text() for page in PdfReader(out).pages]


def board_file(folder, mode=Mode.CLASSIC, seed=1, words=WORDS):
    path = folder / "board.json"
    path.write_bytes(PrintedGame(random_board(words, mode, Random(seed)), mode, None).board_file())
    return path


def printed_key(page):
    return dict(re.findall(r"^(.+)\n\S (red|blue|agent|bystander|assassin)$", page, re.MULTILINE))


def test_page_one_has_the_words_as_they_are_spelt_with_row_and_column_labels(out):
    lines = run(out, "--board", board_file(out.parent))[0].replace(" ", "\n").splitlines()
    assert [line for line in lines if line in WORDS] == list(WORDS)
    assert all(lines.count(label) >= 2 for label in "12345")


@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DUET])
def test_page_one_and_the_metadata_are_the_same_whatever_the_key(out, mode):
    seen = []
    for seed in (1, 5):  # different starters too
        key_page = run(out, "--board", board_file(out.parent, mode, seed), "--mode", mode)[2]
        pdf = PdfReader(out)
        seen.append((pdf.pages[0].get_contents().get_data(), pdf.pages[0].mediabox, dict(pdf.metadata), key_page))
    assert seen[0][:3] == seen[1][:3]
    assert seen[0][3] != seen[1][3]


def test_the_code_is_on_the_keys_page_alone_and_stands_for_what_is_printed(out):
    grid, back, key = run(out, "--seed", 3)
    board, mode, language = board_for(re.search(CODE, key)[0])
    assert (mode, language) == (Mode.CLASSIC, "en")
    assert printed_key(key) == board.key(Side.RED)
    assert all(word in grid for word in board.words)
    assert not re.search(r"\d{3}|[◆●○✖]", grid + back)


def test_printed_double_sided_every_board_and_duet_face_has_a_sheet_of_its_own(out):
    pages = run(out, "--mode", "duet", "--games", 2, "--seed", 1)
    assert set(pages[1::2]) == {phrasebook.load("en").say("paper.blank")}
    first, second, *keys = pages[::2]
    assert not printed_key(first + second)
    boards = [board_for(re.search(CODE, page)[0])[0] for page in keys[::2]]
    assert list(map(printed_key, keys)) == [board.key(side) for board in boards for side in (Side.A, Side.B)]
    assert boards[0].words != boards[1].words


def test_xxl_puts_each_column_on_a_sheet_of_the_chosen_paper(out):
    pages = run(out, "--board", board_file(out.parent), "--size", "xxl", "--paper", "Letter", "--one-sided")
    assert [[word for word in page.split() if word in WORDS] for page in pages[:5]] == [
        list(WORDS[column::5]) for column in range(5)
    ]
    assert list(PdfReader(out).pages[0].mediabox) == [0, 0, 612, 792]


@pytest.mark.parametrize(("mode", "seed"), [(Mode.CLASSIC, 1), (Mode.CLASSIC, 5), (Mode.DUET, 1)])
def test_large_print_is_18_points_or_more_with_nothing_on_top_of_anything(out, mode, seed):
    run(out, "--board", board_file(out.parent, mode, seed), "--mode", mode, "--size", "large", "--one-sided")
    for page in PdfReader(out).pages:
        content = page.get_contents()
        sizes = {float(args[1]) for args, op in content.operations if op == b"Tf"} - {12}  # ReportLab's initial font
        places = [(round(args[4]), round(args[5])) for args, op in content.operations if op == b"Tm"]
        assert min(sizes) >= 18
        assert len(set(places)) == len(places)


def test_a_list_of_ones_own_gets_a_board_file_that_starts_the_printed_game(out):
    (words := out.with_name("own.txt")).write_text("\n".join(WORDS), encoding="utf-8")
    key = run(out, "--wordlist", words, "--mode", "coop")[2]
    options = shlex.split(key.partition("voicegame play")[2].splitlines()[0])
    assert options[:2] == ["--mode", "coop"]
    assert read_board(out.with_name(options[-1]), Mode.COOP).key(Side.RED) == printed_key(key)


def test_a_seed_fixes_the_file_and_without_one_the_deal_varies(out):
    assert run(out, "--seed", 7) == run(out, "--seed", 7) != run(out) != run(out)


def test_the_settings_choose_the_paper_the_list_and_the_wake_word(out, home):
    settings = '[screen]\npaper = "letter"\n[game]\nwordlists = "easy"\n[hearing]\nwake_word = "jarvis"'
    (home / "config.toml").write_text(settings)
    key = run(out)[2]
    assert "jarvis, code" in key
    assert set(printed_key(key)) <= set(read_words("easy"))
    assert list(PdfReader(out).pages[0].mediabox) == [0, 0, 792, 612]


def test_the_game_in_play_is_printed_with_each_face_on_its_own_card(out):
    board = random_board(WORDS, Mode.DUET, Random(1))
    write_game_in_play(out, board, Mode.DUET, phrasebook.load("en"), "a4")
    keys = [printed_key(page.extract_text()) for page in PdfReader(out).pages[::2]]
    assert keys == [{}, board.key(Side.A), board.key(Side.B)]
    assert list(out.parent.iterdir()) == [out]


@pytest.mark.parametrize("word", ["猫", "שלום"])
def test_a_word_that_cant_be_printed_is_named_and_the_old_file_stays(out, word):
    out.write_bytes(b"old")
    with refused(word):
        run(out, "--board", board_file(out.parent, words=(*WORDS[1:], word)))
    assert out.read_bytes() == b"old"


def test_a_failed_write_leaves_nothing_behind(out):
    out.mkdir()
    with refused("Can't write"):
        run(out)
    assert list(out.parent.iterdir()) == [out]


def test_the_board_file_is_never_overwritten(out):
    board = board_file(out.parent)
    with refused("PDF"):
        run(board, "--board", board)
    assert json.loads(board.read_bytes())["words"] == list(WORDS)


def test_one_board_makes_no_pack(out):
    with refused("--games"):
        run(out, "--board", board_file(out.parent), "--games", 2)
