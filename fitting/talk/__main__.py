"""Fit the model that understands ordinary talk: python -m fitting.talk [LANGUAGE...]"""

import sys

from fitting.talk.examples import read_examples
from fitting.talk.fit import fit
from voicegame.language import phrasebook
from voicegame.language.talk.model import FITTED

for code in sys.argv[1:] or phrasebook.languages():
    examples = read_examples(code)
    fit(phrasebook.load(code), examples, FITTED / code)
    print(f"{code}: fitted on {len(examples):,} examples")
