"""How many cases of each kind the fit hears. Their shares, times WEIGHTS, are its prior of what a table says."""

ENGLISH = {
    # while a guess is due
    "guess": 220,
    "off-board": 80,
    "command": 24,
    "guess-sentence": 60,
    "correction": 20,
    "nothing": 16,
    "false-wake": 16,
    # while a clue is due
    "clue": 240,
    "half-clue": 14,
    "two-words": 40,
    "clue-sentence": 50,
    "clue-command": 12,
    "clue-nothing": 8,
    "clue-false-wake": 10,
    # after a question
    "answer": 110,
    "answer-sentence": 60,
    "choice": 10,
    "no-answer": 40,
    "answer-nothing": 16,
}
FOREIGN = {kind: count // 5 for kind, count in ENGLISH.items()} | {"answer": 60}  # for each language
# These are rare at a table, but the fit needs many to learn what they look like.
WEIGHTS = {"off-board": 0.35, "command": 0.5, "correction": 0.7}
COUNTS = {"en": ENGLISH, "foreign": FOREIGN}
