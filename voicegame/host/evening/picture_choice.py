"""Choosing between words and pictures."""

from dataclasses import replace
from functools import partial

from voicegame.host.dialogue.reply import Handler, Reply
from voicegame.host.evening.first_questions import FirstQuestions
from voicegame.host.evening.keeper import Keeper
from voicegame.host.evening.new_games import NewGames
from voicegame.host.requests import Source
from voicegame.language.intents import Act, Intent
from voicegame.pictures import deck
from voicegame.rules import Mode, Phase
from voicegame.words.card_kinds import CardKind

_KINDS = {Act.PLAY_WORDS: CardKind.WORDS, Act.PLAY_PICTURES: CardKind.PICTURES, Act.OWN_PICTURES: CardKind.OWN_PICTURES}


class PictureChoice:
    def __init__(self, keeper: Keeper, new_games: NewGames, first: FirstQuestions) -> None:
        self._keeper, self._evening, self._new_games, self._first = keeper, keeper.evening, new_games, first
        self.handlers: dict[Act, Handler] = dict.fromkeys(_KINDS, self._choose)

    def _choose(self, intent: Intent, source: Source) -> Reply:
        if intent.act is Act.PLAY_PICTURES and self._evening.set_up.stock.language not in deck.languages():
            return self._evening.tell("pictures.no_texts")
        return self._evening.confirmed(source, f"meant.{intent.act}", partial(self._use, _KINDS[intent.act]))

    def _use(self, kind: CardKind) -> Reply:
        """A game that is under way goes on. Two who leave Duet for pictures play co-op."""
        evening, deal = self._evening, self._evening.play.record.deal
        self._keeper.use(replace(evening.set_up, card_kind=kind))
        leaves_duet = deal.mode is Mode.DUET and kind is not CardKind.WORDS
        if evening.view.phase is Phase.OVER or (evening.untouched and leaves_duet):
            return self._new_games.next_game(Mode.COOP if leaves_duet else deal.mode)
        if evening.untouched and kind is not deal.card_kind:
            dealt = self._first.deal_again()  # it announces nothing while the table has yet to choose a mode
            return dealt if dealt.sentences else evening.tell(f"pictures.with_{kind}") + dealt
        self._keeper.amend(deal)  # the choice is saved with the game
        waits = evening.tell("pictures.not_duet" if leaves_duet else "set_up.next_game")
        return evening.tell(f"pictures.with_{kind}") + (Reply() if kind is deal.card_kind else waits)
