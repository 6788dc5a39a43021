"""Seeded random games, in which any move at all is tried at any time."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.table import WORDS
from voicegame.rules import (
    Board,
    Call,
    Clue,
    Cover,
    GiveClue,
    Guess,
    HouseRules,
    Identity,
    Mean,
    Mode,
    Phase,
    Refusal,
    Side,
    Verdict,
    Withdraw,
    apply,
    new_game,
    public_view,
    random_board,
    replay,
    spymaster_view,
)

SEEDS = range(40)
MOST_TRIES = 20_000


def any_move(rng):
    word, clue = rng.choice(WORDS), Clue("tree", rng.choice([0, 1, 2, 9, "unlimited"]))
    guess = Guess(word, rng.choice([None, Side.A, Side.B]))
    others = [GiveClue(clue, rng.choice([*Verdict, Verdict.VALID])), Cover(word), Withdraw(clue), Mean(0, (word,))]
    return rng.choice([guess, guess, rng.choice(list(Call)), *others])


def random_game(mode, seed):
    """The state at the start, and each accepted move with the state after it."""
    rng = Random(seed)
    first = game = new_game(mode, random_board(tuple(WORDS), mode, rng), HouseRules(timer_forfeits=seed % 2 == 0))
    steps = []
    for _ in range(MOST_TRIES):
        if game.phase is Phase.OVER:
            break
        if not isinstance(after := apply(game, move := any_move(rng)), Refusal):
            steps.append((move, game := after))
    return first, steps


@pytest.fixture(scope="module", params=list(Mode))
def games(request):
    return [random_game(request.param, seed) for seed in SEEDS]


def test_a_dealt_key_has_the_right_counts():
    starters = set()
    for seed in SEEDS:
        board = random_board(tuple(WORDS), Mode.CLASSIC, Random(seed))
        starters.add(board.starter)
        assert Counter(board.faces[0]) == {board.starter: 9, board.starter.other: 8, "bystander": 7, "assassin": 1}
        a, b = random_board(tuple(WORDS), Mode.DUET, Random(seed)).faces
        assert Counter(a) == Counter(b) == {"agent": 9, "assassin": 3, "bystander": 13}
        assert sum("agent" in pair for pair in zip(a, b, strict=True)) == 15
    assert starters == {Side.RED, Side.BLUE}


def test_every_game_ends(games):
    assert all(steps[-1][1].winner for _, steps in games)


def test_replay_gives_the_same_state(games):
    for first, steps in games:
        assert replay(first, [move for move, _ in steps]) == steps[-1][1]


def test_undo_restores_all_but_the_notes(games):
    for first, steps in games:
        for before, (move, after) in zip([first, *(game for _, game in steps)], steps, strict=False):
            if isinstance(move, Guess | GiveClue):
                assert replace(public_view(apply(after, Call.UNDO)), notes=before.notes) == public_view(before)


def test_the_public_view_does_not_depend_on_cards_that_were_never_named(games):
    compared = 0
    for first, steps in games:
        named = {move.word for move, _ in steps if isinstance(move, Guess | Cover)}
        hidden = [place for place, word in enumerate(WORDS) if word not in named]
        moved = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
        faces = tuple(tuple(face[moved.get(place, place)] for place in range(25)) for face in first.board.faces)
        twin = replace(first, board=Board(first.board.words, faces))
        compared += twin.board != first.board
        for move, game in steps:
            twin = apply(twin, move)
            assert public_view(twin) == public_view(game)
    assert compared > len(games) / 2


def test_a_duet_spymaster_sees_nothing_of_the_other_face():
    for seed in SEEDS:
        board = random_board(tuple(WORDS), Mode.DUET, Random(seed))
        for side, own in ((Side.A, 0), (Side.B, 1)):
            other = list(board.faces[1 - own])
            agents = [place for place in range(25) if board.faces[own][place] is Identity.AGENT]
            for place, identity in zip(agents, [other[place] for place in agents[1:] + agents[:1]], strict=True):
                other[place] = identity
            twin = Board(board.words, (board.faces[0], tuple(other)) if own == 0 else (tuple(other), board.faces[1]))
            assert twin != board
            assert spymaster_view(new_game(Mode.DUET, twin), side) == spymaster_view(new_game(Mode.DUET, board), side)
