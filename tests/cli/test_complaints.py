"""A mistake in an option, a setting, a board file or a code is told in the language that was asked for."""

import json
import re
import sys

import pytest

from tests.cli.test_languages import BOARDS, each_language, english_in, words_in
from voicegame.cli.main import app, main
from voicegame.folders import BUNDLED
from voicegame.language.phrasebook import load

WORDS = BOARDS["nb"].split()
KEY = ["red"] * 9 + ["blue"] * 8 + ["bystander"] * 7 + ["assassin"]
# What is typed as it stands, in every language.
TYPED = words_in(re.sub("#.*", "", (BUNDLED / "config.toml").read_text("utf-8"))) | words_in(
    "classic coop duet wake open push true false words key red blue bystander assassin easy nature kitchen names "
    "spymaster guesser partner play print demo config doctor probe models file"
)

OPTIONS = {
    "play --mode sjakk": ("value.choice", "'classic', 'coop', 'duet'"),
    "play --web 99999": ("value.high", "65535"),
    "play --seed tre": ("value.whole", "'tre'"),
    "print --games 0": ("value.low", "--games"),
    "play --mdoe": ("option.misspelt", "--mode"),
    "play --zzzzzzzz": ("option.unknown", "--zzzzzzzz"),
    "play --seed": ("option.needs_value", "--seed"),
    "play --typed=1": ("option.no_value", "--typed"),
    "play blå": ("option.stray", "voicegame play"),
    "plya": ("option.no_command", "play"),
    "probe": ("option.missing", "FILE"),
    "play --typed --computer dommer": ("option.wrong", "'dommer'"),
    "play --typed --language xx": ("option.no_language", "'xx'"),
    "play --typed --resume --seed 1": ("option.two_games", "--seed"),
    "play --typed --resume": ("option.nothing_to_resume", ""),
    "play --typed --pictures --mode duet": ("option.duet_pictures", ""),
    "play --typed --pictures --wordlist easy": ("option.gives_words", "--wordlist"),
    "play --typed --board borte.json": ("system.ENOENT", "borte.json"),
    "play --typed --board .": ("system.EISDIR", ""),
    "play --typed --wordlist borte": ("file.no_list", "borte"),
    "play --typed --code 123": ("code.length", "9"),
    "play --typed --code 100000001": ("code.wrong_digit", ""),
    "play --typed --code 990000008": ("code.unknown", ""),
    "print --out ark.txt": ("option.not_pdf", "ark.txt"),
    "print --board ark.json --games 2": ("option.one_board", ""),
    "words borte.txt": ("system.ENOENT", "borte.txt"),
    "key": ("option.no_game", ""),
}
SETTINGS = {
    "[voice]\nrate = 9000": ("value.high", "450"),
    "[voice]\nvolume = 'x'": ("value.number", "volume"),
    "[hearing]\nlisten = 'x'": ("value.choice", "'wake', 'open', 'push'"),
    "[hearing]\nwake_word = '?!'": ("value.letters", "wake_word"),
    "[hearing]\nmicrophone = 3": ("value.text", "microphone"),
    "three_players = 'ja'": ("value.choice", "true, false"),
    "players = 3": ("value.list", "players"),
    f"players = ['{'x' * 41}']": ("value.long", "40"),
    "[voice]\nrat = 200": ("setting.unknown", "rate"),
    "[voice]\nrate = 200\nRate = 300": ("setting.twice", "rate"),
    "[game]": ("setting.repeated", " 3:"),
    'wordlists = "C:\\Users\\x"': ("setting.backslash", " 3:"),
    "key = papir": ("setting.not_toml", " 3:"),
    "players = ['\udcc5se']": ("not_utf8", ""),
}
BOARD_FILES = {
    '{"words": [,]}': ("board.not_json", "12"),
    "[]": ("board.shape", ""),
    '{"key": [], "Key": []}': ("board.field_twice", "'key'"),
    json.dumps({"words": WORDS}): ("board.missing", '"key"'),
    json.dumps({"words": WORDS[1:]}): ("board.length", "24"),
    json.dumps({"words": [1]}): ("board.not_texts", '"words"'),
    json.dumps({"words": ["eple", *WORDS[1:]]}): ("board.word_twice", "'eple'"),
    json.dumps({"words": WORDS, "key": ["grønn", *KEY[1:]]}): ("board.identity", "'grønn'"),
    json.dumps({"words": WORDS, "key": ["assassin", *KEY[1:]]}): ("board.counts", "9"),
    json.dumps({"words": WORDS, "key_a": KEY}): ("board.two_faces", "--mode duet"),
}


