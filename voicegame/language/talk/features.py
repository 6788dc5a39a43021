"""What the model sees of a line. A marked or unknown word is masked, so that one example covers every board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise

from voicegame.language.talk.marks import Mark, Token
from voicegame.words import wordnet

UNKNOWN = "X"
STEM = 4  # letters, which the forms of a word share
LETTER_RUNS = (3, 4, 5)
WINDOW = 3  # words on either side that help to tag one
LONG = 9  # words; longer lines are all alike

Counts = Mapping[str, int]  # how often each word stands in the examples


def of_line(line: Sequence[Token], known: Counts) -> dict[str, float]:
    masked = _masked(line, known)
    words = [token.plain if token.plain in known else mask for token, mask in zip(line, masked, strict=True)]
    stems = [mask if mask.isupper() else mask[:STEM] for mask in masked]
    found = {f"length={min(len(line), LONG)}", f"stop={_stop(line[-1])}", f"all={' '.join(masked)}"}
    for mark in (Mark.CARD, Mark.NUMBER, UNKNOWN):
        found.add(f"count {mark}={min(masked.count(mark), 3)}")
    for sequence in (masked, words):
        padded = ["^", *sequence, "$"]
        found |= {*sequence, *map(" ".join, pairwise(padded))}
        found |= set(map(" ".join, zip(padded, padded[1:], padded[2:], strict=False)))
    found |= {mark for token in line for mark in token.marks}
    found |= {f"{mask}{_stop(token)}" for token, mask in zip(line, masked, strict=True) if token.stop}
    pairs = {f"{first}..{second}" for first, second in combinations(stems, 2)}
    runs = {f"#{run}" for token in line if not token.marks for run in _letter_runs(token.plain)}
    # Each kind weighs the same in a long line as in a short one.
    return {name: 2 * len(kind) ** -0.5 for kind in (found, pairs, runs) for name in sorted(kind)}


def of_words(line: Sequence[Token], known: Counts, label: str, language: str) -> list[list[str]]:
    """`known` counts this label's examples alone: "ice" is no framing of a clue, though table talk has it."""
    masked = _masked(line, known)
    padded = [*["^"] * WINDOW, *masked, *["$"] * WINDOW]
    shapes = [mask if mask.isupper() else "w" for mask in masked]
    kinds = [
        parts_of_speech(token, language) if shape == UNKNOWN else shape
        for token, shape in zip(line, shapes, strict=True)
    ]
    rows = []
    for at, (token, own, shape) in enumerate(zip(line, masked, shapes, strict=True)):
        near = padded[at : at + 2 * WINDOW + 1]
        before, after = near[WINDOW - 1], near[WINDOW + 1]
        stops = (_stop(line[at - 1]) if at else "^") + "|" + _stop(token)
        literal = token.plain if token.plain in known else ""
        row = [f"{offset - WINDOW}={word}" for offset, word in enumerate(near)]
        row += [f"{start}:{' '.join(near[start : start + size])}" for size in (2, 3) for start in range(1, 7 - size)]
        row += [f"{label} {shape}", f"{label} {shape} {stops}", f"{shape} {stops}", f"{own} {stops}"]
        row += [f"{before} {shape}_", f"_{shape} {after}", f"{before} _ {after}", f"word={literal}"]
        row += [f"{before} {literal}_", f"_{literal} {after}", f"{shape} {known.get(literal, 0).bit_length()}"]
        row += [f"{shape} {stops} shapes={' '.join(shapes[max(at - 1, 0) : at + 3])}"]
        row += [f"{shape} ending={token.plain[-size:]}" for size in (2, 3)]
        row += [f"kind={kinds[at]}", f"kind={kinds[at]} {stops}", f"kinds={' '.join(kinds[at : at + 2])}"]
        row += [f"{shape} capital={token.text[0].isupper() and at > 0}"]
        row += [f"{label} {shape} unknown={'X' in shapes[:at]} {'X' in shapes[at + 1 :]}"]
        if shape != "w":  # what comes later may take it back, and what came before may rule it out
            row += [f"{shape} then {word}" for word in dict.fromkeys(masked[at + 1 :])]
            row += [f"{shape} since {word}" for word in dict.fromkeys(masked[:at])]
        rows.append(row)
    return rows


def _masked(line: Sequence[Token], known: Counts) -> list[str]:
    return [next(iter(t.marks), "").upper() or (t.plain if t.plain in known else UNKNOWN) for t in line]


def parts_of_speech(token: Token, language: str) -> str:
    """A letter for each, in upper case if it is inflected. Only English has a dictionary of them."""
    forms = wordnet.base_forms(token.plain) if language == "en" else ()
    return "".join(sorted({part if base == token.plain else part.upper() for base, part in forms}))


def _stop(token: Token) -> str:
    return next((stop for stop in "?…" if stop in token.stop), "," if token.stop else "")


def _letter_runs(word: str) -> Iterator[str]:
    padded = f"<{word}>"
    return (padded[at : at + size] for size in LETTER_RUNS for at in range(len(padded) - size + 1))
