"""Each part of the set-up, in words."""

from collections.abc import Sequence

from voicegame.host.evening.set_up import SetUp, list_name
from voicegame.host.evening.timer import duration
from voicegame.language.wording import Wording
from voicegame.words.card_kinds import CardKind

KINDS = ("compounds", "names", "acronyms", "homophones")


def everything(say: Wording, set_up: SetUp) -> list[str]:
    parts = (words, stances, duet_turns, timer, forfeits, level, listening)
    return [line for describe in parts for line in describe(say, set_up)]


def word_fields(say: Wording, set_up: SetUp) -> dict[str, str]:
    lists = ", ".join(list_name(say.phrasebook, name) for name in set_up.lists)
    return {"language": say.phrase(f"choice.language.{set_up.stock.language}"), "lists": lists}


def words(say: Wording, set_up: SetUp) -> list[str]:
    if set_up.card_kind is not CardKind.WORDS:
        return [say("pictures.language", **word_fields(say, set_up)), say(f"pictures.with_{set_up.card_kind}")]
    return [say("set_up.words", **word_fields(say, set_up))]


def stances(say: Wording, set_up: SetUp, kinds: Sequence[str] = KINDS) -> list[str]:
    return [
        say(f"set_up.{getattr(set_up.house_rules, kind)}", kind=say.phrase(f"choice.kind.{kind}")) for kind in kinds
    ]


def duet_turns(say: Wording, set_up: SetUp) -> list[str]:
    return [say("set_up.duet_turns", turns=set_up.house_rules.duet_turns)]


def timer(say: Wording, set_up: SetUp) -> list[str]:
    game = set_up.settings.game
    return [
        say("timer.every_turn" if game.timer_every_turn else "timer.on_request", time=duration(say, game.timer_seconds))
    ]


def forfeits(say: Wording, set_up: SetUp) -> list[str]:
    return [say("timer.forfeits" if set_up.house_rules.timer_forfeits else "timer.only_warns")]


def level(say: Wording, set_up: SetUp) -> list[str]:
    return [say("set_up.level", level=say.phrase(f"choice.level.{set_up.settings.computer.level}"))]


def listening(say: Wording, set_up: SetUp) -> list[str]:
    return [say(f"set_up.listen_{set_up.settings.hearing.listen}", word=say.phrasebook.wake_word)]
