import numpy as np
import pytest
import soundfile

from voicegame.errors import UserError
from voicegame.hearing.recording import read_audio


def test_any_rate_and_any_number_of_channels_become_16_khz_mono(tmp_path):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(44_100) / 44_100)
    soundfile.write(tmp_path / "a.wav", np.stack([tone, tone], axis=1), 44_100)
    audio = read_audio(tmp_path / "a.wav")
    assert audio.shape == (16_000,)
    assert np.abs(np.fft.rfft(audio)).argmax() == 440


def test_a_recording_with_no_samples_is_silence(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 8000)
    assert len(read_audio(tmp_path / "a.wav")) == 0


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "Can't read"),
        (lambda path: path.mkdir(), "Can't read"),
        (lambda path: path.write_text("hello"), "not a sound file"),
        (lambda path: soundfile.write(path, np.full(9, np.nan), 16_000, "FLOAT"), "not numbers"),
        (lambda path: soundfile.write(path, np.zeros(8000), 1), "longer than 2 hours"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(tmp_path, make, cause):
    make(tmp_path / "a.wav")
    with pytest.raises(UserError, match=cause):
        read_audio(tmp_path / "a.wav")
