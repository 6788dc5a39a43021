import io
import random
import shutil
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from voicegame.downloads import store, vosk_models
from voicegame.downloads.catalogue import MODELS
from voicegame.errors import UserError

WEIGHTS = random.Random(1).randbytes(1_000_000)
VOSK = "vosk-model-small-en-us-0.15"


@pytest.fixture(autouse=True)
def toy(server, models):
    server.offer("toy", {"notes.txt": b"notes", "weights": WEIGHTS})
    server.offer("single", {"weights": WEIGHTS})
    server.offer(VOSK, {"model.zip": vosk_zip(VOSK)}, kind="vosk")


def vosk_zip(name):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr(f"{name}/am/final.mdl", "sounds")
    return archive.getvalue()


def contents(folder):
    return sorted(path.name for path in folder.iterdir() if path.suffix != ".lock")


def test_a_download_leaves_the_model_and_nothing_else(models):
    assert store.find("toy") is None
    assert store.ensure("toy") == store.find("toy") == models / "toy"
    assert (models / "toy/weights").read_bytes() == WEIGHTS
    assert contents(models) == ["toy"]


def test_progress_rises_from_nothing_to_ready_without_repeats():
    told = []
    store.ensure("toy", told.append)
    assert [(now.stage, now.percent) for now in told] == [
        *(("downloading", percent) for percent in (0, 26, 52, 78, 100)),
        ("unpacking", 100),
        ("ready", 100),
    ]


def test_a_model_that_is_here_needs_no_network_and_no_word(server):
    store.ensure("toy")
    server.starts.clear()
    told = []
    store.ensure("toy", told.append)
    assert server.starts == told == []


def test_a_cut_off_download_goes_on_where_it_stopped(server):
    server.cuts = [600_000]
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS
    assert 0 < server.starts[1] <= 600_000


def test_a_cut_off_download_starts_again_if_the_server_cannot_go_on(server):
    server.cuts, server.resumes = [600_000], False
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"cuts": [300_000, 10, 10]}, "cut off"),
        ({"cuts": [10, 10, 10]}, "cut off"),
        ({"files": {"weights": WEIGHTS[::-1]}}, "corrupt"),
        ({"files": {"weights": b"<html>Sign in to the hotel's Wi-Fi"}}, "corrupt"),
        ({"files": {"weights": WEIGHTS * 3}}, "far larger"),
        ({"status": 403}, "refused.*403"),
    ],
)
def test_a_failed_download_names_its_cause_and_leaves_nothing(server, models, fault, cause):
    vars(server).update(fault)
    with pytest.raises(UserError, match=f"{cause}.*voicegame models download single"):
        store.ensure("single")
    assert contents(models) == []


def test_being_offline_points_to_copying_models_in(server):
    server.shutdown()
    server.server_close()
    with pytest.raises(UserError, match=r"can't be reached.*voicegame models import"):
        store.ensure("toy")


