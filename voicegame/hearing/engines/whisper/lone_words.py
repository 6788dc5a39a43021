"""If a board word or a yes or no was said alone, which? Few features matter for that, and they matter more."""

from collections.abc import Iterator, Sequence

from rapidfuzz import fuzz

from voicegame.hearing.engines.interface import Query
from voicegame.hearing.engines.whisper.attempt import Attempt
from voicegame.hearing.engines.whisper.calibration import LEAST, Choice, Features, choice_name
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
    if query.yes_and_no and attempts[-1].model.language != "en":
        for row, more in zip(rows.values(), _when_shown(attempts[-1], list(rows)), strict=True):
            row |= more
    what = "board-word" if query.is_board else "answer-word"
    return Choice(choice_name(attempts[0].model.language, what, len(attempts)), rows, None)


def _when_shown(attempt: Attempt, answers: list[str]) -> Iterator[Features]:
    """Shown the answers, the model hears them in any word. That does no harm where one of them is taken as given."""
    shown = attempt.after("".join(f" {answer.capitalize()}." for answer in sorted(answers)))
    for answer, score in zip(answers, shown.scores(answers), strict=True):
        likeness = fuzz.ratio(answer, attempt.plain(attempt.text)) / 100
        yield {"score when shown": max(score, LEAST), "spelt alike": likeness}