@pytest.fixture
def command(home, monkeypatch, capsys):
    """The exit status, standard output and standard error."""

    def run(line, settings=None):
        if settings:
            (home / "config.toml").write_text(settings, "utf-8", "surrogateescape")
        monkeypatch.chdir(home)
        monkeypatch.setattr(sys, "argv", ["voicegame", *line.split()])
        monkeypatch.setattr(sys, "excepthook", sys.excepthook)  # Typer sets its own
        with pytest.raises(SystemExit) as ended:
            main()
        out, err = capsys.readouterr()
        return ended.value.code or 0, out, err.replace(str(home), "")

    return run


def check(done, code, saying, detail):
    status, out, err = done
    assert status
    assert (out, err.count("\n")) == ("", 1)
    assert all(part in err for part in re.split(r"\{\w+\}", load(code).sayings[f"fault.{saying}"])), err
    assert detail in err
    assert code == "en" or english_in(err, code) - TYPED == set()


@pytest.mark.parametrize("code", ["en", *BOARDS])
@pytest.mark.parametrize("line", OPTIONS)
def test_a_bad_option_is_told_in_the_language_of_the_settings(command, code, line):
    check(command(line, f"[game]\nlanguage = '{code}'"), code, *OPTIONS[line])


@each_language
@pytest.mark.parametrize("text", SETTINGS)
def test_a_bad_setting_is_told_in_the_language_that_the_broken_file_names(command, code, text):
    check(command("play --typed", f"[game]\nlanguage = '{code}'\n{text}\n"), code, *SETTINGS[text])


@each_language
@pytest.mark.parametrize("text", BOARD_FILES, ids=[saying for saying, _ in BOARD_FILES.values()])
def test_a_bad_board_file_is_told_in_the_language_of_the_option(command, home, code, text):
    (home / "x.json").write_text(text, "utf-8")
    check(command(f"play --typed --board x.json --language {code}"), code, *BOARD_FILES[text])


@pytest.mark.parametrize(
    ("line", "settings", "code"),
    [
        ("play --web x --language sl", "[game]\nlanguage = 'nb'", "sl"),
        ("play --language=NB --web x", "", "nb"),
        ("play --web x", "[game]\n# language = 'nb'", "en"),
        ("play --web x", "[game]\nlanguage = 'xx'", "en"),
        ("play --web x", "[Game]\r\nLanguage\u00a0= \u201cnb\u201d", "nb"),
    ],
)
def test_the_option_goes_before_the_setting_and_a_misused_command_exits_with_two(command, line, settings, code):
    check(done := command(line, settings), code, "value.whole", "--web")
    assert done[0] == 2


def test_the_bare_command_shows_its_help(command):
    assert all(each.callback.__name__.split("_")[0] in command("")[1] for each in app.registered_commands)


@pytest.mark.slow
@each_language
def test_print_and_words_report_in_the_language(command, home, code):
    book = load(code)
    (home / "x.txt").write_text("\n".join([*BOARDS[code].split(), book.wake_word, book.number_words[2]]), "utf-8")
    _, _, warned = command(f"words x.txt --language {code}")
    _, printed, _ = command(f"print --wordlist x.txt --language {code} --out x.pdf")
    assert book.say("check_words.reserved") in warned
    assert book.say("print.board_files") in printed
    assert english_in(warned + re.sub(r"\S+\.json", "", printed), code) == set()
