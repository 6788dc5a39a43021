"""The log-mel spectrogram that Whisper was trained on, for audio of any length."""

import numpy as np

from voicegame.hearing.engines.interface import RATE, Audio

WINDOW, HOP, BANDS = 400, 160, 80


def _mel_filters() -> Audio:
    """Slaney's scale, which is linear up to 1 kHz (15 mels) and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    corners = zip(edges, edges[1:], edges[2:], strict=False)
    return np.array([np.interp(hertz, (a, b, c), (0, 2 / (c - a), 0)) for a, b, c in corners], np.float32)


_FILTERS = _mel_filters()
_TAPER = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def log_mel(audio: Audio) -> Audio:
    """Return BANDS rows, with a column for each 10 ms."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(audio, WINDOW // 2), WINDOW)[:-1:HOP]
    power = np.abs(np.fft.rfft(frames * _TAPER)) ** 2
    # Not `@`: the threads of numpy's BLAS go on spinning after a product, which costs far more than the product.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _FILTERS, power), 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - 8) + 4) / 4, np.float32)
