"""How many cases of each kind the fit hears. Their shares, times WEIGHTS, are its prior of what a table says."""

ENGLISH = {
    # while a guess is due
    "guess": 260,
    "off-board": 130,
    "command": 21,
    "guess-sentence": 110,
    "correction": 18,
    "nothing": 15,
    "false-wake": 15,
    # while a clue is due
    "clue": 360,
    "half-clue": 20,
    "two-words": 80,
    "spelt": 240,
    "clue-sentence": 130,
    "thinking": 60,
    "clue-command": 10,
    "clue-nothing": 8,
    "clue-false-wake": 9,
    # after a question
    "answer": 110,
    "answer-sentence": 110,
    "choice": 9,
    "no-answer": 60,
    "answer-nothing": 15,
}
# For each other language. Its answers are the hardest to hear, and the cheapest to fit.
FOREIGN = {kind: round(count / 8) for kind, count in ENGLISH.items()}
FOREIGN |= {
    "guess": 110,
    "off-board": 30,
    "command": 40,
    "clue": 90,
    "clue-command": 60,
    "answer": 260,
    "no-answer": 40,
}
# How much a case counts. The fit needs many of a rare kind to learn it, and a bare answer is the commonest of all.
WEIGHTS = {"off-board": 0.4, "thinking": 0.3, "two-words": 1.4, "command": 0.5, "correction": 0.7, "answer": 1.8}
COUNTS = {"en": ENGLISH, "foreign": FOREIGN}
