import json

import pytest

from voicegame.cli import probe_players
from voicegame.cli.probe import probe
from voicegame.errors import UserError

KEY = {"own": ["Violin", "Trumpet"], "enemy": ["Tiger"], "bystanders": [], "assassins": ["Cloud"]}


@pytest.mark.slow
def test_the_guesser_reads_the_spymasters_clue():
    answer = probe_players.clue(KEY)
    ranking = probe_players.guess({"clue": answer["clue"], "words": ["Cloud", "Tiger", "Trumpet", "Violin"]})["ranking"]
    assert answer["number"] == 2
    assert set(answer["targets"]) == set(ranking[:2]) == set(KEY["own"])


@pytest.mark.parametrize(
    ("task", "case", "field"),
    [
        ("guess", {"words": ["tiger"]}, "clue"),
        ("guess", {"clue": "cat", "words": "tiger"}, "words"),
        ("clue", {**KEY, "own": []}, "own"),
        ("clue", {**KEY, "enemy": [7]}, "enemy"),
    ],
)
def test_a_faulty_case_is_refused_with_the_name_of_its_field(task, case, field, tmp_path):
    (path := tmp_path / "cases.jsonl").write_text(json.dumps({"task": task, **case}))
    with pytest.raises(UserError, match=f'"{field}"'):
        probe(path)
