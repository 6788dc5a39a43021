"""Builds the speech corpus, and fits the hearing's calibration on it.

usage: python -m fitting.hearing [--folder DIR] [--corpus-only]

It needs Flite, eSpeak NG, KTuberling's sounds, and the `piper` and `dev` extras, and takes about half an hour.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from fitting.hearing.corpus import Case, Corpus
from fitting.hearing.fit import Trial, fit_all, trials
from fitting.hearing.likely_clues import write_likely_clues
from fitting.hearing.plan import COUNTS
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.whisper import calibration
from voicegame.hearing.engines.whisper.engine import WhisperEngine
from voicegame.language.phrasebook import languages, load


def cases(language: str, folder: Path) -> Iterator[Case]:
    corpus = Corpus(language, "fit", folder)
    for kind, count in COUNTS["en" if language == "en" else "foreign"].items():
        print(f"{language}: {count} of {kind}", flush=True)
        yield from corpus.cases({kind: count})


def heard(language: str, folder: Path, careful: bool) -> Iterator[Trial]:
    book = load(language)
    engine = open_engine(book, "whisper", quick_only=not careful)
    assert isinstance(engine, WhisperEngine)
    for case in cases(language, folder):
        yield from trials(engine, book, case, careful)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folder", type=Path, default=Path("build/speech"), help="keeps the corpus between runs")
    parser.add_argument("--corpus-only", action="store_true")
    options = parser.parse_args()
    for language in languages():
        write_likely_clues(language)
    count = sum(1 for language in languages() for _ in cases(language, options.folder))
    print(f"{options.folder} holds {count} cases.")
    if not options.corpus_only:
        weights = fit_all(trial for code in languages() for trial in heard(code, options.folder, careful=False))
        calibration.save(weights)  # they decide which cases the careful model hears
        weights |= fit_all(heard("en", options.folder, careful=True))
        calibration.save(weights)
        print(f"Wrote {sum(map(len, weights.values()))} weights to {calibration.FILE}.")


if __name__ == "__main__":
    main()
