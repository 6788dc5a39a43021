"""Synthetic speech through the real recogniser."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from tests.speech import RATE, scene, speak
from voicegame.errors import UserError
from voicegame.hearing.context import Context
from voicegame.hearing.engines import add_careful_model, open_engine
from voicegame.hearing.engines.interface import Query
from voicegame.hearing.listener import Listener, State
from voicegame.hearing.recording import replay
from voicegame.hearing.whole import hear_whole
from voicegame.language import phrasebook
from voicegame.language.intents import Act, Expect, Intent

pytestmark = pytest.mark.slow
WORDS = ("castle", "candle", "penguin", "lemon", "dolphin", "rocket", "spider", "jungle", "violin", "ice cream")
PENGUIN = Intent(Act.GUESS, "penguin")


def hear(listener, audio):
    """All that the host would answer."""
    return [heard.intent for heard in listener.feed(audio) if heard.addressed or heard.intent.act is not Act.TALK]


@pytest.fixture(scope="module")
def engine():
    return open_engine(phrasebook.load("en"), "whisper")


@pytest.fixture(scope="module")
def listening(engine):
    def listen(expect, mode="wake", wake_word="", on_state=lambda state: None, **context):
        listener = Listener(engine, phrasebook.load("en", wake_word), mode, on_state=on_state)
        listener.attend(Context(expect, WORDS, **context))
        return listener

    return listen


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        (["computer, penguin"], PENGUIN),
        (["computer", 2.5, "penguin"], PENGUIN),
        (["I think it is the lemon", 0.6, "computer, we'll take penguin"], PENGUIN),
        (["computer, ice cream"], Intent(Act.GUESS, "ice cream")),
        (["computer, row two", 0.4, "column three"], Intent(Act.GUESS, row=2, column=3)),
        (["computer, row two"], Intent(Act.ROW, row=2)),
        (["computer, end turn"], Intent(Act.END_TURN)),
        (["computer, no, animal, three"], Intent(Act.CORRECT, "animal", 3)),
        (["computer, university"], Intent(Act.UNCLEAR)),
    ],
)
def test_what_follows_the_wake_word_is_heard_once_and_whole(listening, parts, meant):
    assert [replace(each, runners_up=()) for each in hear(listening(Expect.GUESS), scene(*parts))] == [meant]


@pytest.mark.parametrize(
    ("parts", "word", "number"),
    [
        (["computer, animal, two"], "animal", 2),
        (["computer, animal", 1.1, "three"], "animal", 3),
        (["computer, animal for", 0.4, "two"], "animal", 2),
        (["computer, hungry animal, two"], "hungry animal", 2),
        (["computer, animal"], "animal", None),
    ],
)
def test_a_clue_waits_for_its_number(listening, parts, word, number):
    (clue,) = hear(listening(Expect.CLUE), scene(*parts))
    assert (clue.act, clue.word.casefold(), clue.number) == (Act.CLUE, word, number)


@pytest.mark.parametrize(
    ("parts", "expect", "meant"),
    [
        (["computer, right", 0.4, "animal", 0.4, "two"], Expect.CLUE, (Act.CLUE, "animal", 2)),
        (["computer, I am going to go with animal for two"], Expect.CLUE, (Act.CLUE, "animal", 2)),
        (["computer, not castle", 0.4, "penguin"], Expect.GUESS, (Act.GUESS, "penguin", None)),
        (["computer, penguin or castle", 0.4, "I don't know"], Expect.GUESS, (Act.TALK, "", None)),
        (["yeah", 0.4, "go for it"], Expect.ANSWER, (Act.YES, "", None)),
    ],
)
def test_a_sentence_is_not_cut_at_its_comma(listening, parts, expect, meant):
    assert [(each.act, each.word, each.number) for each in hear(listening(expect), scene(*parts))] == [meant]


def test_a_homophone_is_a_runner_up_and_is_given_when_the_clue_is_corrected(listening):
    listener = listening(Expect.CLUE)
    (clue,) = hear(listener, scene("computer, flower, two"))
    assert {clue.word, *clue.runners_up} >= {"flower", "flour"}
    listener.attend(Context(Expect.GUESS, WORDS))
    (again,) = hear(listener, scene("computer, no, flower, two"))
    assert (again.act, {clue.word, again.word}) == (Act.CORRECT, {"flower", "flour"})


@pytest.mark.parametrize(("said", "word"), [("x-ray, two", "x-ray"), ("penguin, two", "penguin")])
def test_a_hyphened_clue_or_one_on_the_board_is_heard_as_that(listening, said, word):
    (clue,) = hear(listening(Expect.CLUE), scene(f"computer, {said}"))
    assert (clue.word.casefold(), clue.number) == (word, 2)


@pytest.mark.parametrize("mode", ["wake", "open", "push"])
def test_table_talk_that_names_board_words_is_ignored(listening, mode):
    assert hear(listening(Expect.GUESS, mode), scene("penguin", 1.0, "castle, surely, or maybe lemon")) == []


def test_the_wake_word_alone_lapses_in_silence(listening):
    states = []
    assert hear(listening(Expect.GUESS, on_state=states.append), scene("computer", after=6)) == []
    assert (states[0], states[-1]) == (State.LISTENING, State.IDLE)


def test_any_phrase_can_be_the_wake_word_and_then_the_usual_one_is_not(listening):
    listener = listening(Expect.GUESS, wake_word="game master")
    assert hear(listener, scene("computer, lemon", 2.0, "game over", 2.0, "game master, penguin")) == [PENGUIN]


def test_a_push_opens_one_utterance(listening):
    listener = listening(Expect.GUESS, "push")
    listener.push()
    assert hear(listener, scene("penguin", 2.0, "lemon")) == [PENGUIN]
    assert listener.heard == "penguin"


def test_a_word_with_a_weak_end_is_not_taken_for_the_word_that_starts_it(engine):
    listener = Listener(engine, phrasebook.load("en"), "push")
    listener.attend(Context(Expect.GUESS, (*WORDS, "ice", "iceland")))
    listener.push()
    assert hear(listener, scene("ice", 0.1, 0.1 * speak("land"))) == [Intent(Act.GUESS, "iceland")]


def test_a_murmur_after_the_push_is_not_taken_for_the_guess(listening):
    audio = scene(0.045 * speak("lemon"), 0.9, "penguin", before=1)
    hum = 0.002 * np.sin(2 * np.pi * 300 * np.arange(len(audio), dtype=np.float32) / RATE)
    listener = listening(Expect.GUESS, "push")
    listener.push()
    assert hear(listener, audio + hum) == [PENGUIN]


def test_a_question_can_be_asked_by_button_while_an_answer_is_due(listening):
    listener = listening(Expect.ANSWER, "push")
    listener.push()
    assert hear(listener, scene("read the board")) == [Intent(Act.READ_ROWS)]


def test_open_mode_takes_a_committed_guess_and_a_bare_clue_that_then_waits_for_a_yes(listening):
    assert hear(listening(Expect.GUESS, "open"), scene("we'll take penguin")) == [PENGUIN]
    (clue,) = hear(listening(Expect.CLUE, "open"), scene("music, three"))
    assert (clue.word.casefold(), clue.number, clue.sure) == ("music", 3, False)


@pytest.mark.parametrize(
    ("parts", "meant"),
    [
        (["yes"], Intent(Act.YES)),
        (["no"], Intent(Act.NO)),
        (["what do you all think", 1.0, "yes"], Intent(Act.YES)),
        (["the first one"], Intent(Act.CHOICE, number=1)),
        (["penguin"], PENGUIN),
    ],
)
def test_an_answer_needs_no_wake_word(listening, parts, meant):
    assert hear(listening(Expect.ANSWER, options=("lemon", "penguin")), scene(*parts)) == [meant]


@pytest.mark.parametrize(
    "parts",
    [
        ["yeah, no."],
        ["yeah", 0.75, "no"],
        ["yeah, but wait"],
        ["yes", 0.4, "or maybe castle"],
        ["I would not say yes"],
        ["yesterday"],
    ],
)
def test_a_yes_that_does_not_stand_alone_confirms_nothing(listening, parts):
    assert Intent(Act.YES) not in hear(listening(Expect.ANSWER), scene(*parts))


def test_any_other_speech_after_a_question_is_reported_as_talk_with_its_times(listening):
    (heard,) = listening(Expect.ANSWER).feed(scene("the kettle has boiled", before=1))
    assert (heard.intent.act, heard.addressed) == (Act.TALK, False)
    assert (heard.began, heard.ended) == pytest.approx((1, 1 + len(speak("the kettle has boiled")) / RATE), abs=0.25)


def test_a_spelling_is_taken_down(listening):
    (spelling,) = hear(listening(Expect.TEXT), scene("hotel, oscar, tango, echo, lima"))
    assert (spelling.act, spelling.word) == (Act.CORRECT, "hotel")


def test_while_the_game_speaks_only_the_wake_word_is_heard(listening):
    listener = listening(Expect.ANSWER)
    listener.hush(True)
    assert hear(listener, scene("yes")) == []
    assert hear(listener, scene("computer, no")) == [Intent(Act.NO)]


def test_a_guess_ends_though_a_crowd_talks_on(listening):
    audio = scene("computer, penguin", before=2, after=4)
    lines = {
        "en-gb": "so we drove up north on friday",
        "en-us+f2": "has anybody seen my glasses",
        "en-us+m3": "more tea",
    }
    crowd = sum(np.resize(speak(line, voice), len(audio)) for voice, line in lines.items())
    (heard,) = replay(listening(Expect.GUESS), audio + 0.1 * crowd)
    assert heard.intent == PENGUIN
    assert heard.at < len(audio) / RATE - 3


def test_a_voice_that_never_pauses_is_cut_off_and_makes_no_move(listening):
    ramble = speak("computer " + "and then we all went over there and I wondered where we were " * 4, "en-us", 200)
    (heard,) = replay(listening(Expect.GUESS), scene(ramble))
    assert heard.intent.act in (Act.UNCLEAR, Act.WHICH, Act.TALK)
    assert heard.at < len(ramble) / RATE - 1


def test_a_story_after_a_doubtful_wake_word_is_not_interrupted(listening, monkeypatch):
    monkeypatch.setattr("voicegame.hearing.listener.SURELY_WOKEN", 2.0)  # a synthetic wake word leaves no doubt
    states = []
    listener = listening(Expect.GUESS, on_state=states.append)
    ramble = speak("computer " + "and then we all went over there and I wondered where we were " * 4, "en-us", 200)
    assert replay(listener, scene(ramble)) == [] and State.LISTENING in states
    assert hear(listener, scene("computer, penguin")) == [PENGUIN]


def test_an_hour_of_unbroken_noise_gets_no_reply_and_the_next_guess_is_heard(listening):
    listener, random = listening(Expect.GUESS), np.random.default_rng(0)
    seconds = np.arange(60 * RATE) / RATE
    for _ in range(60):
        swell = 1 + 0.8 * np.sin(2 * np.pi * seconds / random.uniform(2, 20))
        roar = 0.1 * swell * random.normal(size=len(seconds)) + 0.05 * np.sin(2 * np.pi * 100 * seconds)
        assert hear(listener, roar.astype(np.float32)) == []
    assert hear(listener, scene("computer, penguin")) == [PENGUIN]


def test_frames_of_any_size_give_the_same_result(listening):
    listener, audio = listening(Expect.GUESS), scene("computer, penguin")
    assert [intent for frame in np.array_split(audio, 401) for intent in hear(listener, frame)] == [PENGUIN]


@pytest.mark.parametrize("choice", [{"engine": "siri"}, {"engine": "whisper", "size": "huge"}])
def test_an_unknown_engine_or_size_names_the_real_ones(choice):
    with pytest.raises(UserError, match="Choose one of"):
        open_engine(phrasebook.load("en"), **choice)


@pytest.mark.parametrize(
    ("language", "talk"),
    [
        ("nb", "det er da ikke så lett, dama der sa det samme, datoen er i dag"),
        ("sl", "računam na tebe, ravno to sem hotel reči, kaj pa raketa"),
    ],
)
def test_another_languages_wake_word_is_told_from_talk_that_starts_like_it(language, talk):
    book, states = phrasebook.load(language), []
    listener = Listener(open_engine(book, "whisper"), book, on_state=states.append)
    listener.attend(Context(Expect.GUESS, WORDS))
    assert (hear(listener, scene(talk, voice=language)), states) == ([], [])
    listener.feed(scene(f"{book.wake_word}, telefon", voice=language))
    assert states[0] is State.LISTENING


def test_a_yes_belongs_to_the_question_that_was_open_when_it_began(listening):
    listener, audio = listening(Expect.ANSWER), scene("yes")
    assert listener.feed(audio[: int(0.9 * RATE)]) == []
    assert listener.is_hearing_speech
    listener.attend(Context(Expect.ANSWER, WORDS, options=("lemon", "castle")))
    (heard,) = listener.feed(audio[int(0.9 * RATE) :])
    assert (heard.intent, heard.context) == (Intent(Act.YES), Context(Expect.ANSWER, WORDS))
    assert not listener.is_hearing_speech


def test_an_answer_window_stays_open_when_a_refusal_expires(listening):
    listener = listening(Expect.ANSWER, "push", refused=("lemon",))
    listener.push()
    listener.attend(Context(Expect.ANSWER, WORDS))
    assert hear(listener, scene("yes")) == [Intent(Act.YES)]


def test_a_failure_costs_one_utterance(listening, engine, monkeypatch):
    listener = listening(Expect.GUESS)
    with monkeypatch.context() as broken:
        broken.setattr(engine, "recognise", lambda audio, query: 1 / 0)
        assert hear(listener, scene("computer, lemon")) == [Intent(Act.UNCLEAR)]
    assert hear(listener, scene("computer, penguin")) == [PENGUIN]


def test_whole_recordings_are_heard_from_several_threads_on_one_engine(engine):
    def whole(audio):
        return hear_whole(engine, phrasebook.load("en"), Context(Expect.GUESS, WORDS), audio).intent

    with ThreadPoolExecutor(3) as pool:
        heard = list(pool.map(whole, [speak("penguin"), scene("we guess castle", before=6, after=6), scene(1.0)]))
    assert heard == [PENGUIN, Intent(Act.GUESS, "castle"), Intent(Act.UNCLEAR)]
    with pytest.raises(UserError, match="longer than 15 seconds"):
        whole(scene(16.0))


def test_an_engine_starts_with_the_quick_model_and_takes_the_careful_one_later():
    book, audio, query = phrasebook.load("en"), scene("penguin", after=0.3), Query(words=WORDS)
    engine = open_engine(book, "whisper", quick_only=True)
    assert len(list(engine.recognise(audio, query))) == 1
    add_careful_model(engine, book, "small")
    assert len(list(engine.recognise(audio, query))) == 2
