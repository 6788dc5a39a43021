"""If a board word or a yes or no was said alone, which? Few features matter for that, and they matter more."""

from collections.abc import Sequence

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.attempt import Attempt
from voicegame.hearing.engines.whisper.calibration import LEAST, Choice, choice_name
from voicegame.hearing.engines.whisper.scorer import on_noise
from voicegame.hearing.engines.whisper.wordings import Kind

TELLING = (" score", " ending", "habit")  # how the names of those features end


def which_word(attempts: Sequence[Attempt], query: Query, wording: Choice) -> Choice | None:
    rows = {
        text: {name: value for name, value in row.items() if name.endswith(TELLING) or name == f"is {text}"}
        for text, row in wording.candidates.items()
        if Kind.WORD in row
    }
    if len(rows) < 2:
        return None
    if attempts[-1].is_careful:
        again, texts = attempts[-1].as_lone_word(), list(rows)
        likings = on_noise(attempts[0].model, again.cue).scores(texts)
        for row, score, liking in zip(rows.values(), again.scores(texts), likings, strict=True):
            row |= {"score as a lone word": max(score, LEAST), "habit as a lone word": max(liking, LEAST)}
    what = "board-word" if query.is_board else "answer-word"
    return Choice(choice_name(attempts[0].model.language, what, len(attempts)), rows, None)
