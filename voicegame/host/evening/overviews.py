"""Describes the evening for the screens."""

from functools import cache
from typing import get_args

from voicegame.folders import computer_languages
from voicegame.host.evening import scoreboard
from voicegame.host.evening.set_up import OWN, list_name
from voicegame.host.evening.state import Evening
from voicegame.host.overview import Choices, Overview, ShownSetUp, ShownTeam
from voicegame.language import phrasebook
from voicegame.settings import ComputerSettings, GameSettings, HearingSettings, Seat
from voicegame.words.card_kinds import CardKind
from voicegame.words.lists import built_in


def overview(evening: Evening) -> Overview:
    set_up, settings, seating, record = evening.set_up, evening.settings, evening.seating, evening.play.record
    shown = ShownSetUp(
        mode=record.deal.mode,
        card_kind=set_up.card_kind,
        language=settings.game.language,
        lists=set_up.lists,
        key=settings.game.key,
        players=seating.players,
        teams=tuple(ShownTeam(team.side, team.name, team.players) for team in seating.teams),
        three_players=seating.three_players,
        seats=seating.computer,
        level=settings.computer.level,
        listen=settings.hearing.listen,
        wake_word=settings.hearing.wake_word,
        timer_seconds=settings.game.timer_seconds,
        timer_every_turn=settings.game.timer_every_turn,
        house_rules=set_up.house_rules,
    )
    return Overview(
        set_up=shown,
        choices=_choices(record.deal.language, settings.game.language if set_up.own_words else None),
        scoreboard=scoreboard.count(evening),
        own_words=len(set_up.own_words),
        paused=record.timing.paused_at is not None,
        timer_length=record.timing.length,
        untouched=evening.untouched,
        setting_up=evening.setting_up,
        can_swap=evening.view.winner is None
        and not evening.view.history
        and record.deal.card_kind is not CardKind.OWN_PICTURES,
        can_go_back=evening.untouched and record.previous is not None,
    )


@cache
def _choices(shown_in: str, own_language: str | None) -> Choices:
    book = phrasebook.load(shown_in)
    lists = built_in() | ({OWN: own_language} if own_language else {})
    return Choices(
        languages=tuple({"id": code, "name": phrasebook.name(code)} for code in phrasebook.languages()),
        lists=tuple({"id": id_, "name": list_name(book, id_), "language": code} for id_, code in lists.items()),
        levels=get_args(ComputerSettings.model_fields["level"].annotation),
        listens=get_args(HearingSettings.model_fields["listen"].annotation),
        keys=get_args(GameSettings.model_fields["key"].annotation),
        seats=get_args(Seat),
        computer_languages=tuple(computer_languages()),
    )
