"""The whole game in Norwegian and Slovenian."""

import json
import re
import socket

import pytest
from pypdf import PdfReader

from tests.game import run, typed
from tests.screens.web.party import Party
from tests.table import write_board
from tests.words.test_lists import REFUSED
from voicegame.cli.models import progress_bar
from voicegame.downloads.store import Progress
from voicegame.host.keys.handout import WAYS
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Expect, Intent
from voicegame.language.phrasebook import load
from voicegame.pictures.drawing import CREDIT
from voicegame.rules import Mode, Phase
from voicegame.words.clashes import reserved_clashes
from voicegame.words.lists import read_words

# In the order of the known board: nine red, eight blue, seven bystanders and the assassin.
BOARDS = {
    "nb": """hjort snømann eple banan rakett blyant elefant sjiraff vindu jakke gitar fjell flaske hage kamera stige
        pute hanske lampe skilpadde kurv speil motor koffert sykkel""",
    "sl": """miza žaba jabolko banana raketa svinčnik reka želva okno srajca kitara gora zdravnik kozarec letalo kamera
        lestev blazina kladivo sveča čebela košara ogledalo motor pajek""",
}
NAMES = {"voicegame", "portaudio", "espeak", "ng", "bluetooth", "usb", "qr", "pin", "enter", "esc", "pgup", "pgdn"}
NAMES |= {"iphone", "ipad", "android", "firefox", "microsoft", "visual", "windows", "textedit"}
FORMATS = {"utf", "csv", "wav", "mb", "json", "toml", "pdf", "txt"}
SPELT_AS_IN_ENGLISH = {
    "nb": """agent at be best for form format full hint hold like listen min over pass pause port private program
        send sent side start tap terminal test time timer to""",
    "sl": "agent ana banana disk do duet in list me min minute model more program so to",
}

# The typed lines, and the winner.
GAMES = {
    ("nb", Mode.CLASSIC): (
        """hjelp | les brettet | tre: 2 | nei, tre tre | protest | godta | hjorten | hvor er eplet | stav snømann |
        hva er igjen | stillingen | pass | snømannen 1 | hjelp | dekk banan | gevir syv | andre rad, tredje kolonne |
        angre | hva er hintet | pause | spill videre | gamle hint | sykkelen | oppsummering | vis nøkkelen""",
        "blue",
    ),
    ("nb", Mode.COOP): (
        """hjelp | jeg heter Kari | frukt én | eplet | pass | hjelp | dekk banan | dekk fjellet | stillingen |
        hjorten 2 | avvis | dekk jakka | alt ubegrenset | hjort | snømann | banan | rakett | blyant | elefant |
        sjiraff | vindu | rekorden | oppsummering | vis nøkkelen""",
        "players",
    ),
    ("nb", Mode.DUET): (
        """hjelp | frukt to | eple | jakke | les brettet | hjorten 1 | avvise | stillingen | hvor var vi | rask en |
        hva er funnet | sykkel | oppsummering | vis nøkkelen""",
        "nobody",
    ),
    ("sl", Mode.CLASSIC): (
        """pomoč | preberi ploščo | drevo dva | ne, drevo tri | ugovor | dovolim | žabo | kje je jabolko | črkuj mizo |
        kaj je ostalo | rezultat | konec poteze | mize 1 | pomoč | pokrij banano | voda dve |
        druga vrstica, tretji stolpec | razveljavi | kaj je namig | premor | nadaljuj igro | stari namigi | pajka |
        pregled | pokaži ključ""",
        "blue",
    ),
    ("sl", Mode.COOP): (
        """pomoč | jaz sem Ana | sadje ena | jabolko | konec | pomoč | pokrij banano | pokrij goro | rezultat | mize 2 |
        zavrnem | pokrij srajco | vse neomejeno | mizo | žabo | banano | raketo | svinčnik | reko | želvo | okno |
        rekord | pregled | pokaži ključ""",
        "players",
    ),
    ("sl", Mode.DUET): (
        """pomoč | sadje dve | jabolko | srajco | preberi ploščo | mize 1 | zavrnemo | rezultat | kje sva ostala |
        mreža ena | kaj je najdeno | pajka | pregled | pokaži ključ""",
        "nobody",
    ),
}

