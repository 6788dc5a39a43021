"""How often the judge stops a likely clue on a dealt English board, beside a test for substrings.

A likely clue is a common word that WordNet gives as a synonym, a broader or narrower term, a part or a whole of a word
on the board. Some of these do break the rules ("basketball" for BASKET), so the stopped ones are listed, to be read.
"""

import time
from random import Random

from voicegame.words import dictionary, wordnet
from voicegame.words.dealer import deal_words
from voicegame.words.judge import judge
from voicegame.words.lists import read_words

BOARDS = 100
CLUES_A_BOARD = 20


def likely_clues(board: tuple[str, ...]) -> list[str]:
    senses = [sense for word in board for sense in wordnet.senses(word, "n")[:2]]
    near = [each for sense in senses for each in (sense, *sense.related("@", "~", "%p", "#p"))]
    words = {word for sense in near for word in sense.words if word.isalpha() and word not in board}
    return sorted(word for word in words if dictionary.is_common(word, "en"))


def main() -> None:
    rng, pool = Random(1), read_words("en")
    boards = [deal_words(pool, rng, "en") for _ in range(BOARDS)]
    turns = [(clue, board) for board in boards for clue in rng.sample(likely_clues(board), CLUES_A_BOARD)]
    start = time.perf_counter()
    judged = [(clue, judge(clue, board, "en")) for clue, board in turns]
    seconds = time.perf_counter() - start
    stopped = [f"{clue}/{judgement.word} ({judgement.reason})" for clue, judgement in judged if judgement.reason]
    substrings = sum(any(clue in word or word in clue for word in board) for clue, board in turns)
    print(*sorted(stopped), sep="\n")
    print(f"The judge stops {len(stopped)} of {len(turns)} clues, in {1000 * seconds / len(turns):.1f} ms a clue.")
    print(f"A test for substrings stops {substrings}.")


if __name__ == "__main__":
    main()
