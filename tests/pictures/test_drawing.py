from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from typer import BadParameter

from voicegame.pictures import sheets
from voicegame.pictures.deck import Card, Part, deck
from voicegame.pictures.drawing import png, svg

SIDE = 100
SHAPES = {"svg", "g", "path", "line", "polyline", "polygon", "circle", "ellipse", "rect"}


def pixels(card, **options):
    return np.asarray(Image.open(BytesIO(png(card, SIDE, **options))).convert("RGBA"), dtype=int)


def scene(*parts):
    return Card("scene", tuple(map(Part.parse, parts)))


@pytest.mark.slow
def test_every_scene_fills_its_card_and_stays_inside_it():
    for card in deck().values():
        rows, columns = np.nonzero(pixels(card)[..., 3])
        assert max(np.ptp(rows), np.ptp(columns)) > 0.85 * SIDE, card.id
        assert min(rows.min(), columns.min()) > 0 and max(rows.max(), columns.max()) < SIDE - 1, card.id


@pytest.mark.slow
def test_every_drawing_is_shapes_alone_and_so_is_safe_in_a_page():
    for card in deck().values():
        for element in ElementTree.fromstring(svg(card)).iter():
            assert element.tag.rpartition("}")[2] in SHAPES, card.id
            assert not any(name in ("id", "style") or name.endswith("href") for name in element.attrib), card.id


@pytest.mark.slow
def test_black_and_white_has_no_colour_and_covers_the_same_ground():
    for card in deck().values():
        grey = pixels(card, colour=False)
        assert np.ptp(grey[..., :3], axis=2).max() == 0, card.id
        assert np.array_equal(grey[..., 3], pixels(card)[..., 3]), card.id


@pytest.mark.parametrize("colour", [True, False])
def test_a_thing_in_front_hides_the_lines_behind_it(colour):
    def darkest_in_the_middle(card):
        return pixels(card, colour=colour)[45:55, 45:55, 0].min()

    assert darkest_in_the_middle(scene("egg 50 50 100", "web 50 50 100")) < 50
    assert darkest_in_the_middle(scene("web 50 50 100", "egg 50 50 100")) > 200


def test_flip_mirrors_a_thing_and_top_cuts_it():
    whole, flipped, cut = (pixels(scene(f"giraffe 50 50 100{how}"))[..., 3] for how in ("", " flip", " top 50"))
    assert np.abs(whole[:, ::-1] - flipped).mean() < np.abs(whole - flipped).mean() / 5
    assert np.ptp(np.nonzero(cut)[1]) > np.ptp(np.nonzero(cut)[0]), "without its legs it is wider than tall"


def test_a_scene_off_the_stage_is_refused():
    with pytest.raises(ValueError, match="on the stage"):
        svg(scene("owl 900 900 100"))


@pytest.mark.slow
def test_contact_sheets_hold_twenty_cards_each(tmp_path):
    sheets.main(tmp_path, list(deck())[:21])
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cards-01.png", "cards-02.png"]
    with pytest.raises(BadParameter, match="owl-toaster"):
        sheets.main(tmp_path, ["owl-toaster"])