# What the examples quoted in each saying must be understood as.
EXAMPLES = {
    "turn.guess_on": "end_turn",
    "turn.ruling": "allow reject",
    "turn.ruling_table": "allow reject",
    "turn.penalty_short": "skip allow",
    "over.next": "rematch review show_key undo",
    "over.next_short": "rematch review undo",
    "refusal.has_clue": "no",
    "refusal.paused": "resume",
    "ask.yes_or_no": "yes no",
    "ask.try_position": "guess",
    "help.clue": "clue",
    "help.guess": "guess",
    "help.pass": "end_turn",
    "help.undo": "undo",
    "help.sudden_death": "guess",
    "evening.paused": "resume",
    "evening.bad_code": "code",
    "key.by_phones": "invite",
    "key.printed": "code",
    "key.phones_off": "use_phones",
    "earphone.none": "use_earphone",
    "earphone.not_chosen": "use_earphone",
    "computer.waits": "end_turn",
    "lesson.start": "clue",
    "lesson.guess": "guess yes",
    "lesson.more": "end_turn",
    "terminal.hint_typed": "help",
    "paper.start_code": "code",
    "computer.offer_aloud": "key_aloud",
    "computer.not_aloud": "use_earphone",
    "timer.none": "timer",
    "evening.kept": "undo",
    "evening.start_screen": "play_classic",
    "evening.no_browser": "use_phones",
    "teams.none": "name_team join_team",
    "meaning.swap": "swap",
    "key.on_screen": "invite",
    "pictures.opening_pictures": "describe",
    "for_pictures.help.guess": "guess",
    "for_own_pictures.help.guess": "guess",
}
# These quote the start of a command, which a card's word must follow.
OPENERS = {
    "set_up.listen_open": "guess",
    "swap.which": "swap",
    "for_pictures.swap.which": "swap",
    "meaning.which": "define",
}
NO_COMMANDS = ("set_up.foreign_list", "phone.https_ios_steps")  # a list's name, and a link in Safari

each_language = pytest.mark.parametrize("code", BOARDS)


def words_in(text):
    without_fields_and_commands = re.sub(r"\{\w+\}|voicegame \w+|--[\w=]+", " ", text)
    return set(re.findall(r"[^\W\d_]{2,}", without_fields_and_commands.casefold()))


def all_sayings(code):
    sayings = [saying for key, saying in load(code).sayings.items() if key not in ("lesson.words", "demo.clues")]
    return " ".join(saying if isinstance(saying, str) else " ".join(saying.values()) for saying in sayings)


def english_in(text, code):
    return (words_in(text) & words_in(all_sayings("en"))) - NAMES - FORMATS - words_in(SPELT_AS_IN_ENGLISH[code])


@pytest.fixture
def seated(table):
    return lambda code: table(words=BOARDS[code].split(), settings={"game.language": code})


@pytest.mark.slow
@pytest.mark.parametrize(("code", "mode"), GAMES)
def test_a_whole_typed_game_is_understood_and_no_english_appears_in_it(tmp_path, code, mode):
    (script, winner), book = GAMES[code, mode], load(code)
    board = write_board(tmp_path / "board.json", mode, BOARDS[code].split())
    lines = [line.strip() for line in script.split("|")]
    states = typed("--language", code, "--mode", mode, "--board", board, lines=lines)
    said = " ".join(state["say"] for state in states)
    assert states[-1]["winner"] == winner
    assert book.say("judge.invalid") in said
    assert book.say("identity.bystander") in states[-1]["say"].lower()
    for not_understood in ("ask.unclear", "ask.unclear_short", "refusal.not_now", "refusal.game_over"):
        assert book.say(not_understood) not in said
    assert english_in(said, code) == set()


@each_language
def test_a_pasted_list_is_refused_with_its_cause_in_the_games_language(seated, code):
    table, causes = seated(code), set()
    for text in REFUSED.values():
        reply = table.send(Intent(Act.WORD_LIST, text), Source.PAGE)
        assert reply.startswith(load(code).say("evening.bad_words", reason=""))
        assert english_in(reply, code) - words_in(text) == set()
        causes.add(reply)
    assert len(causes) >= len(REFUSED) - 1  # two of them are tables


@pytest.mark.slow
@pytest.mark.parametrize(("code", "lines"), [("nb", "bruk mobil|bruk papir"), ("sl", "uporabi telefon|uporabi papir")])
def test_phones_and_paper_fail_in_the_games_language(home, code, lines):
    board = write_board(home / "board.json", words=["猫", *BOARDS[code].split()[1:]])
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        (home / "config.toml").write_text(f"[screen]\nport = {port}")
        _, phones, paper = typed("--language", code, "--board", board, lines=lines.split("|"))
    assert load(code).say("fault.port_taken", port=port) in phones["say"]
    assert "U+732B" in paper["say"]
    assert english_in(phones["say"] + paper["say"], code) == set()


@pytest.mark.slow
@each_language
def test_a_word_list_that_stops_the_game_from_starting_is_refused_in_its_language(tmp_path, code):
    (path := tmp_path / "mine.txt").write_text("zebra")
    done = run("play", "--typed", "--language", code, "--wordlist", path)
    assert (done.returncode, done.stderr) == (1, f"{path}: {load(code).say('fault.too_few', number=1)}\n")


