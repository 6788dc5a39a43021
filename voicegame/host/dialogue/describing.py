"""Saying what the pictures show."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.host.dialogue.reply import Reply, read, tell
from voicegame.host.evening.state import Evening
from voicegame.language import readings
from voicegame.language.intents import Intent
from voicegame.words.card_kinds import CardKind
from voicegame.words.matching import match
from voicegame.words.spelling import LONGEST_ENTRY


def describe(evening: Evening, intent: Intent) -> Reply:
    """A card, a row, a column or the whole board. Each card is a place where the reading can go on from."""
    say, view, row, column = evening.say, evening.view, intent.row, intent.column
    if evening.play.record.deal.card_kind is CardKind.OWN_PICTURES:
        return evening.tell("pictures.unseen")
    if intent.word:
        card, near = match(intent.word, evening.card_names, evening.phrasebook.code)
        if not (card or near):
            return evening.tell("board.absent", word=intent.word[:LONGEST_ENTRY])
        return _reading(evening, [card] if card else near)
    cards = [card for card in view.words if row in (None, view.position(card)[0])]
    cards = [card for card in cards if column in (None, view.position(card)[1])]
    return _reading(evening, cards) if cards else tell(readings.no_such_place(say, view))


def _reading(evening: Evening, cards: Sequence[str]) -> Reply:
    descriptions = {name: picture.description for name, picture in evening.pictures.items()}
    lines = [readings.described(evening.say, evening.view, card, descriptions.get(card, "")) for card in cards]
    return replace(read(lines), enlarges=cards[0] if len(cards) == 1 and cards[0] in descriptions else "")
