import numpy as np

from voicegame.audio.played import MEMORY_S, RATE, Clip, Played


def clip(start):
    return Clip(start, np.arange(1, RATE + 1, dtype=np.float32), "")


def test_samples_are_found_by_their_time_with_silence_round_them():
    played = Played()
    played.add(clip(10))
    assert list(played.samples(10 - 2 / RATE, 4)) == [0, 0, 1, 2]
    assert list(played.samples(11 - 1 / RATE, 3)) == [RATE, 0, 0]


def test_a_cut_drops_what_never_sounded():
    played = Played()
    played.add(clip(10))
    played.add(clip(11))
    played.cut(10.5)
    assert [(kept.start, kept.end) for kept in played.clips(0, 99)] == [(10, 10.5)]


def test_a_stutter_opens_a_gap_and_puts_off_what_follows():
    played = Played()
    played.add(clip(10))
    played.add(clip(11))
    played.delay(10.5, 0.25)
    assert [(kept.start, kept.end) for kept in played.clips(0, 99)] == [(10, 11.25), (11.25, 12.25)]
    assert not played.samples(10.5, RATE // 4).any()


def test_an_evening_of_speech_is_not_kept():
    played = Played()
    for start in range(200):
        played.add(clip(start))
    assert len(played.clips(0, 999)) <= MEMORY_S + 1
