"""All text on the pages comes from the phrase file."""

import re

from voicegame.language import phrasebook
from voicegame.screens.web.routes import STATIC


def test_the_html_holds_no_text_of_its_own():
    for page in STATIC.glob("*.html"):
        assert re.sub(r"<[^>]*>", "", page.read_text(encoding="utf-8")).split() == ["voicegame"]


def test_every_label_that_a_page_names_is_in_the_phrase_file():
    source = "".join(path.read_text(encoding="utf-8") for path in [*STATIC.glob("*.html"), *STATIC.glob("js/*")])
    named = set(re.findall(r'(?:data-(?:label|name|title)=|say\()"([\w.]+)"', source))
    english = phrasebook.load("en")
    assert len(named) > 50
    assert named - set(english.section("web")) - set(english.sayings) == set()


def test_a_saying_that_names_taps_stands_in_for_one_with_the_same_fields_or_more():
    sayings = phrasebook.load("en").sayings
    fields = {key: set(re.findall(r"\{(\w+)\}", str(saying))) for key, saying in sayings.items()}
    stand_ins = [key for key in sayings if key.startswith("tap.")]
    assert stand_ins
    assert [key for key in stand_ins if not fields[key] <= fields[key.removeprefix("tap.")]] == []
