import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.refusals import message, refused
from voicegame.errors import UserError
from voicegame.rules import HouseRules
from voicegame.settings import load_settings, remember, write_template


def read(home, content):
    (home / "config.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_settings()


def test_the_rules_library_has_the_same_defaults_as_config_toml():
    assert HouseRules(**load_settings().house_rules.model_dump()) == HouseRules()


def test_the_written_template_changes_nothing():
    defaults = load_settings()
    write_template()
    assert load_settings() == defaults


@pytest.mark.parametrize(
    "text",
    [
        '[house_rules]\nnames = "forbid"',
        '\ufeff\r\n[house_rules]\r\n\r\n  names = "forbid"  \r\n',
        '[House-Rules]\nNAMES = " Forbid"',
        "house_rules.names = 'forbid'",
        '[house_rules]\r\nnames = "forbid"'.encode("utf-16"),
        "[house_rules]\rnames\u00a0= \u201cforbid\u201d\r",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(home, text):
    assert read(home, text).house_rules.names == "forbid"
    remember("house_rules.names", "allow")
    assert load_settings().house_rules.names == "allow"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('[hearing]\nwakeword = "x"', r"Did you mean wake_word under \[hearing\]"),
        ("[game]\nrate = 200", r"Did you mean rate under \[voice\]"),
        ('language = "nb"', r"Did you mean language under \[game\]"),
        ("[vioce]", r"Did you mean \[voice\]"),
        ("[voice]\nrate = 9000", "rate under .voice. can't be 9000"),
        ('[hearing]\nlisten = "always"', "'wake', 'open', 'push'"),
        ('[hearing]\nwake_word = "?!"', "wake_word"),
        ('[game]\nwordlists = "a\\u0000b"', "wordlists"),
        ("[voice]\nrate = 200\nRate = 300", "set twice"),
        ("[game]\nlanguage = nb", "line 2"),
        ('[game]\nplayers = ["Åse"]'.encode("latin-1"), "not UTF-8"),
        ("#" * 200_000, "limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_mistake_gets_one_message_that_names_its_cause(home, content, cause):
    with refused(cause):
        read(home, content)


def test_a_curly_apostrophe_in_a_name_is_kept(home):
    assert read(home, "[game]\nplayers = ['O\u2019Hara']").game.players == ("O\u2019Hara",)


def test_remembering_keeps_the_users_comments_and_leaves_a_broken_file_alone(home):
    read(home, "# mine\n[voice]\nrate = 200  # brisk\n")
    remember("voice.volume", 0.3)
    assert "# mine\n[voice]\nrate = 200  # brisk\n" in (home / "config.toml").read_text()
    (home / "config.toml").write_text("[voice")
    with pytest.raises(UserError):
        remember("voice.volume", 0.5)
    assert (home / "config.toml").read_text() == "[voice"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text() | st.sampled_from(["[voice]\n", "[[game]]\n", "rate = ", "players = [", "]", "{}", "1", "\n"]))
)
def test_arbitrary_text_gives_settings_or_a_message(home, pieces):
    try:
        assert 80 <= read(home, "".join(pieces)).voice.rate <= 450
    except UserError as error:
        assert "config.toml" in message(error)


def test_the_settings_file_of_the_first_release_opens_whole(home):
    """That release wrote the file, and the values that it read from it."""
    written = Path(__file__).with_name("fixtures") / "config-36257be.toml"
    now = read(home, written.read_bytes()).model_dump(mode="json")
    for section, values in json.loads(written.with_suffix(".json").read_bytes()).items():
        assert {name: now[section][name] for name in values} == values
