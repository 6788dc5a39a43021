"""A fourth language is the files that docs/languages.md lists, and no code."""

import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from fnmatch import fnmatch
from pathlib import Path

import pytest

from tests.game import run, typed
from tests.table import write_board
from voicegame.folders import BUNDLED
from voicegame.host.evening.overviews import overview
from voicegame.language.phrasebook import PHRASES, load

DOC = (BUNDLED / "docs/languages.md").read_text("utf-8")
LISTED = dict(re.findall(r"(?m)^\| `(.*?)` \| (yes|no) \|", DOC))  # each file, and whether it is needed
COMMANDS = re.findall(r"(?m)^ +python (-.*CODE.*)", DOC)
ENGLISH = load("en")  # Danish borrows most of its sayings

# In the order of the known board: nine red, eight blue, seven bystanders and the assassin. Then some to spare.
WORDS = """hest æble banan raket blyant elefant giraf vindue jakke guitar bjerg flaske have kamera stige pude handske
    lampe skildpadde kurv spejl motor kuffert sommerfugl cykel skov strand kirke gaffel tæppe nøgle måne ørred vulkan
    dronning pingvin trompet paraply chokolade hospital""".split()  # noqa: SIM905
EXAMPLES = """
[clue]
Mit stikord er {clue}, og tallet er {n}.
Så siger jeg {clue}, {n}.
[guess]
Jeg tror vi tager {word}.
Så tager vi {word}.
Lad os prøve {word}.
[end_turn]
Vi stopper her.
Nu tør vi ikke mere.
[talk]
Er der mere kaffe?
Hvem har taget min stol?
"""
COMMAND_MADE = None


def english(path, *changes):
    text = (BUNDLED / path.replace("CODE", "en")).read_text("utf-8")
    for pattern, replacement in changes:
        text, count = re.subn(f"(?m)^{pattern}", replacement, text, count=1)
        assert count, pattern
    return {Path(path).name: text}


# For each row of the table, the names of its files and the text to add to them.
DANISH = {
    "wordlists/CODE.txt": lambda _: {"CODE.txt": "\n".join(["# language: da", *WORDS])},
    "voicegame/language/phrases/CODE/language.toml": lambda path: english(
        path,
        ("name = .*", 'name = "Dansk"'),
        ("whisper = .*", 'whisper = "da"'),
        ("voice = .*", 'voice = "da"'),
        ("encoder = .*", ""),
        ("3 = .*", '3 = ["tre"]'),
    ),
    "voicegame/language/phrases/CODE/hear.toml": lambda path: english(
        path, (r"guess = \[", 'guess = ["[vi] gætter [på] {word}",'), (r"end_turn = \[", 'end_turn = ["vi melder pas",')
    ),
    "voicegame/language/phrases/CODE/*.toml": lambda _: {
        file.name: file.read_text("utf-8").replace("{word} is red.", "{word} er rød.")
        for file in (PHRASES / "en").iterdir()
        if file.stem not in ("language", "hear")
    },
    "voicegame/language/examples/CODE/*.txt": lambda _: {"family.txt": EXAMPLES},
    "voicegame/language/talk/fitted/CODE/*": COMMAND_MADE,
    "wordlists/editions/*-CODE.json": COMMAND_MADE,
    "voicegame/words/definitions/CODE.txt": lambda _: {"CODE.txt": "hest: stort ridedyr; springer i skak"},
    "voicegame/words/morphology.toml": lambda _: {"morphology.toml": '\n[da]\nirregular = ["hest krikker"]\n'},
    "voicegame/pictures/texts/CODE.toml": lambda path: {"CODE.toml": english(path)["CODE.toml"]},
    "voicegame/players/associations/CODE/*.txt": lambda _: {"list.txt": "æble: gift frugt\nbanan: gift frugt"},
    "voicegame/players/unfit.toml": lambda _: {"unfit.toml": '\nda = "gift"\n'},
    "voicegame/hearing/engines/whisper/likely_clues/CODE.txt": COMMAND_MADE,
}