def test_too_little_room_is_noticed_before_the_download(server, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(UserError, match=r"1 MB are needed\. Free some space"):
        store.ensure("toy")
    assert server.starts == []


def test_a_write_that_fails_half_way_leaves_nothing(models):
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def fill_the_disk(_):
        resource.setrlimit(resource.RLIMIT_FSIZE, (900_000, limits[1]))

    try:
        with pytest.raises(UserError, match="Can't store toy"):
            store.ensure("toy", fill_the_disk)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert contents(models) == []


def test_a_models_folder_that_cannot_be_made_is_named(models):
    models.write_text("a file in the way")
    with pytest.raises(UserError, match="VOICEGAME_MODELS"):
        store.ensure("toy")


def test_ctrl_c_leaves_nothing(models):
    def interrupt(now):
        if now.done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.ensure("toy", interrupt)
    assert contents(models) == []


@pytest.mark.slow
def test_what_a_killed_download_left_is_no_model_and_is_cleared_away(models):
    dies_half_way = f"""
import os
from voicegame.downloads.catalogue import *
from voicegame.downloads import store
MODELS["toy"] = {MODELS["toy"]!r}
store.ensure("toy", lambda now: now.percent > 50 and os._exit(9))
"""
    assert subprocess.run([sys.executable, "-c", dies_half_way]).returncode == 9
    assert contents(models) != []
    assert store.find("toy") is None
    store.ensure("toy")
    assert contents(models) == ["toy"]


def test_two_games_at_once_share_one_download(server):
    downloading, waiting = threading.Event(), threading.Event()

    def hold_until_the_other_waits(_):
        downloading.set()
        assert waiting.wait(60)

    with ThreadPoolExecutor() as pool:
        first = pool.submit(store.ensure, "single", hold_until_the_other_waits)
        assert downloading.wait(60)
        assert store.ensure("single", lambda now: now.stage == "waiting" and waiting.set()) == first.result()
    assert len(server.starts) == 1


@pytest.mark.parametrize(
    ("file", "damage"), [("weights", b"short"), ("checksums.json", b""), ("checksums.json", b"[1]")]
)
def test_a_damaged_model_counts_as_absent_and_is_replaced(file, damage):
    (store.ensure("toy") / file).write_bytes(damage)
    assert store.find("toy") is None
    assert (store.ensure("toy") / "weights").read_bytes() == WEIGHTS


@pytest.mark.slow
def test_a_failed_conversion_is_one_message(server, models):
    server.offer("whisper-toy", {"config.json": b"{}"}, kind="whisper")
    with pytest.raises(UserError, match=r"converting it failed \(KeyError: 'encoder_layers'\)"):
        store.ensure("whisper-toy")
    assert contents(models) == []


def test_an_unknown_name_gets_the_choices():
    with pytest.raises(UserError, match=r"'tiny'.*whisper-tiny\.en"):
        store.ensure("tiny")


def test_removing_a_model_leaves_the_others(models):
    store.ensure("toy")
    store.ensure("single")
    store.remove("toy")
    assert contents(models) == ["single"]


@pytest.mark.parametrize("name", ["single", "", "..", "*", "photos", "vosk-model-/../photos"])
def test_only_a_model_that_is_here_can_be_removed(models, name):
    store.ensure("toy")
    (models / "photos").mkdir()
    with pytest.raises(UserError, match="No model called"):
        store.remove(name)
    assert contents(models) == ["photos", "toy"]


@pytest.fixture
def stick(models, tmp_path):
    """The models folder of another machine."""
    store.ensure("toy")
    store.ensure(VOSK)
    return models.rename(tmp_path / "stick")


def test_a_whole_models_folder_can_be_copied_in(stick, models):
    assert store.copy_in(stick) == ["toy", VOSK]
    assert store.installed() == {"toy": models / "toy", VOSK: models / VOSK}


def test_one_model_can_be_copied_in_even_onto_itself(stick, models):
    assert store.copy_in(stick / "toy") == store.copy_in(models / "toy") == ["toy"]
    assert (store.find("toy") / "weights").read_bytes() == WEIGHTS


def test_a_damaged_copy_is_refused_and_the_good_model_stays(stick):
    store.ensure("toy")
    (stick / "toy/weights").write_bytes(WEIGHTS[::-1])
    with pytest.raises(UserError, match="damaged"):
        store.copy_in(stick)
    assert (store.find("toy") / "weights").read_bytes() == WEIGHTS


@pytest.mark.parametrize(("place", "cause"), [("", "holds no model"), ("gone", "Can't read"), ("toy", "Can't read")])
def test_copying_from_the_wrong_place_says_so(tmp_path, place, cause):
    with pytest.raises(UserError, match=cause):
        store.copy_in(tmp_path / place)


@pytest.mark.parametrize("file", ["vosk-model-small-de-0.15.zip", "vosk-model-small-de-0.15 (1).zip"])
def test_a_vosk_zip_from_a_browser_can_be_copied_in(tmp_path, file):
    (tmp_path / file).write_bytes(vosk_zip("vosk-model-small-de-0.15"))
    store.copy_in(tmp_path / file)
    assert (vosk_models.find("de") / "am/final.mdl").read_text() == "sounds"


@pytest.mark.parametrize(("data", "cause"), [(vosk_zip(VOSK)[:-30], "damaged"), (vosk_zip("photos"), "does not hold")])
def test_a_bad_zip_is_refused(tmp_path, models, data, cause):
    (tmp_path / f"{VOSK}.zip").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        store.copy_in(tmp_path)
    assert contents(models) == []


def test_the_vosk_model_is_chosen_by_language_and_small_first(models):
    for name in ("en-us-0.22", "small-en-in-0.4", "small-nl-0.22", "ar-sl-0.1"):
        zipfile.ZipFile(io.BytesIO(vosk_zip(f"vosk-model-{name}"))).extractall(models)
    (models / "vosk-model-small-nb-0.1").mkdir()
    assert vosk_models.find("en").name == "vosk-model-small-en-in-0.4"
    assert vosk_models.find("sl") is vosk_models.find("nb") is None


def test_vosk_is_downloaded_for_english_and_explained_for_other_languages(models):
    assert vosk_models.ensure("en") == models / VOSK
    with pytest.raises(UserError, match="no Vosk model for the language 'nb'"):
        vosk_models.ensure("nb")
