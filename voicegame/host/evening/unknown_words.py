"""A card that somebody doesn't know: swapping it, or saying what it means or shows."""

from voicegame.host.dialogue.describing import describe
from voicegame.host.dialogue.reply import Handler, Reply, read, tell
from voicegame.host.evening.dealing import Dealing
from voicegame.host.evening.keeper import Keeper
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.rules import Refusal, Swap
from voicegame.words.card_kinds import CardKind
from voicegame.words.matching import match
from voicegame.words.meanings import meanings
from voicegame.words.spelling import LONGEST_ENTRY


class UnknownWords:
    def __init__(self, keeper: Keeper, dealing: Dealing) -> None:
        self._keeper, self._evening, self._dealing = keeper, keeper.evening, dealing
        self.handlers: dict[Act, Handler] = {Act.SWAP: self._swap}

    def define(self, intent: Intent, _: Source) -> Reply:
        """Every word gets its main senses in the dictionary's order, whatever the key and the clue are."""
        evening, said = self._evening, intent.word[:LONGEST_ENTRY]
        say, language = evening.say, evening.phrasebook.code
        card, near = self._card(intent)
        if card and evening.view.has_pictures:  # a thing has a meaning, and a whole card a description
            if said in ("", card) or not meanings(said, language):
                return describe(evening, Intent(Act.DESCRIBE, card))
            card = said
        word = card or (near[0] if near and not meanings(said, language) else said)
        if not word:
            return evening.tell("meaning.which")
        senses = meanings(word, language)
        if not senses:
            can_swap = word in evening.view.words and not evening.view.history
            return tell(say("meaning.unknown", word=word), *[say("meaning.swap", word=word)] * can_swap)
        first, *others = senses
        return read([say("meaning.first", word=word, sense=first), *(say("meaning.other", sense=x) for x in others)])

    def describe(self, intent: Intent, source: Source) -> Reply:
        is_of_a_word = intent.word and not self._evening.view.has_pictures
        return self.define(intent, source) if is_of_a_word else describe(self._evening, intent)

    def _swap(self, intent: Intent, source: Source) -> Reply:
        evening, view = self._evening, self._evening.view
        if view.history or view.winner:
            return evening.refuse(Refusal.GAME_OVER if view.winner else Refusal.PLAY_HAS_BEGUN)
        if evening.play.record.deal.card_kind is CardKind.OWN_PICTURES:
            return evening.tell("pictures.swap_own")
        card, near = self._card(intent)
        word = card or next(iter(near), None)
        if word is None:
            return (
                evening.tell("board.absent", word=intent.word[:LONGEST_ENTRY])
                if intent.word
                else evening.tell("swap.which")
            )

        def swap() -> Reply:
            deal, taken = evening.play.record.deal, (*view.dealt, *view.words)
            if view.has_pictures:
                new = self._dealing.another_picture(deal.language, taken)
            else:
                new = self._dealing.another_word(evening.set_up, deal, taken)
            if new is None:
                return evening.tell("swap.no_word")
            on_paper = deal.printed or deal.own_cards or evening.settings.game.key == "paper"
            return self._keeper.make(Swap(word, new), *[evening.say("swap.write")] * on_paper)

        return evening.confirmed(source if card else Source.VOICE, "swap.ask", swap, word=word)

    def _card(self, intent: Intent) -> tuple[str | None, tuple[str, ...]]:
        """The board word that was named, or else those that it is near."""
        view = self._evening.view
        if intent.row and intent.column:
            return view.word_at(intent.row, intent.column), ()
        return match(intent.word, self._evening.card_names, self._evening.phrasebook.code)
