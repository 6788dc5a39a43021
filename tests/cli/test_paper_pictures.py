import re

import pytest
from PIL import ImageChops
from pypdf import PdfReader

from tests.cli.test_paper import CODE, run
from tests.picture_board import KEY, known_cards
from tests.table import write_board


def has_colour(page):
    channels = (each.image.convert("RGB").split() for each in page.images)
    return any(ImageChops.difference(red, blue).getbbox() for red, _, blue in channels)


@pytest.mark.slow
def test_page_one_has_twenty_drawings_their_names_and_the_credit_in_colour_or_without(tmp_path):
    out, board = tmp_path / "game.pdf", write_board(tmp_path / "board.json", words=known_cards(), key=KEY)
    first, key = run(out, "--board", board, "--one-sided")
    assert all(name in first for name in known_cards()) and "OpenMoji" in first
    assert "assassin" not in first and "assassin" in key
    assert len(PdfReader(out).pages[0].images) == 20 and has_colour(PdfReader(out).pages[0])
    run(out, "--board", board, "--black-and-white")
    assert not has_colour(PdfReader(out).pages[0])


@pytest.mark.slow
def test_the_code_on_a_sheet_of_pictures_starts_that_game_in_the_tables_language(tmp_path, table):
    first, key = run(tmp_path / "game.pdf", "--pictures", "--mode", "coop", "--one-sided", "--language", "nb")
    game = table(settings={"game.language": "nb"})
    game.type(f"kode {re.search(CODE, key)[0]}")
    assert game.view.mode == "coop" and len(game.state.pictures) == 20
    assert all(name in first for name in game.view.words)
    game.type("omkamp")
    assert game.view.has_pictures and not all(name in first for name in game.view.words)
