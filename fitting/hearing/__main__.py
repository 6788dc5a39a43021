"""Builds the speech corpus, and fits the hearing's calibration on it.

usage: python -m fitting.hearing [--folder DIR] [--corpus-only] [--keep-english]

It needs Flite, eSpeak NG, KTuberling's sounds, and the `piper` and `dev` extras, and takes about twenty minutes.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from fitting.hearing.corpus import Corpus
from fitting.hearing.fit import fit_english, fit_foreign
from fitting.hearing.likely_clues import write_likely_clues
from fitting.hearing.plan import COUNTS
from fitting.hearing.trials import Trial, trials
from voicegame.hearing.engines import open_engine
from voicegame.hearing.engines.whisper import calibration
from voicegame.language.phrasebook import languages, load

WORKERS = 2
Job = tuple[str, str, int]  # a case's language, kind and number


def jobs(codes: list[str]) -> list[Job]:
    counts = {code: COUNTS["en" if code == "en" else "foreign"] for code in codes}
    return [(code, kind, index) for code in counts for kind, count in counts[code].items() for index in range(count)]


def hear(folder: Path, corpus_only: bool, job: Job) -> list[Trial]:
    language, kind, index = job
    case = _corpus(language, "fit", folder).case(kind, index)
    if not index:
        print(f"{language}: {kind}", flush=True)
    return [] if corpus_only else list(trials(_engine(load(language), "whisper", threads=1), load(language), case))


_corpus, _engine = cache(Corpus), cache(open_engine)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--folder", type=Path, default=Path("build/speech"), help="keeps the corpus between runs")
    parser.add_argument("--corpus-only", action="store_true")
    parser.add_argument("--keep-english", action="store_true", help="fits only the other languages")
    options = parser.parse_args()
    for language in languages():
        write_likely_clues(language)
    with ProcessPoolExecutor(WORKERS) as pool:

        def heard(codes: list[str]) -> list[Trial]:
            cases = pool.map(partial(hear, options.folder, options.corpus_only), jobs(codes))
            return [trial for some in cases for trial in some]

        english = [] if options.keep_english else heard(["en"])
        foreign = heard([code for code in languages() if code != "en"])
    print(f"The corpus is in {options.folder}.")
    if not options.corpus_only:
        weights = {**calibration.load()} if options.keep_english else fit_english(english)
        calibration.save(weights | fit_foreign(foreign, weights))
        print(f"Wrote {calibration.FILE}.")


if __name__ == "__main__":
    main()
