"""Answers to questions about the game. Each item of a list is a place where a long reading can go on from."""

from collections.abc import Iterable, Sequence

from voicegame.language.narration import clue_sentence
from voicegame.language.phrasebook import Phrasebook
from voicegame.language.wording import Wording
from voicegame.rules import (
    Identity,
    Mode,
    Note,
    Phase,
    PublicView,
    Remark,
    ReviewedTurn,
    Side,
    SpymasterView,
    Turn,
    agent_of,
)

_SIGNS = {" ": "board.space", "-": "board.hyphen", "'": "board.apostrophe"}


def rows(say: Wording, view: PublicView) -> list[str]:
    lines = (_marked(say, view, row) for row in view.rows)
    return [say("board.row", row=row, words=words) for row, words in enumerate(lines, 1)]


def columns(say: Wording, view: PublicView) -> list[str]:
    lines = (_marked(say, view, column) for column in view.columns)
    return [say("board.column", column=column, words=words) for column, words in enumerate(lines, 1)]


def alphabetical(say: Wording, view: PublicView) -> list[str]:
    order = {letter: place for place, letter in enumerate(say.phrasebook.alphabet)}  # æ, ø, å and č have their places
    words = sorted(view.words, key=lambda word: [order.get(letter, ord(letter)) for letter in word.casefold()])
    return _in_fives(say, view, words)


def left(say: Wording, view: PublicView) -> list[str]:
    first, *rest = _in_fives(say, view, view.visible)
    return [f"{say('board.left', count=len(view.visible))} {first}", *rest]


def found(say: Wording, view: PublicView) -> list[str]:
    groups = {identity: [w for w in view.words if view.revealed.get(w) is identity] for identity in Identity}
    lines = [
        say("board.found", identity=identity, words=", ".join(words)) for identity, words in groups.items() if words
    ]
    return lines or [say("board.none_found")]


def where(say: Wording, view: PublicView, word: str) -> str:
    row, column = view.position(word)
    key = "board.gone" if word in view.revealed else "board.there"
    return say(key, word=_marked(say, view, [word]), row=row, column=column)


def described(say: Wording, view: PublicView, card: str, description: str) -> str:
    row, column = view.position(card)
    name = _marked(say, view, [card])
    return f"{say('pictures.card', row=row, column=column, word=name)} {description}".strip()


def no_such_place(say: Wording, view: PublicView) -> str:
    return say("refusal.position", rows=view.grid.rows, columns=view.grid.columns)


def spelling(say: Wording, word: str, by_alphabet: bool = False) -> str:
    names = {sign: say.phrase(key) for sign, key in _SIGNS.items()}
    if by_alphabet:
        names.update(say.phrasebook.alphabet)
    return say("board.spelling", word=word, letters=", ".join(names.get(x, x.upper()) for x in word.lower()))


def score(say: Wording, view: PublicView) -> list[str]:
    agents = view.agents_left
    if view.mode is Mode.DUET:
        return [say("score.duet", count=agents[Identity.AGENT])]
    if view.mode is Mode.COOP:
        return [say("score.coop", own=agents[agent_of(view.turn)], dummy=agents[agent_of(view.turn.other)])]
    return [say("score.teams", red=agents[Identity.RED], blue=agents[Identity.BLUE])]


def standing(say: Wording, view: PublicView) -> list[str]:
    return [*score(say, view), *([clue_sentence(say, "score.clue", view.clue)] if view.clue else [])]


def history(say: Wording, view: PublicView, side: Side | None = None) -> list[str]:
    withdrawn = [note for note in view.notes if note.remark is Remark.WITHDRAWN]
    lines = [
        _turn(say, turn, (), [note for note in withdrawn if note.turn == index])
        for index, turn in enumerate(view.history)
        if side in (None, turn.side)
    ]
    if side in (None, view.turn):
        lines += [say("history.withdrawn", word=note.word) for note in withdrawn if note.turn >= len(view.history)]
    return lines or [say("history.none")]


def review(say: Wording, turns: Sequence[ReviewedTurn]) -> list[str]:
    return [_turn(say, item.turn, item.explained, item.notes) for item in turns] or [say("history.none")]


def help_now(say: Wording, view: PublicView) -> str:
    """How to make the move that is due."""
    example = view.visible[0]
    match view.phase:
        case Phase.GUESS:
            return f"{say('help.guess', word=example)} {say('help.pass' if view.guessed else 'help.dispute')}"
        case Phase.COVER:
            return say("help.penalty" if view.mode is Mode.CLASSIC else "help.dummy")
        case Phase.OVER:
            return say("over.next")
    return say(f"help.{view.phase}", word=example, side=Side.A)


def key_groups(view: SpymasterView) -> dict[Identity, list[str]]:
    """What is not covered: the assassin first, then own agents, enemies and bystanders."""
    order = dict.fromkeys([Identity.ASSASSIN, agent_of(view.side), agent_of(view.side.other), Identity.BYSTANDER])
    return {identity: [word for word in view.public.visible if view.key[word] is identity] for identity in order}


def key(say: Wording, view: SpymasterView) -> list[str]:
    groups = key_groups(view).items()
    return [say("board.found", identity=identity, words=", ".join(words)) for identity, words in groups if words]


def hint(book: Phrasebook, view: SpymasterView) -> list[str]:
    """The spymaster's hint as one line, or no line."""
    hints = [view.hint] if view.hint else []
    return [book.say("computer.hint", word=hint.word, words=", ".join(hint.targets)) for hint in hints]


def explained(words: Sequence[str]) -> str:
    """A reason has a comma of its own."""
    return ("; " if any("," in word for word in words) else ", ").join(words)


def _marked(say: Wording, view: PublicView, words: Iterable[str]) -> str:
    def marked(word: str) -> str:
        if word in view.revealed:
            return say.phrase("board.covered", word=word, identity=view.revealed[word])
        giver = next((side for side, missed in view.missed.items() if word in missed), None)
        return say.phrase("board.missed", word=word, side=giver) if giver else word

    return ", ".join(map(marked, words))


def _in_fives(say: Wording, view: PublicView, words: Sequence[str]) -> list[str]:
    size = view.grid.columns
    return [say("board.list", words=_marked(say, view, words[at : at + size])) for at in range(0, len(words), size)]


def _turn(say: Wording, turn: Turn, meant: Sequence[str], notes: Sequence[Note]) -> str:
    if clue := turn.clue:
        lines = [say("history.clue", side=turn.side, word=clue.word, number=say.number(clue.number))]
    else:
        lines = [say("history.no_clue", side=turn.side)]
    if meant:
        lines.append(say("history.meant", words=explained(meant)))
    if turn.rejected:
        lines.append(say("history.rejected"))
    if turn.guesses:
        picks = (say.phrase("board.covered", word=pick.word, identity=pick.identity) for pick in turn.guesses)
        lines.append(say("history.guessed", words=", ".join(picks)))
    if turn.cover:
        lines.append(say("history.cover", word=turn.cover.word))
    for note in notes:
        is_bare_undo = note.remark is Remark.UNDONE and not note.word
        lines.append(say("history.undone_move" if is_bare_undo else f"history.{note.remark}", word=note.word))
    return " ".join(lines)
