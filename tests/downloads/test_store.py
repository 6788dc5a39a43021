import io
import random
import shutil
import subprocess
import sys
import threading
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate
from types import SimpleNamespace

import pytest
import urllib3

from voicegame.downloads import store, transfer, vosk_models
from voicegame.downloads.catalogue import MODELS
from voicegame.downloads.transfer import RETRIES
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


def kept(folder):
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")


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
        ({"cuts": [0] * 7}, "cut off"),
        ({"files": {"weights": WEIGHTS[::-1]}}, "corrupt"),
        ({"files": {"weights": b"<html>Sign in to the hotel's Wi-Fi"}}, "corrupt"),
        ({"files": {"weights": WEIGHTS * 3}}, "far larger"),
        ({"status": 403}, "refused.*403"),
    ],
)
def test_a_failed_download_names_its_cause_and_keeps_no_wrong_byte(server, models, fault, cause):
    vars(server).update(fault)
    with pytest.raises(UserError, match=f"{cause}.*voicegame models download single"):
        store.ensure("single")
    assert kept(models) == 0


def test_a_download_outlasts_any_number_of_drops_while_it_gets_on(server):
    server.offer("large", {"weights": WEIGHTS * 5})
    server.cuts = [300_000, 10, 10] * 12
    assert (store.ensure("large") / "weights").read_bytes() == WEIGHTS * 5
    assert server.starts == sorted(server.starts)
    assert len(server.starts) > 36


@pytest.mark.parametrize("status", [None, 408, 429, 500, 502, 503, 504])
def test_each_wait_for_a_failing_server_is_twice_as_long(server, monkeypatch, status):
    waits = []
    monkeypatch.setattr(transfer, "RETRIES", RETRIES)
    monkeypatch.setattr(urllib3.util.retry, "time", SimpleNamespace(sleep=waits.append))
    server.refusals = [(status, None)] * 5 + [(status, "soon")]
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS
    assert waits == [1, 2, 4, 8, 16, 32]


@pytest.mark.slow
@pytest.mark.parametrize("status", [429, 503])
def test_retry_after_is_obeyed_in_seconds_and_as_a_date(server, status):
    date = int(time.time()) + 3
    server.refusals = [(status, "1"), (status, formatdate(date, usegmt=True))]
    store.ensure("single")
    assert server.times[1] >= server.times[0] + 1
    assert server.times[2] >= date


def test_a_very_long_wait_is_told_and_not_sat_out(server):
    server.refusals = [(429, "3600")]
    with pytest.raises(UserError, match="wait 60 minutes"):
        store.ensure("single")
    assert len(server.starts) == 1


@pytest.fixture
def half_done(server, models):
    """The file that a download left when the network went away."""
    server.cuts = [600_000] + [0] * 7
    with pytest.raises(store.Offline, match="cut off"):
        store.ensure("single")
    server.starts.clear()
    server.cuts.clear()
    assert store.find("single") is None
    assert kept(models) > 500_000
    return next(models.rglob("weights"))


@pytest.mark.parametrize("fault", [{"status": 403}, {"status": 500}, {"resumes": False, "files": {"weights": b"<p>"}}])
def test_no_refusal_or_sign_in_page_costs_what_has_come(server, models, half_done, fault):
    size = half_done.stat().st_size
    vars(server).update(fault)
    with pytest.raises(UserError):
        store.ensure("single")
    vars(server).update(status=200, resumes=True, files={"weights": WEIGHTS}, starts=[])
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS
    assert (server.starts, contents(models)) == ([size], ["single"])


@pytest.mark.parametrize("size", [500_000, len(WEIGHTS), len(WEIGHTS) + 1])
def test_what_a_power_cut_damaged_is_downloaded_afresh(half_done, size):
    half_done.write_bytes(bytes(size))
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS


def test_only_the_missing_part_needs_room(half_done, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=500_000))
    assert (store.ensure("single") / "weights").read_bytes() == WEIGHTS


def test_half_a_download_can_be_removed(half_done, models):
    store.remove("single")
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


def test_after_ctrl_c_a_download_goes_on(server, models):
    def interrupt(now):
        if now.percent > 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.ensure("toy", interrupt)
    assert store.find("toy") is None
    assert (store.ensure("toy") / "weights").read_bytes() == WEIGHTS
    assert server.starts[-1] > 500_000


@pytest.mark.slow
def test_what_a_killed_download_left_is_no_model_and_the_next_start_goes_on_from_it(server, models):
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
    server.starts.clear()
    store.ensure("toy")
    (start,) = server.starts
    assert start > 500_000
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
def test_a_failed_conversion_is_one_message_and_needs_no_second_download(server, models):
    server.offer("whisper-toy", {"config.json": b"{}"}, kind="whisper")
    for _ in range(2):
        with pytest.raises(UserError, match=r"converting it failed \(FileNotFoundError: .*model\.safetensors"):
            store.ensure("whisper-toy")
    assert (contents(models), server.starts) == ([".whisper-toy.download"], [0])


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