def add(project, needed):
    for path in (path for path in LISTED if LISTED[path] == needed and DANISH[path]):
        (folder := project / Path(path.replace("CODE", "da")).parent).mkdir(exist_ok=True)
        for name, text in DANISH[path](path).items():
            with (folder / name.replace("CODE", "da")).open("a", encoding="utf-8") as file:
                file.write(text)


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A copy with the needed files of Danish. `python -m` finds it first, as it is the working folder."""
    for folder in ("voicegame", "fitting", "wordlists"):
        shutil.copytree(BUNDLED / folder, tmp_path / folder)
    shutil.copy(BUNDLED / "config.toml", tmp_path)
    write_board(tmp_path / "board.json", words=WORDS[:25])
    add(tmp_path, "yes")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def play(*lines, language="da"):
    return dict(zip(lines, typed("--language", language, "--board", "board.json", lines=lines)[1:], strict=True))


def test_the_doc_lists_every_file_that_slovenian_has_and_danish_is_given_just_those():
    files = [path for folder in ("voicegame", "wordlists") for path in (BUNDLED / folder).rglob("*") if path.is_file()]
    its = [
        name
        for path in files
        if re.search(r"[/-]sl[/.]", name := path.relative_to(BUNDLED).as_posix())
        or (path.suffix == ".toml" and PHRASES not in path.parents and "sl" in tomllib.loads(path.read_text("utf-8")))
    ]
    patterns = [path.replace("CODE", "sl") for path in LISTED]
    assert [name for name in its if not any(fnmatch(name, pattern) for pattern in patterns)] == []
    assert [pattern for pattern in patterns if not any(fnmatch(name, pattern) for name in its)] == []
    assert set(DANISH) == set(LISTED)


@pytest.mark.parametrize("code", ["en", "nb", "sl"])
def test_the_doc_explains_every_table_and_field_of_a_language(code):
    tables = tomllib.loads((PHRASES / code / "language.toml").read_text("utf-8"))
    assert [name for name in [*(f"[{table}]" for table in tables), *tables["language"]] if f"`{name}`" not in DOC] == []


@pytest.mark.slow
def test_with_the_needed_files_a_game_is_played_and_each_missing_feature_says_so(project):
    lacking = {
        "play with pictures": ENGLISH.say("pictures.no_texts"),
        "you be the spymaster": ENGLISH.say("computer.no_table"),
        "what does hest mean": ENGLISH.say("meaning.unknown", word="hest"),
    }
    states = play(*lacking, "dyr tre", "vi gætter på hest", "vi melder pas", "mere kaffe tre", "no", "hjul 1", "cykel")
    for line, saying in lacking.items():
        assert saying in states[line]["say"]
    assert states["dyr tre"]["clue"] == {"word": "dyr", "number": 3}
    assert "Hest er rød." in states["vi gætter på hest"]["say"]
    assert (states["mere kaffe tre"]["clue"], states["mere kaffe tre"]["say"][-1]) == (None, "?")
    assert states["cykel"]["winner"] == "red"

    assert "The language is dansk" in play("play in Danish", language="en")["play in Danish"]["say"]
    assert ENGLISH.say("print.board_files") in run("print", "--language", "da", check=True).stdout
    assert run("print", "--language", "da", "--pictures").stderr == f"{ENGLISH.say('pictures.no_texts')}\n"


@pytest.mark.slow
def test_each_further_file_adds_its_feature(project):
    add(project, "no")
    for command in COMMANDS:
        subprocess.run([sys.executable, *shlex.split(command.replace("CODE", "da"))], check=True)
    assert [path for path in LISTED if not list(project.glob(path.replace("CODE", "da")))] == []

    [edition] = project.glob("wordlists/editions/*-da.json")
    body = f"{edition.name[:2]}00000"
    endings = (f"{body}{last:02}" for last in range(100))
    code = next(each for each in endings if sum(place * int(digit) for place, digit in enumerate(each, 1)) % 11 == 0)
    states = play(
        *("what does hest mean", "you be the red spymaster", "så tager vi banan", "yes", "krikker"),
        *("play with pictures", "new game", "yes yes", f"code {code}"),
    )
    assert "springer i skak" in states["what does hest mean"]["say"]
    assert states["you be the red spymaster"]["clue"]["word"] == "frugt"
    assert list(states["krikker"]["revealed"]) == ["banan", "hest"]
    assert len(states["yes yes"]["words"]) == 20
    assert set(states[f"code {code}"]["words"]) <= set(WORDS)


def test_the_start_screen_offers_the_computer_in_each_language_that_has_a_table(table):
    assert overview(table().host.evening).choices.computer_languages == ("en", "nb", "sl")
