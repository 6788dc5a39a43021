from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from tests.speech import RATE, scene, speak
from voicegame.audio.played import Clip, Played
from voicegame.hearing.echo.canceller import CANCELLER_DELAY, Echo, OwnVoice
from voicegame.hearing.echo.path import EchoPath
from voicegame.hearing.microphone import FRAME

READING = "Row one has apple, castle, penguin, bark and lemon"


def listen(played, heard):
    """The cancelled sound, and the game's voice as a function of time."""
    echo = Echo(played, "computer")
    results = [echo.cancel(at / RATE, heard[at : at + FRAME]) for at in range(0, len(heard) - FRAME, FRAME)]
    sound = np.concatenate([frame for frame, _ in results])[CANCELLER_DELAY:]
    return sound, lambda seconds: results[int(seconds * RATE / FRAME)][1]


def replace_canceller(monkeypatch, process):
    monkeypatch.setattr(EchoPath, "subtract", lambda _, heard, source: heard)
    monkeypatch.setattr("voicegame.hearing.echo.canceller.EchoCanceller", lambda rate: SimpleNamespace(process=process))


def game_says(text, lag=0.0):
    played, clip = Played(), Clip(0.5, speak(text), text)
    played.add(clip)
    return played, clip, scene(text, before=0.5 + lag)


def test_a_player_is_heard_untouched_while_the_game_is_silent():
    heard = scene("computer, bark")
    sound, own_voice = listen(Played(), heard)
    assert np.array_equal(sound, heard[: len(sound)])
    assert own_voice(1) is OwnVoice.SILENT


@pytest.mark.parametrize("lag", [0, 0.25, 0.5])
def test_the_games_voice_is_cancelled_and_its_true_end_is_known_on_a_late_speaker_too(lag):
    played, clip, heard = game_says(READING, lag)
    sound, own_voice = listen(played, heard)
    assert sound[3 * RATE :].std() < heard[3 * RATE :].std() / 10
    assert own_voice(clip.end + lag - 0.25) is OwnVoice.SPEAKING
    assert own_voice(clip.end + lag + 0.15) is OwnVoice.SILENT


def test_a_player_is_still_heard_under_a_speaker_that_is_three_times_as_loud():
    played, _, heard = game_says(READING)
    player = speak("computer", "en-gb+f3") / 3
    talking = slice(3 * RATE, 3 * RATE + len(player))
    heard[talking] += player
    assert listen(played, heard)[0][talking].std() == pytest.approx(player.std(), rel=0.25)


def test_an_answer_may_overlap_a_question_only_if_that_was_well_cancelled(monkeypatch):
    played, clip, heard = game_says(READING)
    assert listen(played, heard)[1](clip.end - 0.1) is OwnVoice.SILENT
    replace_canceller(monkeypatch, lambda frame, _: frame / 4)
    assert listen(played, heard)[1](clip.end + 0.05) is OwnVoice.SPEAKING


def test_a_last_syllable_that_got_past_the_canceller_is_taken_back(monkeypatch):
    played, clip, heard = game_says(READING)
    frames = count()
    replace_canceller(monkeypatch, lambda frame, _: frame * (0.4 + next(frames) * FRAME / RATE > clip.end - 0.22))
    own_voice = listen(played, heard)[1]
    assert own_voice(clip.end) is OwnVoice.SILENT
    assert OwnVoice.SPEAKING in {own_voice(clip.end + after) for after in np.arange(0.04, 0.2, 0.01)}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Say: Computer, guess bark.", OwnVoice.SAYING_WAKE_WORD),
        ("Commuter, two.", OwnVoice.SAYING_WAKE_WORD),
        ("Put?", OwnVoice.SPEAKING),
        ("Castle is a bystander.", OwnVoice.SPEAKING),
    ],
)
def test_the_wake_word_and_its_likes_are_known_in_the_games_own_sentences(text, expected):
    played, _, heard = game_says(text)
    assert listen(played, heard)[1](0.52) is expected


def test_an_earcon_does_not_hold_a_player_back():
    played = Played()
    played.add(Clip(0.5, speak("beep"), ""))
    assert listen(played, scene("beep"))[1](0.6) is OwnVoice.SILENT
