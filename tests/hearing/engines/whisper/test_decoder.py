"""The tree of texts must give what one text at a time would."""

import numpy as np
import pytest

from tests.speech import scene, speak
from voicegame.downloads import store
from voicegame.hearing.engines.interface import RATE
from voicegame.hearing.engines.whisper.excerpt import excerpt
from voicegame.hearing.engines.whisper.model import Whisper

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def model():
    return Whisper(store.ensure("whisper-tiny.en"), "en", threads=1)


@pytest.fixture(scope="module")
def sound(model):
    return model.encode(scene("the weather is nice today", before=0.2, after=0.2), 4)


def test_texts_that_are_scored_together_do_not_see_each_other(model, sound):
    texts = [model.tokens(f" The {rest}") for rest in ("weather is nice", "weather was foul", "feather is ice")]
    together = model.decoder(sound).score((), texts)
    apart = [model.decoder(sound).score((), [text])[0] for text in texts]
    assert np.allclose(np.concatenate(together), np.concatenate(apart), atol=0.7)  # 8-bit rounding
    assert together[0].sum() > max(together[1].sum(), together[2].sum()) + 5


def test_a_draft_does_not_change_what_is_written(model, sound):
    unaided = model.decoder(sound).write((), (), 4)
    drafts = [unaided, unaided[:2] + model.tokens(" banana") + unaided[3:], model.tokens(" Something else")]
    assert len(unaided) == 4
    assert [model.decoder(sound).write((), (), 4, draft) for draft in drafts] == [unaided] * 3


def test_a_word_is_cut_out_from_between_its_neighbours(model):
    gap, (first, word, last) = np.zeros(RATE // 5, np.float32), map(speak, ("computer", "umbrella", "seven"))
    audio = np.concatenate([gap, first, gap, word, gap, last, gap])
    decoder, opening = model.decoder(model.encode(audio, 5)), model.tokens(" Computer,")
    decoder.prepare([told := model.tokens(" Computer, umbrella,")])
    cut = excerpt(audio, decoder.gazes[opening], decoder.gazes[told])
    assert np.sum(cut**2) == pytest.approx(np.sum(word**2), rel=0.1)
