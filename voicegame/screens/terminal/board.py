"""The public board: the banner, the facts of the turn and the cards."""

from wcwidth import ljust, wcswidth

from voicegame.host.overview import Overview
from voicegame.host.snapshot import Snapshot
from voicegame.language.phrasebook import Phrasebook
from voicegame.rules import UNLIMITED, Identity, Mode, Phase, agent_of
from voicegame.screens.marks import SHAPES, mark
from voicegame.screens.terminal.grid import Card, draw_grid
from voicegame.screens.terminal.key import key_cards
from voicegame.screens.terminal.styled import Line, shortened, wrapped
from voicegame.screens.text import harmless

GAP = "   "


def draw_board(snapshot: Snapshot, phrasebook: Phrasebook, width: int, height: int) -> list[Line]:
    facts = wrapped(GAP.join(_facts(snapshot, phrasebook)), width - 1)
    top = _banner(snapshot, phrasebook, width)
    top += [[("bold", f" {line}")] for line in facts]
    if snapshot.final_key:
        cards = key_cards(snapshot.final_key, phrasebook)
    else:
        cards = [_card(word, snapshot, phrasebook) for word in snapshot.view.words]
    return top + draw_grid(cards, width, height - len(top))


def _banner(snapshot: Snapshot, phrasebook: Phrasebook, width: int) -> list[Line]:
    view = snapshot.view
    left = view.agents_left
    counts = [f"{mark(each, phrasebook)} {left[each]}" if len(left) > 1 else str(left[each]) for each in left]
    score = " ".join([phrasebook.say("terminal.agents_left"), "  ".join(counts)])
    teams_turn = view.mode is Mode.CLASSIC and view.phase is not Phase.OVER
    style = f"class:banner class:{agent_of(view.turn)}" if teams_turn else "class:banner"
    banner = harmless(snapshot.banner)
    room = width - 2 - wcswidth(score)
    lines = [ljust(banner, room) + score] if wcswidth(banner) < room else [*shortened(banner, width - 2, 2), score]
    return [[(style, ljust(f" {line}", width))] for line in lines]


def _facts(snapshot: Snapshot, phrasebook: Phrasebook) -> list[str]:
    view = snapshot.view
    facts = []
    if view.clue:
        number = phrasebook.say("unlimited") if view.clue.number == UNLIMITED else view.clue.number
        facts.append(phrasebook.say("terminal.clue", word=shortened(view.clue.word.upper(), 60)[0], number=number))
    if view.phase is Phase.GUESS and view.mode is not Mode.DUET:
        left = phrasebook.say("unlimited") if view.guesses_left is None else view.guesses_left
        facts.append(phrasebook.say("terminal.guesses_left", number=left))
    if view.turns_left is not None:
        facts.append(phrasebook.say("terminal.turns_left", number=view.turns_left))
    if view.score is not None:
        facts.append(phrasebook.say("terminal.score", number=view.score))
    if (timer := snapshot.timer) is not None:
        facts.append(phrasebook.say("terminal.timer", time=f"{timer // 60}:{timer % 60:02}"))
    if snapshot.final_key:
        facts.append(phrasebook.say("terminal.key_covered"))
    return facts + (_teams(snapshot.evening, phrasebook) if snapshot.evening and view.mode is Mode.CLASSIC else [])


def _teams(evening: Overview, phrasebook: Phrasebook) -> list[str]:
    """Each by its shape, with its spymaster, and with its wins once a game has ended."""
    wins = {team.side: team.wins for team in evening.scoreboard.teams}
    lines = []
    for team in evening.set_up.teams:
        if team.name or team.players or wins:
            name = f"{SHAPES[agent_of(team.side)]} {team.name or phrasebook.say(f'side.{team.side}')}"
            name += f" ({team.players[0]})" if team.players else ""
            lines.append(phrasebook.say("tonight.wins", team=name, count=wins[team.side])[:-1] if wins else name)
    return list(map(harmless, lines))


def _card(word: str, snapshot: Snapshot, phrasebook: Phrasebook) -> Card:
    if identity := snapshot.view.revealed.get(word):
        return Card(word.upper(), (mark(identity, phrasebook),), f"class:{identity}")
    names = [snapshot.names[side] for side, words in snapshot.view.missed.items() if word in words]
    marks = tuple(f"{SHAPES[Identity.BYSTANDER]} {phrasebook.say('terminal.missed', name=name)}" for name in names)
    if word == snapshot.pending or word in snapshot.options:
        return Card(f"{word.upper()}?", marks, "class:asked")
    return Card(word.upper(), marks)
