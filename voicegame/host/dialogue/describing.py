"""Saying what the pictures show."""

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
        absent = Reply() if card else evening.tell("board.absent", word=intent.word[:LONGEST_ENTRY])
        return absent + tell(*(_described(evening, each) for each in ([card] if card else near)))
    cards = [card for card in view.words if row in (None, view.position(card)[0])]
    cards = [card for card in cards if column in (None, view.position(card)[1])]
    return read([_described(evening, card) for card in cards]) if cards else tell(readings.no_such_place(say, view))


def _described(evening: Evening, card: str) -> str:
    picture = evening.pictures.get(card)
    return readings.described(evening.say, evening.view, card, picture.description if picture else "")
