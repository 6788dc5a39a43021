"""How many cases of each kind the fit hears. Their shares, times WEIGHTS, are its prior of what a table says."""

ENGLISH = {
    # while a guess is due
    "guess": 132,
    "off-board": 48,
    "command": 14,
    "guess-sentence": 36,
    "correction": 12,
    "nothing": 10,
    "false-wake": 10,
    # while a clue is due
    "clue": 144,
    "half-clue": 8,
    "two-words": 24,
    "clue-sentence": 30,
    "clue-command": 7,
    "clue-nothing": 5,
    "clue-false-wake": 6,
    # after a question
    "answer": 66,
    "answer-sentence": 36,
    "choice": 6,
    "no-answer": 24,
    "answer-nothing": 10,
}
FOREIGN = {kind: round(count / 5) for kind, count in ENGLISH.items()} | {"answer": 36}  # for each language
# These are rare at a table, but the fit needs many to learn what they look like.
WEIGHTS = {"off-board": 0.35, "command": 0.5, "correction": 0.7}
COUNTS = {"en": ENGLISH, "foreign": FOREIGN}