@each_language
def test_a_download_is_shown_in_the_games_language(code, capsys):
    with progress_bar(code) as show:
        for stage in ("waiting", "downloading", "unpacking", "ready"):
            show(Progress("minilm", stage, 1, 2))
    shown = capsys.readouterr().err
    assert (shown.count("\n"), english_in(shown, code)) == (4, set())


@each_language
def test_no_saying_or_label_is_english(code):
    assert english_in(all_sayings(code), code) == set()


@pytest.mark.slow
@each_language
@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.DUET])
def test_no_english_is_printed(tmp_path, code, mode):
    run("print", "--language", code, "--mode", mode, "--seed", 1, "--out", tmp_path / "game.pdf", check=True)
    text = " ".join(page.extract_text() for page in PdfReader(tmp_path / "game.pdf").pages)
    assert load(code).say("paper.code_secret") in text
    assert english_in(text, code) - set(read_words(code)) == set()


@pytest.mark.slow
@each_language
def test_the_pages_get_no_english_label(seated, home, code):
    party = Party(seated(code), home)
    try:
        with party.connect() as page:
            wording = json.loads(next(page))
    finally:
        party.web.stop()
    assert (wording["language"], wording["labels"]["yes"]) == (code, load(code).say("web.yes"))
    assert english_in(" ".join(wording["labels"].values()).replace(CREDIT, ""), code) == set()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "clue", "phase"),
    [
        ("nb", "hjorten", Phase.COVER),
        ("nb", "gevir", Phase.GUESS),
        ("nb", "snø", Phase.RULING),
        ("sl", "mize", Phase.COVER),
        ("sl", "stol", Phase.GUESS),
    ],
)
def test_an_inflection_is_penalised_and_a_part_of_a_compound_is_ruled_on(seated, code, clue, phase):
    table = seated(code)
    table.type(f"{clue} 2")
    assert table.view.phase is phase


@pytest.mark.slow
@pytest.mark.parametrize(("code", "guess", "word"), [("nb", "hjorten", "hjort"), ("sl", "žabo", "žaba")])
def test_an_inflected_guess_reveals_its_word(seated, code, guess, word):
    table = seated(code)
    table.type("safari 2", guess)
    assert list(table.view.revealed) == [word]


@pytest.mark.parametrize(("code", "line"), [("nb", "2. rad, 3. kolonne"), ("sl", "2. vrstica, 3. stolpec")])
def test_a_place_may_be_written_with_ordinal_digits(code, line):
    assert load(code).parse(line, Expect.GUESS) == Intent(Act.GUESS, row=2, column=3)


@each_language
def test_every_example_that_the_game_quotes_is_understood(code):
    book = load(code)
    fields = {"wake": f"{book.wake_word}, ", "wake_word": book.wake_word, "code": "123 456 789"}
    fields |= {"word": "zebra", "side": book.say("side.a")}
    understood = {}
    for key, saying in book.sayings.items():
        if key not in NO_COMMANDS and (examples := re.findall(r"[«»](.*?)[«»]", str(saying))):
            examples = [example + " {word}" * (key in OPENERS) for example in examples]
            intents = [book.parse(example.format(**fields), Expect.GUESS) for example in examples]
            assert not any(" " in intent.word for intent in intents), key  # left to a wildcard
            understood[key] = " ".join(intent.act for intent in intents)
    assert understood == EXAMPLES | OPENERS


@each_language
def test_no_command_takes_the_name_of_a_set_up_choice(code):
    book = load(code)
    for key in [*(f"mode.{mode}" for mode in Mode), *(f"key.{way}" for way in WAYS), "side.a", "side.b"]:
        assert book.parse(book.say(key), Expect.ANSWER) == Intent(Act.GUESS, book.say(key))


@pytest.mark.slow
@each_language
def test_every_listed_word_can_be_guessed_alone_and_sounds_like_no_command(code):
    book, words = load(code), read_words(code)
    assert [word for word in words if book.parse(word, Expect.GUESS) != Intent(Act.GUESS, word)] == []
    assert reserved_clashes(words, book.reserved, code) == []


@pytest.mark.slow
@each_language
def test_the_lesson_can_be_played_by_saying_what_it_quotes(seated, code):
    table, book = seated(code), load(code)
    reply = table.type(Intent(Act.TEACH))
    for _ in ("clue", "guess", "end of the turn"):
        quoted = re.findall(r": [«»](.*?)[«»]", reply)
        reply = table.type(quoted[0])
    assert book.say("lesson.end") in reply
