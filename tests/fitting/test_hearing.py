from random import Random

import numpy as np
import pytest

from fitting.hearing.fit import Trial, fit
from fitting.hearing.lines import Lines
from fitting.hearing.voices import SHARES
from voicegame.hearing.engines.whisper.calibration import Choice
from voicegame.language import phrasebook


def test_the_fit_finds_the_weights_that_made_the_choices():
    rng, trials = np.random.default_rng(0), []
    for scores, noise in zip(rng.normal(size=(2000, 3)), rng.normal(size=(2000, 3)), strict=True):
        candidates = {name: {"score": s, "noise": n} for name, s, n in zip("abc", scores, noise, strict=True)}
        right = np.argmax(np.append(2 * scores, -1) + rng.gumbel(size=4))
        trials.append(Trial(Choice("test", candidates, {"other": 1.0}), [i == right for i in range(4)], "guess"))
    assert fit(trials) == pytest.approx({"score": 2, "noise": 0, "other": -1}, abs=0.25)


@pytest.mark.slow
def test_the_fit_and_the_tests_share_no_voice_and_no_word():
    assert not SHARES["fit"].keys() & SHARES["test"].keys()
    said = []
    for split in ("fit", "test"):
        lines, rng = Lines(phrasebook.load("en"), split), Random(0)
        said.append({lines.line(kind, rng).parts[0] for kind in ("guess", "clue") for _ in range(150)})
    assert min(map(len, said)) > 100
    assert not said[0] & said[1]
